package dev.portent.store;

import dev.portent.task.PortentException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The store, for one sync. The caller holds the home's lock. */
public final class StoreWriter implements AutoCloseable {
    private final Database database;
    private final LocalDate today;

    /** Creates the store if need be. */
    public StoreWriter(Path file, LocalDate today) {
        this.today = today;
        database = Database.writing(file);
        try {
            if (!Schema.exists(database, file)) {
                Schema.create(database);
            }
        } catch (PortentException e) {
            database.close();
            throw e;
        }
    }

    public FeedState state(String feed) {
        return database.first("SELECT * FROM feed WHERE name = ?", Store::state, feed)
                .orElse(new FeedState(feed, 0, null, null, null));
    }

    /** The fingerprints, by name, of the files that the feed was last read from. */
    public Map<String, String> files(String feed) {
        return database
                .list(
                        "SELECT name, fingerprint FROM feed_file WHERE feed = ?",
                        row -> Map.entry(row.getString(1), row.getString(2)),
                        feed)
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /**
     * Applies a feed in one transaction.
     *
     * @param force accept a feed that is far smaller than before
     */
    public Load load(String feed, Map<String, String> files, boolean force, Consumer<Load> reader) {
        Load load = new Load(database, state(feed), today, force);
        database.transaction(() -> {
            reader.accept(load);
            save(load.finish());
            database.update("DELETE FROM feed_file WHERE feed = ?", feed);
            files.forEach(
                    (name, print) -> database.update("INSERT INTO feed_file VALUES (?, ?, ?)", feed, name, print));
        });
        return load;
    }

    public void markUnchanged(String feed) {
        FeedState state = state(feed);
        save(new FeedState(feed, state.entries(), state.newest(), today, null));
    }

    public void markFailed(String feed, String failure) {
        FeedState state = state(feed);
        save(new FeedState(feed, state.entries(), state.newest(), state.synced(), failure));
    }

    @Override
    public void close() {
        database.close();
    }

    private void save(FeedState state) {
        if (!state.equals(state(state.name()))) {
            database.update(
                    "REPLACE INTO feed VALUES (?, ?, ?, ?, ?)",
                    state.name(),
                    state.entries(),
                    state.newest(),
                    state.synced(),
                    state.failure());
        }
    }
}
