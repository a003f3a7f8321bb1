package dev.portent.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;

/**
 * What a group of measurements works with.
 *
 * @param times how many mirrors the large store holds
 */
record Bench(Runner runner, Workspace workspace, Peers peers, Results results, int times, Duration soak) {
    /** Times a brief command on a home, each run in a new process. */
    Usage brief(String label, Path home, Object... arguments) throws IOException, InterruptedException {
        Usage usage = runner.median(Launch.portent(home, arguments));
        results.add(label, usage, "");
        return usage;
    }

    /** Times a long command, in one run. */
    void once(String label, Path home, Object... arguments) throws IOException, InterruptedException {
        results.add(label, runner.once(Launch.portent(home, arguments)), "");
    }
}
