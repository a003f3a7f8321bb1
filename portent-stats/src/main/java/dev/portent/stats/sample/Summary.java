package dev.portent.stats.sample;

/**
 * Summary statistics of the events of a sample; censored cases play no part.
 *
 * @param sd with divisor n - 1
 * @param skewness the moment ratio g1; 0 when all values are equal
 * @param excessKurtosis the moment ratio g2
 * @param outliers beyond 1.5 interquartile ranges from the quartiles
 * @param extremeOutliers beyond 3
 */
public record Summary(
        long n,
        double min,
        double q1,
        double median,
        double q3,
        double max,
        double mode,
        double mean,
        double sd,
        double skewness,
        double excessKurtosis,
        Fence outliers,
        Fence extremeOutliers) {

    /** Tukey's fences, and how many events lie outside them. */
    public record Fence(double low, double high, long outside) {
        public static Fence of(Sample sample, double ranges) {
            double q1 = sample.quantile(0.25);
            double q3 = sample.quantile(0.75);
            double low = q1 - ranges * (q3 - q1);
            double high = q3 + ranges * (q3 - q1);
            double outside = 0;
            for (int i = 0; i < sample.cells(); i++) {
                outside += sample.value(i) < low || sample.value(i) > high ? sample.events(i) : 0;
            }
            return new Fence(low, high, Math.round(outside));
        }
    }

    /** The sample needs at least one event. */
    public static Summary of(Sample sample) {
        double n = sample.events();
        double total = 0;
        for (int i = 0; i < sample.cells(); i++) {
            total += sample.events(i) * sample.value(i);
        }
        double mean = total / n;
        double second = 0;
        double third = 0;
        double fourth = 0;
        for (int i = 0; i < sample.cells(); i++) {
            double gap = sample.value(i) - mean;
            double square = sample.events(i) / n * gap * gap;
            second += square;
            third += square * gap;
            fourth += square * gap * gap;
        }
        return new Summary(
                Math.round(n),
                sample.quantile(0),
                sample.quantile(0.25),
                sample.quantile(0.5),
                sample.quantile(0.75),
                sample.quantile(1),
                sample.mode(),
                mean,
                second > 0 ? Math.sqrt(second * n / (n - 1)) : 0,
                second > 0 ? third / Math.pow(second, 1.5) : 0,
                second > 0 ? fourth / (second * second) - 3 : 0,
                Fence.of(sample, 1.5),
                Fence.of(sample, 3));
    }
}
