package dev.portent.stats.law;

import dev.portent.stats.sample.Sample;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A family of laws, and what fitting has to know of it. Parameters are in the order of the law's derivatives. */
public abstract class Family {
    /** The values that the family's laws can take. */
    enum Support {
        ANY,
        NOT_NEGATIVE,
        POSITIVE
    }

    private final String name;
    private final String title;
    private final Support support;

    Family(String name, String title, Support support) {
        this.name = name;
        this.title = title;
        this.support = support;
    }

    /** Its key, such as {@code loglogistic2}. */
    public final String name() {
        return name;
    }

    /** Its name in a sentence. */
    public final String title() {
        return title;
    }

    public abstract SmoothLaw law(double... parameters);

    /** Points from which to look for the maximum. */
    public abstract List<double[]> starts(Sample sample);

    /** The region around a start in which the likelihood is smooth. */
    public abstract Range[] ranges(Sample sample, double[] start);

    /** The law whose {@link Law#parameters()} these are. */
    public SmoothLaw law(Map<String, Double> named) {
        return law(named.values().stream().mapToDouble(Double::doubleValue).toArray());
    }

    /** How many parameters a fit takes from the sample, for AIC and BIC. */
    public int estimated(Sample sample, SmoothLaw law) {
        return law.dimension();
    }

    /** Why the family cannot describe the sample; empty if it can. */
    public final Optional<String> obstacle(Sample sample) {
        if (support != Support.ANY && sample.min() < 0) {
            return cannotTake(
                    "negative values",
                    sample.between(sample.min(), -Double.MIN_VALUE).size());
        }
        if (support == Support.POSITIVE && !sample.binned() && sample.firstEvent() == 0) {
            return cannotTake("zeros under the continuous likelihood", sample.events(0));
        }
        return Optional.empty();
    }

    @Override
    public final String toString() {
        return name;
    }

    /** A quantile that is safe to take the logarithm of, though the sample has zeros. */
    static double positiveQuantile(Sample sample, double p) {
        double quantile = sample.quantile(p);
        return quantile > 0 ? quantile : Math.min(0.25, sample.max() / 4);
    }

    /** Roughly the standard deviation of the logarithms. */
    static double logSpread(Sample sample) {
        return Math.max(0.05, Math.log(positiveQuantile(sample, 0.95) / positiveQuantile(sample, 0.05)) / 3.3);
    }

    /** Roughly the interquartile range, and never zero. */
    static double spread(Sample sample) {
        double range = sample.quantile(0.75) - sample.quantile(0.25);
        return range > 0 ? range : sample.binned() ? 1 : (sample.max() - sample.min()) / 10;
    }

    private static Optional<String> cannotTake(String what, double count) {
        return Optional.of("it cannot take " + what + ", and the sample has " + Math.round(count));
    }
}
