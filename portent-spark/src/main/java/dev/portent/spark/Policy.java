package dev.portent.spark;

import dev.portent.input.Source;
import dev.portent.rank.AssetWeights;
import dev.portent.vex.Vex;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The VEX documents and the assets file, which travel as bytes and are read once in each process. */
final class Policy implements Serializable {
    private static final long serialVersionUID = 1L;

    private final List<Document> vexFiles = new ArrayList<>();
    private final @Nullable Document assetsFile;
    private transient @Nullable Vex vex;
    private transient @Nullable AssetWeights weights;

    /** Reads them at once, so that a fault in one shows before any job starts. */
    Policy(FleetOptions options) {
        options.vex().forEach(file -> vexFiles.add(new Document(file)));
        assetsFile = options.assets() == null ? null : new Document(options.assets());
        vex();
        weights();
    }

    boolean hasVex() {
        return !vexFiles.isEmpty();
    }

    synchronized Vex vex() {
        if (vex == null) {
            vex = Vex.read(
                    vexFiles.stream().<Supplier<Source>>map(file -> file::open).toList());
        }
        return vex;
    }

    synchronized AssetWeights weights() {
        if (weights == null) {
            weights = assetsFile == null ? AssetWeights.EQUAL : AssetWeights.read(assetsFile.open());
        }
        return weights;
    }

    private static final class Document implements Serializable {
        private static final long serialVersionUID = 1L;

        private final String name;
        private final byte[] content;

        Document(Path file) {
            name = file.toString();
            try {
                content = Files.readAllBytes(file);
            } catch (IOException failure) {
                throw Source.unreadable(name, failure);
            }
        }

        Source open() {
            return Source.of(name, content);
        }
    }
}
