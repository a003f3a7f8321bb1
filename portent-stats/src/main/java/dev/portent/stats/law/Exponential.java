package dev.portent.stats.law;

import dev.portent.stats.sample.Sample;
import java.util.List;
import java.util.Map;
import org.apache.commons.statistics.distribution.ExponentialDistribution;

/** F(x) = 1 - exp(-theta x), from zero up. The mean is 1 / theta. */
public record Exponential(double theta) implements SmoothLaw {
    public static final Family FAMILY = new Family("exponential", "exponential", Family.Support.NOT_NEGATIVE) {
        @Override
        public SmoothLaw law(double... p) {
            return new Exponential(p[0]);
        }

        @Override
        public List<double[]> starts(Sample sample) {
            double exposure = 0;
            for (int i = 0; i < sample.cells(); i++) {
                exposure += sample.value(i) * (sample.events(i) + sample.censored(i));
            }
            return List.of(new double[] {sample.events() / exposure});
        }

        @Override
        public Range[] ranges(Sample sample, double[] start) {
            return new Range[] {Range.POSITIVE};
        }
    };

    public Exponential {
        Parameters.requirePositive(theta);
    }

    @Override
    public double cumulativeHazard(double x, double[] slope, int at) {
        slope[at] = x > 0 ? theta * x : 0;
        return slope[at];
    }

    @Override
    public double logDensity(double x, double[] slope, int at) {
        slope[at] = 1 - theta * x;
        return x < 0 ? Double.NEGATIVE_INFINITY : Math.log(theta) - theta * x;
    }

    @Override
    public double quantile(double p) {
        return ExponentialDistribution.of(1 / theta).inverseCumulativeProbability(p);
    }

    @Override
    public int dimension() {
        return 1;
    }

    @Override
    public Map<String, Double> parameters() {
        return Parameters.named(List.of("theta"), theta);
    }
}
