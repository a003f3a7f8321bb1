package dev.portent.stats.law;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Checks and names the parameters of a law. */
final class Parameters {
    private Parameters() {}

    static void requirePositive(double... values) {
        for (double value : values) {
            if (!(value > 0)) {
                throw new IllegalArgumentException("A scale, rate, shape or weight must be above zero: " + value);
            }
        }
    }

    static Map<String, Double> named(List<String> names, double... values) {
        Map<String, Double> named = new LinkedHashMap<>();
        for (int i = 0; i < values.length; i++) {
            named.put(names.get(i), values[i]);
        }
        return named;
    }
}
