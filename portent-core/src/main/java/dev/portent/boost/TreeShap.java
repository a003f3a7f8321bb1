package dev.portent.boost;

import java.util.Arrays;

/**
 * Exact path-dependent SHAP values of one tree (Lundberg and others, 2020). As in Fast TreeSHAP v2 (Yang, 2021), what a
 * leaf gives each column on its path depends only on which of those columns' conditions the row fails, so it is
 * computed once for each such pattern, when first needed.
 */
final class TreeShap {
    /** {@code WEIGHTS[n][s]} is Shapley's weight of a coalition of s among n players: s! (n - s - 1)! / n!. */
    private static final double[][] WEIGHTS = weights();

    private final Tree tree;

    /** For each node, the distinct columns tested on the way to it, and the training share that passed each. */
    private final int[][] columns;

    private final double[][] shares;

    /** For each split, its column's bit in the patterns of the nodes below. */
    private final int[] bits;

    private final int[] splits;
    private final int[] leaves;

    /** By leaf and pattern, the amount for each of the leaf's columns. */
    private final float[][][] amounts;

    /** For each node, the pattern of the row in hand. */
    private final int[] failed;

    TreeShap(Tree tree) {
        this.tree = tree;
        int size = tree.size();
        columns = new int[size][];
        shares = new double[size][];
        bits = new int[size];
        failed = new int[size];
        amounts = new float[size][][];
        splits = new int[size / 2];
        leaves = new int[size - splits.length];
        columns[0] = new int[0];
        shares[0] = new double[0];
        int split = 0;
        for (int node = 0; node < size; node++) {
            if (tree.isLeaf(node)) {
                leaves[node - split] = node;
                amounts[node] = new float[1 << columns[node].length][];
            } else {
                splits[split++] = node;
                extendPaths(node);
            }
        }
    }

    private void extendPaths(int node) {
        int known = columns[node].length;
        int slot = 0;
        while (slot < known && columns[node][slot] != tree.column()[node]) {
            slot++;
        }
        bits[node] = 1 << slot;
        int[] path = Arrays.copyOf(columns[node], Math.max(known, slot + 1));
        path[slot] = tree.column()[node];
        for (int child = tree.left()[node]; child <= tree.left()[node] + 1; child++) {
            columns[child] = path;
            shares[child] = Arrays.copyOf(shares[node], path.length);
            shares[child][slot] = (slot < known ? shares[node][slot] : 1) * tree.share(node, child);
        }
    }

    /** Adds the tree's SHAP values for a row to the sums of its columns. */
    void addTo(float[] sums, float[] row) {
        int[] left = tree.left();
        for (int node : splits) {
            int side = tree.side(node, row);
            failed[left[node]] = failed[node] | (bits[node] & -side);
            failed[left[node] + 1] = failed[node] | (bits[node] & (side - 1));
        }
        for (int leaf : leaves) {
            float[] amount = amounts[leaf][failed[leaf]];
            if (amount == null) {
                amount = amounts(leaf, failed[leaf]);
                amounts[leaf][failed[leaf]] = amount;
            }
            int[] path = columns[leaf];
            for (int slot = 0; slot < path.length; slot++) {
                sums[path[slot]] += amount[slot];
            }
        }
    }

    private float[] amounts(int leaf, int pattern) {
        double[] share = shares[leaf];
        int players = share.length;
        float[] amount = new float[players];
        double[] bySize = new double[players];
        for (int player = 0; player < players; player++) {
            // The chance of reaching the leaf, summed over the other players' coalitions of each size.
            bySize[0] = 1;
            int largest = 0;
            for (int other = 0; other < players; other++) {
                if (other != player) {
                    int passes = ~pattern >> other & 1;
                    bySize[++largest] = 0;
                    for (int size = largest; size > 0; size--) {
                        bySize[size] = bySize[size] * share[other] + bySize[size - 1] * passes;
                    }
                    bySize[0] *= share[other];
                }
            }
            double weighted = 0;
            for (int size = 0; size < players; size++) {
                weighted += WEIGHTS[players][size] * bySize[size];
            }
            amount[player] = (float) (tree.value()[leaf] * ((~pattern >> player & 1) - share[player]) * weighted);
        }
        return amount;
    }

    private static double[][] weights() {
        double[][] weights = new double[Settings.MAX_DEPTH + 1][Settings.MAX_DEPTH];
        for (int players = 1; players < weights.length; players++) {
            weights[players][0] = 1.0 / players;
            for (int size = 1; size < players; size++) {
                weights[players][size] = weights[players][size - 1] * size / (players - size);
            }
        }
        return weights;
    }
}
