package dev.portent.stats.law;

import dev.portent.stats.sample.Sample;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The mixtures of m laws of one family. Its parameter arrays hold each weight as odds against the last. */
public final class MixtureFamily extends Family {
    /** Past this, a part is a spike on one value. */
    private static final double STEEPEST = 50;

    private static final Range ODDS = new Range(true, 1e-12, 1e12, true);

    private final Family part;
    private final int size;
    private final int each;

    private MixtureFamily(Family part, int size) {
        super(
                (isExponential(part) ? "hyperexp" : "hyperloglogistic") + size,
                size + "-part " + (isExponential(part) ? "hyperexponential" : "hyperlog-logistic"),
                Support.POSITIVE);
        Parameters.requirePositive(size);
        this.part = part;
        this.size = size;
        each = isExponential(part) ? 1 : 2;
    }

    public static MixtureFamily hyperexponential(int parts) {
        return new MixtureFamily(Exponential.FAMILY, parts);
    }

    public static MixtureFamily hyperlogLogistic(int parts) {
        return new MixtureFamily(LogLogistic.FAMILY, parts);
    }

    public int size() {
        return size;
    }

    /** The same family with another number of parts. */
    public MixtureFamily resized(int parts) {
        return new MixtureFamily(part, parts);
    }

    @Override
    public Mixture law(double... parameters) {
        double[] weights = Arrays.copyOf(parameters, size);
        weights[size - 1] = 1;
        List<SmoothLaw> parts = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            parts.add(part.law(partOf(parameters, i)));
        }
        return new Mixture(weights, parts);
    }

    @Override
    public Mixture law(Map<String, Double> named) {
        double[] values =
                named.values().stream().mapToDouble(Double::doubleValue).toArray();
        double last =
                Math.max(ODDS.low(), 1 - Arrays.stream(values, 0, size - 1).sum());
        for (int i = 0; i < size - 1; i++) {
            values[i] /= last;
        }
        return law(values);
    }

    /** Equal parts spread over the sample. */
    @Override
    public List<double[]> starts(Sample sample) {
        double[] weights = new double[size];
        Arrays.fill(weights, 1);
        return List.of(join(
                weights,
                IntStream.range(0, size)
                        .mapToObj(i -> partAt(positiveQuantile(sample, (i + 0.5) / size), 1.5))
                        .toList()));
    }

    /** Starts made of a fit with one part fewer and a new narrow part, at the mode and across the sample. */
    public List<double[]> startsFrom(Sample sample, double[] smaller) {
        MixtureFamily fewer = resized(size - 1);
        Mixture known = fewer.law(smaller);
        double[] weights = new double[size];
        Arrays.setAll(weights, i -> i < size - 1 ? known.weight(i) : 0.2);
        DoubleStream places = DoubleStream.concat(
                DoubleStream.of(0.01, 0.1, 0.3, 0.5, 0.7, 0.9, 0.97, 1).map(p -> positiveQuantile(sample, p)),
                DoubleStream.of(sample.mode(), 10 * sample.max()).filter(place -> place > 0));
        return places.distinct()
                .mapToObj(place -> join(
                        weights,
                        IntStream.range(0, size)
                                .mapToObj(i -> i < size - 1 ? fewer.partOf(smaller, i) : partAt(place, 4))
                                .toList()))
                .toList();
    }

    /** A continuous likelihood grows without limit as a part narrows onto a value, so there the cap is no maximum. */
    @Override
    public Range[] ranges(Sample sample, double[] start) {
        Range[] ranges = new Range[start.length];
        Arrays.fill(ranges, ODDS);
        for (int i = size - 1; i < ranges.length; i++) {
            boolean shape = !isExponential(part) && (i - size + 1) % each == 0;
            ranges[i] = shape ? new Range(true, 1e-3, STEEPEST, sample.binned()) : new Range(true, 1e-100, 1e100, true);
        }
        return ranges;
    }

    public double[] partOf(double[] parameters, int index) {
        int from = size - 1 + index * each;
        return Arrays.copyOfRange(parameters, from, from + each);
    }

    /** The parameter array of these weights and parts, with the parts in order of their medians. */
    public double[] join(double[] weights, List<double[]> parts) {
        int[] order = IntStream.range(0, size)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> part.law(parts.get(i)).quantile(0.5)))
                .mapToInt(Integer::intValue)
                .toArray();
        double[] parameters = new double[size - 1 + size * each];
        for (int i = 0; i < size; i++) {
            if (i < size - 1) {
                parameters[i] = ODDS.clamp(weights[order[i]] / weights[order[size - 1]]);
            }
            System.arraycopy(parts.get(order[i]), 0, parameters, size - 1 + i * each, each);
        }
        return parameters;
    }

    /** The same law with its parts in order. */
    public double[] ordered(double[] parameters) {
        Mixture law = law(parameters);
        return join(
                IntStream.range(0, size).mapToDouble(law::weight).toArray(),
                IntStream.range(0, size).mapToObj(i -> partOf(parameters, i)).toList());
    }

    private double[] partAt(double place, double shape) {
        return isExponential(part) ? new double[] {1 / place} : new double[] {shape, place};
    }

    private static boolean isExponential(Family part) {
        return part.equals(Exponential.FAMILY);
    }
}
