package dev.portent.stats.fit;

import dev.portent.stats.law.Family;
import dev.portent.stats.law.SmoothLaw;
import java.util.Map;

/** What came of fitting one family to a sample. */
public sealed interface Outcome {
    Family family();

    /**
     * A fitted law.
     *
     * @param point its parameters in the family's own form
     * @param standardErrors by name, for those parameters that have one
     * @param k how many parameters were taken from the sample
     */
    record Fit(Family family, double[] point, Map<String, Double> standardErrors, double loglik, int k, double n)
            implements Outcome {
        public SmoothLaw law() {
            return family.law(point);
        }

        public double aic() {
            return 2 * k - 2 * loglik;
        }

        public double bic() {
            return k * Math.log(n) - 2 * loglik;
        }
    }

    /**
     * No fit, and so no place in a ranking.
     *
     * @param applicable false when the family cannot take the sample at all
     */
    record Failure(Family family, boolean applicable, String reason) implements Outcome {}
}
