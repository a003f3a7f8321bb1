package dev.portent.stats.law;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.portent.stats.sample.Sample;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.statistics.distribution.CauchyDistribution;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.ExponentialDistribution;
import org.apache.commons.statistics.distribution.LogNormalDistribution;
import org.apache.commons.statistics.distribution.ParetoDistribution;
import org.apache.commons.statistics.distribution.WeibullDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What every law promises. A new law needs one line in {@link #families}. */
class LawContractTest {
    private static final double[] SHARES = {1e-6, 0.01, 0.2, 0.5, 0.8, 0.99, 1 - 1e-6};

    record Case(Family family, double... parameters) {}

    static Stream<Case> families() {
        return Stream.of(
                new Case(Pareto.FAMILY, 0.5, 2),
                new Case(LogNormal.FAMILY, 2, 1.2),
                new Case(LogLogistic.FAMILY, 1.6, 7),
                new Case(ShiftedLogLogistic.FAMILY, 1.5, -2, 10),
                new Case(Gev.FAMILY, 0.8, 4, 5),
                new Case(Gev.FAMILY, 0, 4, 5),
                new Case(Gev.FAMILY, -0.3, 4, 5),
                new Case(GeneralizedPareto.FAMILY, 0.7, 1, 6),
                new Case(GeneralizedPareto.FAMILY, 0, 1, 6),
                new Case(GeneralizedPareto.FAMILY, -0.3, 1, 6),
                new Case(Cauchy.FAMILY, 6, 3),
                new Case(Weibull.FAMILY, 0.7, 13),
                new Case(Exponential.FAMILY, 0.05),
                new Case(MixtureFamily.hyperexponential(3), 5, 2, 0.2, 0.02, 0.001),
                new Case(MixtureFamily.hyperlogLogistic(2), 2.5, 2.5, 6, 2, 180));
    }

    static Stream<Law> laws() {
        return Stream.concat(
                families().map(each -> each.family.law(each.parameters)),
                Stream.of(
                        new PowerLaw(2.5, 3, Double.POSITIVE_INFINITY),
                        new PowerLaw(1, 1, 54),
                        new PowerLaw(0.4, 1, 54)));
    }

    static Stream<Arguments> libraryLaws() {
        return Stream.of(
                Arguments.of(new Pareto(0.5, 2), ParetoDistribution.of(2, 0.5)),
                Arguments.of(new LogNormal(2, 1.2), LogNormalDistribution.of(2, 1.2)),
                Arguments.of(new Cauchy(6, 3), CauchyDistribution.of(6, 3)),
                Arguments.of(new Weibull(0.7, 13), WeibullDistribution.of(0.7, 13)),
                Arguments.of(new Exponential(0.05), ExponentialDistribution.of(20)));
    }

    @ParameterizedTest
    @MethodSource("laws")
    void quantileInvertsDistributionAndSurvival(Law law) {
        for (double p : SHARES) {
            assertThat(law.distribution(law.quantile(p))).isCloseTo(p, withinPercentage(1e-4));
            assertThat(law.survival(law.quantile(p))).isCloseTo(1 - p, withinPercentage(1e-4));
        }
    }

    @ParameterizedTest
    @MethodSource("laws")
    void densityIsTheSlopeOfTheDistribution(Law law) {
        for (double p : new double[] {0.01, 0.3, 0.7, 0.99}) {
            double width = law.quantile(p + 1e-6) - law.quantile(p - 1e-6);
            assertThat(law.density(law.quantile(p))).isCloseTo(2e-6 / width, withinPercentage(1e-3));
        }
    }

    @ParameterizedTest
    @MethodSource("laws")
    void isDefinedFarOutsideItsSupport(Law law) {
        assertThat(law.distribution(-1e100)).isBetween(0.0, 1e-20);
        assertThat(law.survival(1e100)).isBetween(0.0, 1e-20);
        assertThat(law.density(-1e100)).isBetween(0.0, 1e-20);
        assertThat(law.density(1e100)).isBetween(0.0, 1e-20);
    }

    @ParameterizedTest
    @MethodSource("laws")
    void samplesFollowIt(Law law) {
        UniformRandomProvider random = new SplitMix64(1L);
        double[] values = DoubleStream.generate(() -> law.sample(random))
                .limit(5000)
                .sorted()
                .toArray();
        for (int i = 250; i < values.length; i += 500) {
            assertThat(law.distribution(values[i])).isCloseTo((double) i / values.length, within(0.025));
        }
    }

    @ParameterizedTest
    @MethodSource("families")
    void derivativesMatchDifferences(Case each) {
        SmoothLaw law = each.family.law(each.parameters);
        Range[] ranges = each.family.ranges(Sample.of(1, 2, 3), each.parameters);
        double[] ofHazard = new double[law.dimension()];
        double[] ofDensity = new double[law.dimension()];
        for (double p : new double[] {0.05, 0.6, 0.99}) {
            double x = law.quantile(p);
            law.cumulativeHazard(x, ofHazard, 0);
            law.logDensity(x, ofDensity, 0);
            for (int i = 0; i < ranges.length; i++) {
                Law up = nudged(each, i, ranges[i], 1e-6);
                Law down = nudged(each, i, ranges[i], -1e-6);
                assertThat(ofHazard[i]).isCloseTo(Math.log(down.survival(x) / up.survival(x)) / 2e-6, within(1e-5));
                assertThat(ofDensity[i]).isCloseTo((up.logDensity(x) - down.logDensity(x)) / 2e-6, within(1e-5));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("families")
    void isRebuiltFromItsNamedParameters(Case each) {
        SmoothLaw law = each.family.law(each.parameters);
        assertThat(each.family.law(law.parameters()).quantile(0.9))
                .isCloseTo(law.quantile(0.9), withinPercentage(1e-8));
    }

    @ParameterizedTest
    @MethodSource("libraryLaws")
    void agreesWithCommonsStatistics(Law law, ContinuousDistribution library) {
        for (double p : SHARES) {
            double x = library.inverseCumulativeProbability(p);
            assertThat(law.logDensity(x)).isCloseTo(library.logDensity(x), within(1e-9));
            assertThat(law.survival(x)).isCloseTo(library.survivalProbability(x), withinPercentage(1e-6));
        }
    }

    @Test
    void refusesAScaleThatIsNotPositive() {
        assertThatThrownBy(() -> new Gev(0, 0, 0)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> new PowerLaw(1, 1, Double.POSITIVE_INFINITY))
                .isInstanceOf(IllegalArgumentException.class);
    }

    private static Law nudged(Case each, int i, Range range, double step) {
        double[] moved = each.parameters.clone();
        moved[i] = range.positive() ? moved[i] * Math.exp(step) : moved[i] + step;
        return each.family.law(moved);
    }
}
