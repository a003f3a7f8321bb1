package dev.portent.home;

import dev.portent.archive.ModelArchive;
import dev.portent.archive.Models;
import dev.portent.store.Facts;
import dev.portent.store.Search;
import dev.portent.store.Store;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The folder that holds the store and the models, each opened on first use. Safe to share between threads. */
public final class Home implements AutoCloseable {
    private final Path folder;
    private @Nullable ModelArchive model;
    private @Nullable Store store;
    private @Nullable Search search;

    public Home(Path folder) {
        this.folder = folder;
    }

    /** {@code PORTENT_HOME}, or else {@code portent} in the XDG data folder. */
    public static Path defaultFolder(Map<String, String> environment) {
        String home = environment.getOrDefault("PORTENT_HOME", "");
        String data = environment.getOrDefault("XDG_DATA_HOME", "");
        if (!home.isEmpty()) {
            return Path.of(home);
        }
        return data.isEmpty()
                ? Path.of(System.getProperty("user.home"), ".local", "share", "portent")
                : Path.of(data, "portent");
    }

    public Path folder() {
        return folder;
    }

    /** The synced facts; empty before the first sync. Reading never creates the store. */
    public Optional<Facts> facts() {
        return store().map(Facts.class::cast);
    }

    /** As {@link #facts}, with what only the store can tell. */
    public synchronized Optional<Store> store() {
        if (store == null) {
            store = Store.open(storeFile()).orElse(null);
        }
        return Optional.ofNullable(store);
    }

    /** Takes the right to change this home, or fails at once if another process or thread has it. */
    public HomeLock lock() {
        return HomeLock.take(folder);
    }

    /** Search of the synced records; empty before the first sync. It finds nothing until it is prepared. */
    public synchronized Optional<Search> search() {
        if (search == null) {
            search = store().map(records -> new Search(records, folder)).orElse(null);
        }
        return Optional.ofNullable(search);
    }

    public Path storeFile() {
        return folder.resolve("store.db");
    }

    public Models models() {
        return new Models(folder.resolve("models"));
    }

    /** The model that was active when first asked for. */
    public synchronized ModelArchive model() {
        if (model == null) {
            model = models().open();
        }
        return model;
    }

    @Override
    public synchronized void close() {
        if (search != null) {
            search.close();
        }
        if (store != null) {
            store.close();
        }
        if (model != null) {
            model.close();
        }
    }
}
