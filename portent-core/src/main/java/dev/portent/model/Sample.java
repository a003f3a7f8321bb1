package dev.portent.model;

import dev.portent.history.Outcome;
import dev.portent.neural.Examples;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Feature rows with what came of them by a cut-off.
 *
 * @param labels by row and {@link Outcome}: 1, 0, or NaN where the outcome had already come
 * @param weights how many rows of the whole catalogue each stands for
 * @param draws a number in [0, 1) that all rows of one CVE share, so that a split keeps them together
 */
public record Sample(float[][] rows, float[][] labels, float[] weights, double[] draws) {
    public int size() {
        return rows.length;
    }

    public float[] labels(Outcome outcome) {
        float[] column = new float[size()];
        for (int i = 0; i < column.length; i++) {
            column[i] = labels[i][outcome.ordinal()];
        }
        return column;
    }

    public Sample where(IntPredicate wanted) {
        int[] kept = IntStream.range(0, size()).filter(wanted).toArray();
        float[] keptWeights = new float[kept.length];
        for (int i = 0; i < kept.length; i++) {
            keptWeights[i] = weights[kept[i]];
        }
        return new Sample(
                Arrays.stream(kept).mapToObj(i -> rows[i]).toArray(float[][]::new),
                Arrays.stream(kept).mapToObj(i -> labels[i]).toArray(float[][]::new),
                keptWeights,
                Arrays.stream(kept).mapToDouble(i -> draws[i]).toArray());
    }

    public Sample atRisk(Outcome outcome) {
        return where(i -> !Float.isNaN(labels[i][outcome.ordinal()]));
    }

    public Sample withRows(float[][] others) {
        return new Sample(others, labels, weights, draws);
    }

    Examples examples() {
        return new Examples(rows, labels, weights);
    }
}
