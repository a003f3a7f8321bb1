package dev.portent.stats.sample;

import java.util.Locale;

/** What an observed value d tells of a law. */
public enum Likelihood {
    /** Its density at d. */
    CONTINUOUS,
    /** Its chance between d - 0.5 and d + 0.5. Where no value is negative, day 0 takes all that lies below 0.5. */
    BINNED;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
