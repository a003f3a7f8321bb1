package dev.portent.stats.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class SampleTest {
    @Test
    void kaplanMeierMatchesTheLeukaemiaTrial() {
        // Freireich's 6-MP arm, with the values that R's survfit gives for conf.type = "log-log".
        KaplanMeier curve = new KaplanMeier(Sample.of(
                new double[] {6, 6, 6, 7, 10, 13, 16, 22, 23},
                new double[] {6, 9, 10, 11, 17, 19, 20, 25, 32, 32, 34, 35}));
        assertThat(curve.at(5).survival()).isEqualTo(1);
        assertThat(curve.at(6).survival()).isCloseTo(0.857, within(1e-3));
        assertThat(curve.at(30).survival()).isCloseTo(0.448, within(1e-3));
        assertThat(curve.at(30).low()).isCloseTo(0.188, within(1e-3));
        assertThat(curve.at(30).high()).isCloseTo(0.680, within(1e-3));
        assertThat(curve.quantile(0.5)).hasValue(23);
        assertThat(curve.quantile(0.9)).isEmpty();
    }

    @Test
    void wholeNumbersAreBinned() {
        assertThat(Sample.of(0, 1, 1).likelihood()).isEqualTo(Likelihood.BINNED);
        assertThat(Sample.of(0, 1.5).likelihood()).isEqualTo(Likelihood.CONTINUOUS);
    }

    @Test
    void fencesCountOutliers() {
        Summary summary = Summary.of(Sample.of(1, 2, 2, 3, 4, 5, 6, 14, 40));
        assertThat(summary.mode()).isEqualTo(2);
        assertThat(summary.outliers()).isEqualTo(new Summary.Fence(-4, 12, 2));
        assertThat(summary.extremeOutliers()).isEqualTo(new Summary.Fence(-10, 18, 1));
    }

    @Property(tries = 100, seed = "1")
    void cellsKeepEveryRow(@ForAll @Size(min = 1) List<@IntRange(min = -9, max = 9) Integer> rows) {
        double[] values = rows.stream().mapToDouble(row -> row).sorted().toArray();
        Sample doubled = Sample.of(values).plus(Sample.of(values));
        assertThat(doubled.size()).isEqualTo(2.0 * values.length);
        assertThat(doubled.cells()).isEqualTo(Set.copyOf(rows).size());
        assertThat(doubled.quantile(0.5)).isEqualTo((values[(values.length - 1) / 2] + values[values.length / 2]) / 2);
    }

    @Property(tries = 100, seed = "2")
    void samplingGivesDistinctRows(
            @ForAll @IntRange(min = 1, max = 50) int size, @ForAll @IntRange(max = 200) int spare, @ForAll long seed) {
        for (int[] rows :
                List.of(Sampling.simple(size + spare, size, seed), Sampling.systematic(size + spare, size, seed))) {
            assertThat(rows).hasSize(size).isSorted().doesNotHaveDuplicates();
            assertThat(rows[size - 1]).isLessThan(size + spare);
        }
    }

    @Property(tries = 200, seed = "3")
    void sharesLieInsideTheirIntervals(
            @ForAll @Size(min = 1, max = 6) List<@IntRange(min = 1, max = 40) Integer> counts) {
        assertThat(SisonGlaz.intervals(counts.stream().mapToLong(count -> count).toArray(), 0.95))
                .allSatisfy(share -> assertThat(share.estimate()).isBetween(share.low(), share.high()));
    }
}
