package dev.portent.feed;

import dev.portent.feed.SyncReport.FeedResult;
import dev.portent.feed.SyncReport.Outcome;
import dev.portent.home.Home;
import dev.portent.store.FeedState;
import dev.portent.store.Load;
import dev.portent.store.StoreWriter;
import dev.portent.task.PortentException;
import dev.portent.task.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Brings feeds into a home's store. One failing feed does not stop the others. */
public final class Sync {
    private final Home home;
    private final Clock clock;
    private final Progress progress;

    public Sync(Home home, Clock clock, Progress progress) {
        this.home = home;
        this.clock = clock;
        this.progress = progress;
    }

    public SyncReport from(Path mirror) {
        List<FeedResult> results = new ArrayList<>();
        try {
            Files.createDirectories(home.folder());
            try (StoreWriter store = new StoreWriter(home.storeFile(), LocalDate.now(clock))) {
                for (Feed feed : Sources.ALL) {
                    if (Files.isDirectory(mirror.resolve(feed.name()))) {
                        try (Stream<Path> files = Files.list(mirror.resolve(feed.name()))) {
                            results.add(apply(feed, files.sorted().toList(), store));
                        }
                    }
                }
            }
        } catch (IOException e) {
            throw new PortentException("Cannot sync: " + e, e);
        }
        return new SyncReport(results);
    }

    private FeedResult apply(Feed feed, List<Path> files, StoreWriter store) {
        progress.step(
                "Reading " + feed.name(),
                files.stream().mapToLong(file -> file.toFile().length()).sum());
        try {
            Load load =
                    store.load(feed.name(), Map.of(), false, open -> feed.read(new FeedFiles(files, progress), open));
            FeedState state = store.state(feed.name());
            return new FeedResult(
                    feed.name(),
                    load.changed() > 0 ? Outcome.UPDATED : Outcome.UNCHANGED,
                    state.entries(),
                    load.changed(),
                    load.skipped(),
                    state.newest(),
                    state.synced(),
                    null,
                    load.notes());
        } catch (PortentException e) {
            FeedState state = store.state(feed.name());
            return new FeedResult(
                    feed.name(),
                    Outcome.FAILED,
                    state.entries(),
                    0,
                    0,
                    state.newest(),
                    state.synced(),
                    e.getMessage(),
                    List.of());
        }
    }
}
