package dev.portent.stats.sample;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.rng.sampling.CombinationSampler;
import org.apache.commons.statistics.distribution.NormalDistribution;

/** Ways to choose rows from a population. Each gives ascending row numbers. */
public final class Sampling {
    private Sampling() {}

    /** Without replacement. */
    public static int[] simple(int population, int size, long seed) {
        int[] rows = new CombinationSampler(new SplitMix64(seed), population, size).sample();
        Arrays.sort(rows);
        return rows;
    }

    /** Evenly spaced rows from a random start. */
    public static int[] systematic(int population, int size, long seed) {
        if (size < 1 || size > population) {
            throw new IllegalArgumentException("Cannot choose " + size + " of " + population);
        }
        long start = new SplitMix64(seed).nextInt(population);
        return IntStream.range(0, size)
                .map(i -> (int) ((start + (long) i * population) / size))
                .toArray();
    }

    /** The rows needed to estimate a mean to within {@code bound}: N / (1 + (N - 1) B² / (z² s²)), not yet rounded. */
    public static double sizeFor(int population, double sd, double bound, double confidence) {
        double z = NormalDistribution.of(0, 1).inverseSurvivalProbability((1 - confidence) / 2);
        return population / (1 + (population - 1) * Math.pow(bound / (z * sd), 2));
    }
}
