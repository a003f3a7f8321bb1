package dev.portent.stats.choice;

import dev.portent.stats.fit.Fitter;
import dev.portent.stats.fit.Outcome;
import dev.portent.stats.law.Family;
import dev.portent.stats.law.SmoothLaw;
import dev.portent.stats.sample.Sample;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Families fitted to the same rows and compared.
 *
 * @param entries lowest AIC first
 */
public record Ranking(List<Entry> entries, List<Outcome.Failure> failures) {
    /**
     * One fitted law.
     *
     * @param bootstrap null when none was run, or too few replicas could be refitted
     * @param vuong the best law against this one; null for the best itself
     */
    public record Entry(
            Outcome.Fit fit,
            Distances distances,
            @Nullable Bootstrap bootstrap,
            @Nullable Vuong vuong) {}

    /** With no replicas, the bootstrap is skipped. */
    public static Ranking of(Sample sample, List<Family> families, int replicas, long seed) {
        Fitter fitter = new Fitter(sample);
        List<Outcome> outcomes = families.parallelStream().map(fitter::fit).toList();
        List<Outcome.Fit> fits = only(Outcome.Fit.class, outcomes).stream()
                .sorted(Comparator.comparingDouble(Outcome.Fit::aic))
                .toList();
        List<Outcome.Failure> failures = only(Outcome.Failure.class, outcomes);
        if (fits.isEmpty()) {
            return new Ranking(List.of(), failures);
        }
        Function<SmoothLaw, Vuong> againstBest = Vuong.against(fits.get(0).law(), sample);
        List<Entry> entries = IntStream.range(0, fits.size())
                .parallel()
                .mapToObj(place -> {
                    Outcome.Fit fit = fits.get(place);
                    Distances distances = Distances.between(fit.law(), sample);
                    return new Entry(
                            fit,
                            distances,
                            replicas == 0
                                    ? null
                                    : Bootstrap.of(fit, sample, distances, replicas, seed)
                                            .orElse(null),
                            place == 0 ? null : againstBest.apply(fit.law()));
                })
                .toList();
        return new Ranking(entries, failures);
    }

    private static <T extends Outcome> List<T> only(Class<T> kind, List<Outcome> outcomes) {
        return outcomes.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
