package dev.portent.stats.sample;

import java.util.Arrays;
import java.util.OptionalDouble;

/** The product-limit estimate of survival. Without censoring it is one minus the empirical distribution. */
public final class KaplanMeier {
    private static final double Z_95 = 1.959963984540054;

    private final double[] times;
    private final double[] survival;
    private final double[] greenwood;

    /** The share still open after a time, with its 95% interval on the log-log scale. */
    public record Point(double time, double survival, double low, double high) {}

    public KaplanMeier(Sample sample) {
        times = new double[sample.cells()];
        survival = new double[times.length];
        greenwood = new double[times.length];
        double atRisk = sample.size();
        double open = 1;
        double variance = 0;
        for (int i = 0; i < times.length; i++) {
            double left = atRisk - sample.events(i);
            open *= left / atRisk;
            variance += sample.events(i) / (atRisk * left);
            times[i] = sample.value(i);
            survival[i] = open;
            greenwood[i] = variance;
            atRisk = left - sample.censored(i);
        }
    }

    public double afterCell(int cell) {
        return survival[cell];
    }

    public Point at(double time) {
        int found = Arrays.binarySearch(times, time);
        int cell = found >= 0 ? found : -found - 2;
        double open = cell < 0 ? 1 : survival[cell];
        if (open == 0 || open == 1) {
            return new Point(time, open, open, open);
        }
        double power = Math.exp(Z_95 * Math.sqrt(greenwood[cell]) / -Math.log(open));
        return new Point(time, open, Math.pow(open, power), Math.pow(open, 1 / power));
    }

    /** The first time by which a share {@code p} has ended; empty if censoring hides it. */
    public OptionalDouble quantile(double p) {
        for (int i = 0; i < times.length; i++) {
            if (1 - survival[i] >= p - 1e-12) {
                return OptionalDouble.of(times[i]);
            }
        }
        return OptionalDouble.empty();
    }
}
