package dev.portent.stats.law;

import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;

/** A continuous probability law. Every one is immutable, and its functions take any real argument. */
public interface Law {
    double logDensity(double x);

    /** The chance of a value at or below x. */
    double distribution(double x);

    /** The chance of a value above x, accurate far into the tail. */
    double survival(double x);

    /** The inverse of {@link #distribution}, for p strictly between 0 and 1. */
    double quantile(double p);

    /** By name, in the family's order. */
    Map<String, Double> parameters();

    default double density(double x) {
        return Math.exp(logDensity(x));
    }

    default double sample(UniformRandomProvider random) {
        return quantile(Math.max(random.nextDouble(), 0x1p-54));
    }
}
