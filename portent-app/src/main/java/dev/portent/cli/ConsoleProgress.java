package dev.portent.cli;

import dev.portent.task.Progress;
import java.util.Locale;

/** Shows progress on standard error: a bar with the time left on a terminal, and occasional lines in a log. */
final class ConsoleProgress implements Progress, AutoCloseable {
    private static final int BAR = 20;
    private static final long SECOND = 1_000_000_000L;

    private final Console console;
    private String name = "";
    private long total;
    private long done;
    private long started;
    private long shown;

    ConsoleProgress(Console console) {
        this.console = console;
    }

    @Override
    public synchronized void step(String name, long total) {
        close();
        this.name = name;
        this.total = total;
        done = 0;
        started = shown = System.nanoTime();
        show(name);
    }

    @Override
    public synchronized void advance(long units) {
        done += units;
        long now = System.nanoTime();
        if (total > 0 && done > 0 && now - shown > (console.watched() ? SECOND / 5 : 15 * SECOND)) {
            shown = now;
            double share = Math.min(1, (double) done / total);
            long left = Math.round((now - started) * (1 - share) / share / SECOND);
            int filled = (int) (share * BAR);
            show(String.format(
                    Locale.ROOT,
                    "%s [%s%s] %d%%, %d:%02d left",
                    name,
                    "#".repeat(filled),
                    "-".repeat(BAR - filled),
                    (int) (share * 100),
                    left / 60,
                    left % 60));
        }
    }

    @Override
    public synchronized void notice(String message) {
        console.err().println((console.watched() && !name.isEmpty() ? "\r\u001b[K" : "") + Console.harmless(message));
        console.err().flush();
    }

    @Override
    public synchronized void close() {
        if (console.watched() && !name.isEmpty()) {
            notice(name);
        }
        name = "";
    }

    private void show(String line) {
        console.err().print(console.watched() ? "\r\u001b[K" + line : line + System.lineSeparator());
        console.err().flush();
    }
}
