package dev.portent.stats.law;

import dev.portent.stats.sample.Sample;
import java.util.List;
import java.util.Map;
import org.apache.commons.statistics.distribution.ParetoDistribution;

/** Pareto type I: F(x) = 1 - (x / delta)^-alpha, from delta up. */
public record Pareto(double alpha, double delta) implements SmoothLaw {
    public static final Family FAMILY = new Family("pareto", "Pareto", Family.Support.POSITIVE) {
        @Override
        public SmoothLaw law(double... p) {
            return new Pareto(p[0], p[1]);
        }

        @Override
        public List<double[]> starts(Sample sample) {
            double delta = sample.firstEvent() > 0 ? sample.firstEvent() : 0.25;
            return List.of(new double[] {0.7 / Math.max(0.05, Math.log(positiveQuantile(sample, 0.5) / delta)), delta});
        }

        /** The likelihood rises with delta up to the first event, so that settles it, or its day when binned. */
        @Override
        public Range[] ranges(Sample sample, double[] start) {
            double first = sample.firstEvent();
            double low = Math.max(Range.POSITIVE.low(), sample.lowerEdge(first));
            return new Range[] {Range.POSITIVE, new Range(true, low, sample.upperEdge(first), true)};
        }
    };

    public Pareto {
        Parameters.requirePositive(alpha, delta);
    }

    @Override
    public double cumulativeHazard(double x, double[] slope, int at) {
        double hazard = x > delta ? alpha * Math.log(x / delta) : 0;
        slope[at] = hazard;
        slope[at + 1] = x > delta ? -alpha : 0;
        return hazard;
    }

    @Override
    public double logDensity(double x, double[] slope, int at) {
        if (x < delta) {
            return Double.NEGATIVE_INFINITY;
        }
        double hazard = alpha * Math.log(x / delta);
        slope[at] = 1 - hazard;
        slope[at + 1] = alpha;
        return Math.log(alpha / x) - hazard;
    }

    @Override
    public double quantile(double p) {
        return ParetoDistribution.of(delta, alpha).inverseCumulativeProbability(p);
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
