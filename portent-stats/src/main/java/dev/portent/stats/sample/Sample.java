package dev.portent.stats.sample;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/**
 * Durations as cells: ascending values, each with a count of events and of right-censored cases. Work on a sample grows
 * with its cells and not its rows, which is what makes tied days fast. Immutable.
 */
public final class Sample {
    private final double[] values;
    private final double[] events;
    private final double[] censored;
    private final Likelihood likelihood;
    private final double eventTotal;
    private final double censoredTotal;

    private Sample(double[] values, double[] events, double[] censored, Likelihood likelihood) {
        this.values = values;
        this.events = events;
        this.censored = censored;
        this.likelihood = likelihood;
        double ended = 0;
        double open = 0;
        for (int i = 0; i < values.length; i++) {
            ended += events[i];
            open += censored[i];
        }
        eventTotal = ended;
        censoredTotal = open;
    }

    public static Sample of(double... events) {
        return of(events, new double[0]);
    }

    /**
     * Binned if every value is a whole number, and otherwise continuous.
     *
     * @param censored how long each unfinished case has lasted so far
     * @throws IllegalArgumentException if a value is not finite
     */
    public static Sample of(double[] events, double[] censored) {
        double[] ended = sorted(events);
        double[] open = sorted(censored);
        Builder cells = new Builder();
        for (int e = 0, c = 0; e < ended.length || c < open.length; ) {
            if (c == open.length || (e < ended.length && ended[e] <= open[c])) {
                cells.add(ended[e++], 1, 0);
            } else {
                cells.add(open[c++], 0, 1);
            }
        }
        Sample sample = cells.build(Likelihood.CONTINUOUS);
        return sample.wholeNumbers() ? sample.with(Likelihood.BINNED) : sample;
    }

    public Sample with(Likelihood other) {
        return new Sample(values, events, censored, other);
    }

    public Likelihood likelihood() {
        return likelihood;
    }

    public boolean binned() {
        return likelihood == Likelihood.BINNED;
    }

    public boolean wholeNumbers() {
        return Arrays.stream(values).allMatch(value -> value == Math.rint(value));
    }

    public int cells() {
        return values.length;
    }

    public double value(int cell) {
        return values[cell];
    }

    public double events(int cell) {
        return events[cell];
    }

    public double censored(int cell) {
        return censored[cell];
    }

    public double events() {
        return eventTotal;
    }

    public double censored() {
        return censoredTotal;
    }

    public double size() {
        return eventTotal + censoredTotal;
    }

    public double min() {
        return values[0];
    }

    public double max() {
        return values[values.length - 1];
    }

    /** The least true duration that would be recorded as this value. */
    public double lowerEdge(double value) {
        if (!binned()) {
            return value;
        }
        return value == 0 && min() == 0 ? Double.NEGATIVE_INFINITY : value - 0.5;
    }

    /** The greatest true duration that would be recorded as this value. */
    public double upperEdge(double value) {
        return binned() ? value + 0.5 : value;
    }

    /** The least value at which an event happened. */
    public double firstEvent() {
        return eventAt(0);
    }

    /** A quantile of the events alone, interpolated as by R's default. */
    public double quantile(double p) {
        double rank = p * (eventTotal - 1);
        double below = eventAt(Math.floor(rank));
        return below + (rank - Math.floor(rank)) * (eventAt(Math.ceil(rank)) - below);
    }

    /** The commonest event value; the least of them if several tie. */
    public double mode() {
        int best = 0;
        for (int i = 1; i < values.length; i++) {
            best = events[i] > events[best] ? i : best;
        }
        return values[best];
    }

    /** The cells from {@code low} to {@code high}, both included. */
    public Sample between(double low, double high) {
        Builder kept = new Builder();
        for (int i = 0; i < values.length; i++) {
            if (values[i] >= low && values[i] <= high) {
                kept.add(values[i], events[i], censored[i]);
            }
        }
        return kept.build(likelihood);
    }

    /** Each value put through an increasing function. */
    public Sample map(DoubleUnaryOperator change) {
        return new Sample(Arrays.stream(values).map(change).toArray(), events, censored, likelihood);
    }

    /** The same cells with other counts, which need not be whole. */
    public Sample recounted(double[] newEvents, double[] newCensored) {
        return new Sample(values, newEvents.clone(), newCensored.clone(), likelihood);
    }

    /** The rows of both. */
    public Sample plus(Sample other) {
        Builder both = new Builder();
        for (int a = 0, b = 0; a < cells() || b < other.cells(); ) {
            if (b == other.cells() || (a < cells() && values[a] <= other.values[b])) {
                both.add(values[a], events[a], censored[a]);
                a++;
            } else {
                both.add(other.values[b], other.events[b], other.censored[b]);
                b++;
            }
        }
        return both.build(likelihood);
    }

    private double eventAt(double rank) {
        double seen = 0;
        for (int i = 0; i < values.length; i++) {
            seen += events[i];
            if (seen > rank) {
                return values[i];
            }
        }
        return max();
    }

    private static double[] sorted(double[] values) {
        double[] copy = values.clone();
        Arrays.sort(copy);
        if (copy.length > 0 && !(Double.isFinite(copy[0]) && Double.isFinite(copy[copy.length - 1]))) {
            throw new IllegalArgumentException("A duration is not a finite number");
        }
        return copy;
    }

    /** Takes counts in ascending order of value, joining equal values and leaving out empty cells. */
    public static final class Builder {
        private double[] values = new double[256];
        private double[] events = new double[256];
        private double[] censored = new double[256];
        private int size;

        public void add(double value, double eventCount, double censoredCount) {
            if (eventCount + censoredCount == 0) {
                return;
            }
            if (size == 0 || value > values[size - 1]) {
                if (size == values.length) {
                    resize(2 * size);
                }
                // Adding zero turns -0.0 into 0.0.
                values[size++] = value + 0.0;
            }
            events[size - 1] += eventCount;
            censored[size - 1] += censoredCount;
        }

        public Sample build(Likelihood likelihood) {
            resize(size);
            return new Sample(values, events, censored, likelihood);
        }

        private void resize(int length) {
            values = Arrays.copyOf(values, length);
            events = Arrays.copyOf(events, length);
            censored = Arrays.copyOf(censored, length);
        }
    }
}
