package dev.portent.stats.sample;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.jspecify.annotations.Nullable;

/**
 * Groups of durations split into fast and slow at a threshold.
 *
 * @param chiSquare Pearson's statistic for "the slow share is the same in every group"
 */
public record Split(double threshold, List<Group> groups, double chiSquare, double p) {
    /**
     * A case censored before the threshold could still be either, and is not counted.
     *
     * @param share of all the counted cases, with a simultaneous 95% interval
     * @param fastSummary null when there is no such event
     */
    public record Group(
            String name,
            long fast,
            long slow,
            SisonGlaz.Share share,
            @Nullable Summary fastSummary,
            @Nullable Summary slowSummary) {
        public double slowShare() {
            return (double) slow / (fast + slow);
        }
    }

    /** Keeps the map's order. Empty when no group has a counted case. */
    public static Optional<Split> of(Map<String, Sample> samples, double threshold) {
        List<String> names = samples.entrySet().stream()
                .filter(group -> counted(group.getValue(), threshold) > 0)
                .map(Map.Entry::getKey)
                .toList();
        if (names.isEmpty()) {
            return Optional.empty();
        }
        long[] sizes = names.stream()
                .map(samples::get)
                .mapToLong(sample -> counted(sample, threshold))
                .toArray();
        List<SisonGlaz.Share> shares = SisonGlaz.intervals(sizes, 0.95);
        List<Group> groups = new ArrayList<>();
        for (int i = 0; i < sizes.length; i++) {
            Sample sample = Objects.requireNonNull(samples.get(names.get(i)));
            Sample fast = sample.between(Double.NEGATIVE_INFINITY, threshold);
            Sample slow = sample.between(Math.nextUp(threshold), Double.POSITIVE_INFINITY);
            long quick = Math.round(fast.events());
            groups.add(new Group(names.get(i), quick, sizes[i] - quick, shares.get(i), summary(fast), summary(slow)));
        }
        double slowShare = (double) groups.stream().mapToLong(Group::slow).sum()
                / Arrays.stream(sizes).sum();
        if (groups.size() == 1 || slowShare == 0 || slowShare == 1) {
            return Optional.of(new Split(threshold, groups, 0, 1));
        }
        double chiSquare = groups.stream()
                        .mapToDouble(group -> (group.fast + group.slow) * Math.pow(group.slowShare() - slowShare, 2))
                        .sum()
                / (slowShare * (1 - slowShare));
        double p = ChiSquaredDistribution.of(groups.size() - 1).survivalProbability(chiSquare);
        return Optional.of(new Split(threshold, groups, chiSquare, p));
    }

    private static long counted(Sample sample, double threshold) {
        return Math.round(sample.size()
                - sample.between(Double.NEGATIVE_INFINITY, Math.nextDown(threshold))
                        .censored());
    }

    private static @Nullable Summary summary(Sample sample) {
        return sample.events() > 0 ? Summary.of(sample) : null;
    }
}
