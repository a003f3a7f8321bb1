package dev.portent.history;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A way to group CVEs, so that what happened to a group's earlier members informs the next. */
public enum Facet {
    VENDOR,
    PRODUCT,
    /** A word of the vendor's or product's name or a proper noun in the text, which bridges spellings. */
    NAME,
    WEAKNESS,
    /** The site of a reference, which stands in for who found or published the flaw. */
    HOST,
    VENDOR_WEAKNESS,
    HOST_WEAKNESS,
    /** Neighbouring ids, which share a numbering authority. */
    ID_BLOCK,
    /** Adjacent ids, which often share an advisory. */
    ADVISORY,
    PARENT_WEAKNESS,
    ATTACK_PATTERN,
    TECHNIQUE;

    public static final List<Facet> ALL = List.of(values());

    private static final int[] NO_KEYS = {};

    public int key(int value) {
        return Words.join(ordinal(), value);
    }

    /** The keys of the first distinct values. A stream's own {@code distinct} would box each one into a set. */
    int[] keys(int most, IntStream values) {
        int[] keys = values.map(this::key).toArray();
        int kept = 0;
        for (int next = 0; next < keys.length && kept < most; next++) {
            keys[kept] = keys[next];
            int first = 0;
            while (keys[first] != keys[kept]) {
                first++;
            }
            kept += first == kept ? 1 : 0;
        }
        return kept == 0 ? NO_KEYS : Arrays.copyOf(keys, kept);
    }
}
