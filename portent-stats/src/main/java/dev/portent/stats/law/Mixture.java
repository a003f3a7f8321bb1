package dev.portent.stats.law;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.numbers.rootfinder.BrentSolver;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A weighted sum of laws of one family. Its derivatives are first those of each weight's odds against the last weight,
 * and then each part's own.
 */
public final class Mixture implements SmoothLaw {
    private final double[] weights;
    private final double[] logWeights;
    private final SmoothLaw[] parts;
    private final int each;

    /** The weights are scaled to sum to 1. */
    public Mixture(double[] weights, List<? extends SmoothLaw> parts) {
        Parameters.requirePositive(weights);
        if (weights.length != parts.size() || parts.isEmpty()) {
            throw new IllegalArgumentException("A mixture needs one weight for each of its parts");
        }
        double total = 0;
        for (double weight : weights) {
            total += weight;
        }
        this.weights = new double[weights.length];
        logWeights = new double[weights.length];
        for (int i = 0; i < weights.length; i++) {
            this.weights[i] = weights[i] / total;
            logWeights[i] = Math.log(this.weights[i]);
        }
        this.parts = parts.toArray(new SmoothLaw[0]);
        each = this.parts[0].dimension();
    }

    public double weight(int part) {
        return weights[part];
    }

    public List<SmoothLaw> parts() {
        return List.of(parts);
    }

    @Override
    public double cumulativeHazard(double x, double[] slope, int at) {
        double[] logs = new double[parts.length];
        double mean = 0;
        for (int i = 0; i < parts.length; i++) {
            logs[i] = -parts[i].cumulativeHazard(x, slope, offset(at, i));
            mean -= weights[i] * logs[i];
        }
        double hazard = -combine(logs, -1, slope, at);
        // So near zero the weighted mean is the more exact.
        return mean < 1e-9 ? mean : hazard;
    }

    @Override
    public double logDensity(double x, double[] slope, int at) {
        double[] logs = new double[parts.length];
        for (int i = 0; i < parts.length; i++) {
            logs[i] = parts[i].logDensity(x, slope, offset(at, i));
        }
        return combine(logs, 1, slope, at);
    }

    /** It lies between the parts' own quantiles, and is sought on the log scale, since they are all positive. */
    @Override
    public double quantile(double p) {
        double[] ends = Arrays.stream(parts)
                .mapToDouble(part -> Math.log(Range.POSITIVE.clamp(part.quantile(p))))
                .sorted()
                .toArray();
        DoubleUnaryOperator excess = y -> p < 0.5 ? distribution(Math.exp(y)) - p : 1 - p - survival(Math.exp(y));
        double low = ends[0];
        double high = ends[ends.length - 1];
        if (excess.applyAsDouble(low) >= 0) {
            return Math.exp(low);
        }
        return Math.exp(
                excess.applyAsDouble(high) <= 0 ? high : new BrentSolver(1e-14, 1e-13, 0).findRoot(excess, low, high));
    }

    @Override
    public double sample(UniformRandomProvider random) {
        int part = 0;
        for (double left = random.nextDouble() - weights[0]; left > 0 && part < parts.length - 1; ) {
            left -= weights[++part];
        }
        return parts[part].sample(random);
    }

    @Override
    public int dimension() {
        return offset(0, parts.length);
    }

    /** The last weight is implied. */
    @Override
    public Map<String, Double> parameters() {
        Map<String, Double> named = new LinkedHashMap<>();
        for (int i = 1; i < parts.length; i++) {
            named.put("pi" + i, weights[i - 1]);
        }
        for (int i = 0; i < parts.length; i++) {
            int number = i + 1;
            parts[i].parameters().forEach((name, value) -> named.put(name + number, value));
        }
        return named;
    }

    @Override
    public String toString() {
        return "Mixture" + parameters();
    }

    private int offset(int at, int part) {
        return at + parts.length - 1 + part * each;
    }

    /** The logarithm of the weighted sum of exp(logs). Scales each part's derivatives by its share of that sum. */
    private double combine(double[] logs, int sign, double[] slope, int at) {
        double top = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < parts.length; i++) {
            logs[i] += logWeights[i];
            top = logs[i] > top ? logs[i] : top;
        }
        if (top == Double.NEGATIVE_INFINITY) {
            return top;
        }
        double sum = 0;
        for (int i = 0; i < parts.length; i++) {
            logs[i] = logs[i] == top ? 1 : Math.exp(logs[i] - top);
            sum += logs[i];
        }
        for (int i = 0; i < parts.length; i++) {
            double share = logs[i] / sum;
            if (i < parts.length - 1) {
                slope[at + i] = sign * (share - weights[i]);
            }
            for (int j = offset(at, i); j < offset(at, i + 1); j++) {
                slope[j] *= share;
            }
        }
        return top + Math.log(sum);
    }
}
