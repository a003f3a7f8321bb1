package dev.portent.benchmark;

import java.util.Locale;

/** What some work cost: wall and CPU time in seconds, and its process's peak resident memory. */
record Usage(double wall, double cpu, long peakKilobytes) {
    /** How this compares with the same work on an input that is a multiple smaller, and what n log n would allow. */
    String growthOver(double smallCpu, long smallSize, int multiple) {
        return String.format(
                Locale.ROOT,
                "%.1f× the CPU; n log n is %.1f×",
                cpu / smallCpu,
                multiple * Math.log((double) multiple * smallSize) / Math.log((double) smallSize));
    }
}
