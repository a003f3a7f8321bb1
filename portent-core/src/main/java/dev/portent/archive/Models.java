package dev.portent.archive;

import dev.portent.task.PortentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;

/** The models of one home, and which of them is active. */
public final class Models {
    private final Path folder;

    public Models(Path folder) {
        this.folder = folder;
    }

    /** The active model, or the starter when none was trained here. The caller closes it. */
    public ModelArchive open() {
        return hasOwn() ? ModelArchive.open(active()) : starter();
    }

    public boolean hasOwn() {
        return Files.exists(active());
    }

    /** The model that ships with Portent. The caller closes it. */
    public static ModelArchive starter() {
        return ModelArchive.open(Path.of(System.getProperty("portent.root", "."), "starter.portent"));
    }

    /** Writes a model beside the active one and switches to it by one rename. */
    public Manifest activate(Manifest origin, Map<String, byte[]> sections) {
        try {
            Path next = Files.createDirectories(folder).resolve("next.portent");
            Manifest manifest = ModelArchive.write(next, origin, sections);
            Files.move(next, active(), StandardCopyOption.ATOMIC_MOVE);
            return manifest;
        } catch (IOException e) {
            throw new PortentException("Cannot write the model in " + folder + ": " + e.getMessage(), e);
        }
    }

    private Path active() {
        return folder.resolve("active.portent");
    }
}
