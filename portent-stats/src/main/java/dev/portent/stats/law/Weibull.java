package dev.portent.stats.law;

import dev.portent.stats.sample.Sample;
import java.util.List;
import java.util.Map;
import org.apache.commons.statistics.distribution.WeibullDistribution;

/** F(x) = 1 - exp(-(x / delta)^alpha), above zero. */
public record Weibull(double alpha, double delta) implements SmoothLaw {
    public static final Family FAMILY = new Family("weibull", "Weibull", Family.Support.POSITIVE) {
        @Override
        public SmoothLaw law(double... p) {
            return new Weibull(p[0], p[1]);
        }

        /** The second start keeps one far outlier from overflowing the first. */
        @Override
        public List<double[]> starts(Sample sample) {
            double delta = positiveQuantile(sample, 0.63);
            return List.of(new double[] {1.2 / logSpread(sample), delta}, new double[] {0.2, delta});
        }

        @Override
        public Range[] ranges(Sample sample, double[] start) {
            return new Range[] {Range.POSITIVE, Range.POSITIVE};
        }
    };

    public Weibull {
        Parameters.requirePositive(alpha, delta);
    }

    @Override
    public double cumulativeHazard(double x, double[] slope, int at) {
        if (x <= 0) {
            slope[at] = slope[at + 1] = 0;
            return 0;
        }
        double z = alpha * Math.log(x / delta);
        double hazard = Math.exp(z);
        slope[at] = hazard * z;
        slope[at + 1] = -hazard * alpha;
        return hazard;
    }

    @Override
    public double logDensity(double x, double[] slope, int at) {
        if (x <= 0) {
            return Double.NEGATIVE_INFINITY;
        }
        double z = alpha * Math.log(x / delta);
        double hazard = Math.exp(z);
        slope[at] = 1 + z * (1 - hazard);
        slope[at + 1] = alpha * (hazard - 1);
        return Math.log(alpha / x) + z - hazard;
    }

    @Override
    public double quantile(double p) {
        return WeibullDistribution.of(alpha, delta).inverseCumulativeProbability(p);
    }

    @Override
    public int dimension() {
        return 2;
    }

    @Override
    public Map<String, Double> parameters() {
        return Parameters.named(List.of("alpha", "delta"), alpha, delta);
    }
}
