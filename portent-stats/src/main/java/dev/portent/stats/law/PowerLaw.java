package dev.portent.stats.law;

import java.util.List;
import java.util.Map;

/** Density in proportion to x^-alpha from {@code xmin} to {@code cutoff}, which may be infinite if alpha is above 1. */
public record PowerLaw(double alpha, double xmin, double cutoff) implements Law {
    public PowerLaw {
        Parameters.requirePositive(xmin, cutoff - xmin, Double.isInfinite(cutoff) ? alpha - 1 : 1);
    }

    @Override
    public double logDensity(double x) {
        return x < xmin || x > cutoff
                ? Double.NEGATIVE_INFINITY
                : -alpha * Math.log(x / xmin) - Math.log(xmin * area(xmin, cutoff));
    }

    @Override
    public double distribution(double x) {
        return x <= xmin ? 0 : x >= cutoff ? 1 : area(xmin, x) / area(xmin, cutoff);
    }

    @Override
    public double survival(double x) {
        return x <= xmin ? 1 : x >= cutoff ? 0 : area(x, cutoff) / area(xmin, cutoff);
    }

    @Override
    public double quantile(double p) {
        double area = p * area(xmin, cutoff);
        return xmin * Math.exp(alpha == 1 ? area : Math.log1p((1 - alpha) * area) / (1 - alpha));
    }

    @Override
    public Map<String, Double> parameters() {
        return Parameters.named(List.of("alpha", "xmin", "cutoff"), alpha, xmin, cutoff);
    }

    /** The integral of y^-alpha, with y = x / xmin. */
    private double area(double from, double to) {
        return Math.pow(from / xmin, 1 - alpha) * TailIndex.standard(1 - alpha, Math.log(to / from));
    }
}
