package dev.portent.stats.law;

/**
 * Where a fit may move one parameter.
 *
 * @param positive whether it moves by factors, its derivatives being those of its logarithm
 * @param attainable whether a maximum on a bound is a true one, and not the law collapsing onto a value
 */
public record Range(boolean positive, double low, double high, boolean attainable) {
    public static final Range REAL = new Range(false, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, false);
    public static final Range POSITIVE = new Range(true, 1e-280, 1e280, false);

    /** A parameter that the sample or a convention settles. */
    public static Range fixed(double value) {
        return new Range(false, value, value, true);
    }

    public double clamp(double value) {
        return Math.max(low, Math.min(high, value));
    }

    public double move(double value, double step) {
        return clamp(positive ? value * Math.exp(step) : value + step);
    }

    /** The step that {@link #move} would take between two values. */
    public double step(double from, double to) {
        return positive ? Math.log(to / from) : to - from;
    }

    public boolean onBound(double value) {
        return value <= low || value >= high;
    }
}
