package dev.portent.stats.law;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The families that can be fitted and ranked against each other. */
public final class Families {
    public static final List<Family> STANDARD = List.of(
            Pareto.FAMILY,
            LogNormal.FAMILY,
            LogLogistic.FAMILY,
            ShiftedLogLogistic.FAMILY,
            ShiftedLogLogistic.BY_BIAS_ITERATION,
            Gev.FAMILY,
            GeneralizedPareto.FAMILY,
            Cauchy.FAMILY,
            Weibull.FAMILY,
            Exponential.FAMILY,
            MixtureFamily.hyperexponential(2),
            MixtureFamily.hyperexponential(3),
            MixtureFamily.hyperlogLogistic(2));

    public static final int MOST_PARTS = 6;

    private Families() {}

    /** A standard family, or a mixture of up to {@link #MOST_PARTS} parts such as {@code hyperexp4}. */
    public static Optional<Family> named(String name) {
        Stream<Family> mixtures = IntStream.rangeClosed(2, MOST_PARTS)
                .boxed()
                .flatMap(m -> Stream.of(MixtureFamily.hyperexponential(m), MixtureFamily.hyperlogLogistic(m)));
        return Stream.concat(STANDARD.stream(), mixtures)
                .filter(family -> family.name().equalsIgnoreCase(name))
                .findFirst();
    }
}
