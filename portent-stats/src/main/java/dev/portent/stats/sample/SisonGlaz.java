package dev.portent.stats.sample;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.PoissonDistribution;

/** Simultaneous confidence intervals for the shares of a multinomial sample (Sison and Glaz, 1995). */
public final class SisonGlaz {
    private SisonGlaz() {}

    public record Share(double estimate, double low, double high) {}

    /** One share for each count. At least one count must be above zero. */
    public static List<Share> intervals(long[] counts, double confidence) {
        long n = Arrays.stream(counts).sum();
        List<Window> windows = Arrays.stream(counts)
                .filter(count -> count > 0)
                .mapToObj(Window::new)
                .toList();
        int reach = 0;
        double before = 0;
        double coverage = coverage(windows, 1, n);
        while (coverage <= confidence && reach + 1 < n) {
            reach++;
            before = coverage;
            coverage = coverage(windows, reach + 1, n);
        }
        double below = (double) reach / n;
        double above = below + 2 * (confidence - before) / (coverage - before) / n;
        return Arrays.stream(counts)
                .mapToDouble(count -> (double) count / n)
                .mapToObj(share -> new Share(share, Math.max(0, share - below), Math.min(1, share + above)))
                .toList();
    }

    /** Widens the windows to this reach, and gives the chance that every count stays inside by an Edgeworth series. */
    private static double coverage(List<Window> windows, int reach, long n) {
        double inside = 1;
        double[] cumulant = new double[5];
        for (Window window : windows) {
            window.add(reach);
            window.add(-reach);
            double[] m = Arrays.stream(window.moments)
                    .map(sum -> sum / window.moments[0])
                    .toArray();
            double variance = m[2] - m[1] * m[1];
            inside *= window.moments[0];
            cumulant[1] += m[1];
            cumulant[2] += variance;
            cumulant[3] += m[3] - 3 * m[1] * m[2] + 2 * Math.pow(m[1], 3);
            cumulant[4] +=
                    m[4] - 4 * m[1] * m[3] + 6 * m[1] * m[1] * m[2] - 3 * Math.pow(m[1], 4) - 3 * variance * variance;
        }
        double sd = Math.sqrt(cumulant[2]);
        double z = -cumulant[1] / sd;
        double z2 = z * z;
        double skew = cumulant[3] / Math.pow(sd, 3);
        double series = 1
                + skew * z * (z2 - 3) / 6
                + cumulant[4] / Math.pow(sd, 4) * (z2 * z2 - 6 * z2 + 3) / 24
                + skew * skew * (z2 * z2 * z2 - 15 * z2 * z2 + 45 * z2 - 15) / 72;
        return inside
                * series
                * NormalDistribution.of(0, 1).density(z)
                / sd
                / PoissonDistribution.of((double) n).probability((int) n);
    }

    /** A Poisson law cut to a window about its mean, as moments about that mean. */
    private static final class Window {
        final double[] moments = new double[5];
        private final PoissonDistribution poisson;

        Window(long count) {
            poisson = PoissonDistribution.of((double) count);
            add(0);
        }

        void add(int offset) {
            double chance = poisson.probability((int) poisson.getMean() + offset);
            for (int power = 0; power < moments.length; power++) {
                moments[power] += chance * Math.pow(offset, power);
            }
        }
    }
}
