package dev.portent.technique;

import dev.portent.taxonomy.Technique;
import dev.portent.taxonomy.TechniqueIds;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * How much more often a technique is seen with a weakness than chance would have it: observed over expected triples,
 * under a gamma prior. Expected counts are taken within each source, so that a lift does not depend on which CVEs a
 * source chose to map, nor on their age.
 */
final class Lifts {
    /** What a triple counts for the parent, sub-techniques and siblings of its technique. */
    private static final double FAMILY = 0.5;
    /** What it counts for the other techniques of its tactics. */
    private static final double TACTIC = 0.05;
    /** What it counts in the prior of its weakness's parents, children and siblings. */
    private static final double RELATIVE = 0.3;
    /** The expected triples that pull that prior towards 1. */
    private static final double NEUTRAL = 2;

    private final Observations observations;
    private final Catalogue catalogue;
    private final Vocabulary vocabulary;
    private final Map<String, Row> rows = new ConcurrentHashMap<>();

    /** One technique's lifts, by position in the vocabulary. */
    final class Row {
        private final double[] observed = new double[vocabulary.size()];
        private final double[] expected = new double[vocabulary.size()];
        private final double[] priors = new double[vocabulary.size()];
        private double closest;

        double lift(int position, double shrinkage) {
            return shape(position, shrinkage) / (expected[position] + shrinkage);
        }

        /** The shape of the lift's gamma posterior, which is one over its squared relative error. */
        double shape(int position, double shrinkage) {
            return observed[position] + shrinkage * priors[position];
        }

        Basis basis() {
            return closest >= 1
                    ? Basis.TECHNIQUE
                    : closest >= FAMILY ? Basis.FAMILY : closest > 0 ? Basis.TACTIC : Basis.PRIOR;
        }
    }

    Lifts(Observations observations, Catalogue catalogue, Vocabulary vocabulary) {
        this.observations = observations;
        this.catalogue = catalogue;
        this.vocabulary = vocabulary;
    }

    Row of(String technique) {
        return rows.computeIfAbsent(technique, this::pool);
    }

    private Row pool(String technique) {
        Row row = new Row();
        List<String> tactics = tactics(technique);
        for (Counts source : observations.bySource()) {
            double support = 0;
            for (String other : source.techniques()) {
                double weight = kinship(technique, tactics, other);
                if (weight > 0) {
                    source.addTo(row.observed, other, weight);
                    support += weight * source.support(other);
                    row.closest = Math.max(row.closest, weight);
                }
            }
            for (int i = 0; i < row.expected.length; i++) {
                row.expected[i] += support * source.share(i);
            }
        }
        for (int i = 0; i < row.priors.length; i++) {
            row.priors[i] = (RELATIVE * vocabulary.sumOfRelatives(i, row.observed) + NEUTRAL)
                    / (RELATIVE * vocabulary.sumOfRelatives(i, row.expected) + NEUTRAL);
        }
        return row;
    }

    private double kinship(String technique, List<String> tactics, String other) {
        if (TechniqueIds.parent(technique).equals(TechniqueIds.parent(other))) {
            return technique.equals(other) ? 1 : FAMILY;
        }
        return Collections.disjoint(tactics, tactics(other)) ? 0 : TACTIC;
    }

    private List<String> tactics(String technique) {
        return catalogue.get(technique).map(Technique::tactics).orElse(List.of());
    }
}
