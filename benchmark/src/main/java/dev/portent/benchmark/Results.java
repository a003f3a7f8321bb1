package dev.portent.benchmark;

import java.io.PrintStream;
import java.util.Locale;

/** The Markdown table, printed row by row so that a stopped run keeps what it measured. */
final class Results {
    private final PrintStream out;

    Results(PrintStream out) {
        this.out = out;
        out.println("| Work | Wall | CPU | Peak memory | Comparison |");
        out.println("|---|--:|--:|--:|---|");
    }

    void add(String work, Usage usage, String comparison) {
        out.printf(
                Locale.ROOT,
                "| %s | %s | %s | %,d MB | %s |%n",
                work,
                time(usage.wall()),
                time(usage.cpu()),
                usage.peakKilobytes() / 1024,
                comparison);
    }

    static String time(double seconds) {
        return seconds < 0.1 ? digits(seconds * 1000, 2) + " ms" : digits(seconds, seconds < 1 ? 2 : 3) + " s";
    }

    private static String digits(double value, int count) {
        return String.format(Locale.ROOT, value >= 99 ? "%,.0f" : "%." + count + "g", value);
    }
}
