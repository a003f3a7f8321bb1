package dev.portent.history;

import java.util.List;

/** How fast a count forgets. Fading counts need no window, so a group's whole past fits in a few numbers. */
public enum Memory {
    YEARS(1825),
    MONTHS(270),
    WEEKS(21);

    static final List<Memory> ALL = List.of(values());

    private final double halfLife;

    Memory(double halfLife) {
        this.halfLife = halfLife;
    }

    /** What is left of a count after some days. */
    float fade(int days) {
        return (float) Math.exp(-days * Math.log(2) / halfLife);
    }
}
