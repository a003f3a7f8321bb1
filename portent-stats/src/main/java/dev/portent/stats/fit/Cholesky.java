package dev.portent.stats.fit;

import org.jspecify.annotations.Nullable;

/** Solves the optimiser's tiny symmetric systems, for which a matrix library's set-up costs more than the work. */
final class Cholesky {
    private Cholesky() {}

    /**
     * The x of (A + ridge diag A) x = b over the free coordinates, and zero in the others.
     *
     * @return null unless that matrix is positive definite
     */
    static double @Nullable [] solve(double[][] a, double[] b, boolean[] free, double ridge) {
        int size = b.length;
        double[][] root = new double[size][size];
        double[] x = new double[size];
        for (int i = 0; i < size; i++) {
            if (!free[i]) {
                continue;
            }
            x[i] = b[i];
            double pivot = a[i][i] * (1 + ridge);
            for (int j = 0; j < i; j++) {
                if (free[j]) {
                    double sum = a[i][j];
                    for (int k = 0; k < j; k++) {
                        sum -= root[i][k] * root[j][k];
                    }
                    root[i][j] = sum / root[j][j];
                    pivot -= root[i][j] * root[i][j];
                    x[i] -= root[i][j] * x[j];
                }
            }
            if (!(pivot > 0) || Double.isInfinite(pivot)) {
                return null;
            }
            root[i][i] = Math.sqrt(pivot);
            x[i] /= root[i][i];
        }
        for (int i = size - 1; i >= 0; i--) {
            for (int j = i + 1; j < size; j++) {
                x[i] -= root[j][i] * x[j];
            }
            x[i] = free[i] ? x[i] / root[i][i] : 0;
        }
        return x;
    }
}
