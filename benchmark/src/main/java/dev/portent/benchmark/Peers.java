package dev.portent.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** What a Python user would run for the same work. The script prints the CPU seconds that it took on one thread. */
record Peers(Path script, Path sample, List<String> pythons, Runner runner) {
    enum Peer {
        PARSE("Python's `json`, decoding only", "json"),
        EMBED("PyTorch", "transformers"),
        DROPOUT("PyTorch", "torch"),
        FIT("SciPy", "scipy");

        private final String title;
        private final String module;

        Peer(String title, String module) {
            this.title = title;
            this.module = module;
        }
    }

    /** Runs the peer now, so that both meet the same machine. Empty if no Python has its packages. */
    String beside(Peer peer, Usage ours) throws IOException, InterruptedException {
        for (String python : pythons) {
            String probe = "import importlib.util as u; print(bool(u.find_spec('" + peer.module + "')))";
            if (runner.ask(Launch.of(python, "-c", probe)).output().equals("True")) {
                double seconds = Double.parseDouble(
                        runner.ask(Launch.of(python, script, peer.name().toLowerCase(Locale.ROOT)))
                                .output());
                return String.format(
                        Locale.ROOT,
                        "%s: %s, %.1f× our CPU and %.1f× our wall time",
                        peer.title,
                        Results.time(seconds),
                        seconds / ours.cpu(),
                        seconds / ours.wall());
            }
        }
        return "";
    }
}
