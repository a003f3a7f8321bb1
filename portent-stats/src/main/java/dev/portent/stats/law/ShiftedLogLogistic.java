package dev.portent.stats.law;

import dev.portent.stats.sample.Sample;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/** The {@link LogLogistic} law of x - lambda, above lambda. */
public record ShiftedLogLogistic(LogLogistic base, double lambda) implements SmoothLaw {
    public static final Family FAMILY = new Shifted("loglogistic3", "three-parameter log-logistic");

    /** The same laws, to be fitted by the bias iteration and not by maximum likelihood. */
    public static final Family BY_BIAS_ITERATION =
            new Shifted("loglogistic_bias_iteration", "log-logistic by bias iteration");

    @Override
    public double cumulativeHazard(double x, double[] slope, int at) {
        double hazard = base.cumulativeHazard(x - lambda, slope, at);
        slope[at + 2] = slope[at + 1];
        slope[at + 1] = x > lambda ? slope[at + 2] / (x - lambda) : 0;
        return hazard;
    }

    @Override
    public double logDensity(double x, double[] slope, int at) {
        double logDensity = base.logDensity(x - lambda, slope, at);
        slope[at + 2] = slope[at + 1];
        slope[at + 1] = (1 + slope[at + 2]) / (x - lambda);
        return logDensity;
    }

    @Override
    public double quantile(double p) {
        return lambda + base.quantile(p);
    }

    @Override
    public int dimension() {
        return 3;
    }

    @Override
    public Map<String, Double> parameters() {
        return Parameters.named(List.of("alpha", "lambda", "delta"), base.alpha(), lambda, base.delta());
    }

    private static final class Shifted extends Family {
        Shifted(String name, String title) {
            super(name, title, Support.ANY);
        }

        @Override
        public SmoothLaw law(double... p) {
            return new ShiftedLogLogistic(new LogLogistic(p[0], p[2]), p[1]);
        }

        @Override
        public List<double[]> starts(Sample sample) {
            double near = sample.binned() ? 0.1 : spread(sample) / 100;
            return DoubleStream.of(near, 8 * near, spread(sample))
                    .map(gap -> sample.firstEvent() - gap)
                    .mapToObj(lambda -> {
                        double[] base = LogLogistic.FAMILY
                                .starts(sample.map(x -> x - lambda))
                                .get(0);
                        return new double[] {base[0], lambda, base[1]};
                    })
                    .toList();
        }

        /**
         * The continuous likelihood is unbounded as lambda nears the first event, so only a maximum short of it counts.
         * The binned one has a corner where lambda enters that event's day, so each side is a region of its own.
         */
        @Override
        public Range[] ranges(Sample sample, double[] start) {
            double first = sample.firstEvent();
            double corner = sample.lowerEdge(first);
            Range lambda;
            if (!sample.binned()) {
                lambda = new Range(false, Double.NEGATIVE_INFINITY, first - 1e-11 * start[2], false);
            } else if (start[1] < corner) {
                lambda = new Range(false, Double.NEGATIVE_INFINITY, corner, true);
            } else {
                lambda = new Range(false, corner, first + 0.5 - 1e-6, true);
            }
            return new Range[] {Range.POSITIVE, lambda, Range.POSITIVE};
        }
    }
}
