package dev.greph.internal.files.glob;

import java.util.Arrays;

/**
 * A hash table from integer keys to rule numbers. A lookup may also return rules of other keys, so the caller must
 * still test each. It runs several times for every name in a walk, which is why it is not a map of lists.
 */
final class RuleTable {
    static final int END = -1;

    private static final int GOLDEN_RATIO = 0x9E37_79B1;
    private static final int MIN_BITS = 6;

    private final int[] newest;
    private final int[] older;
    private final int shift;

    /** Makes room for the numbers below {@code rules}. */
    RuleTable(int rules) {
        int bits = Math.max(MIN_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(rules) + 3);
        shift = Integer.SIZE - bits;
        newest = new int[1 << bits];
        older = new int[rules];
        Arrays.fill(newest, END);
    }

    /** Adds a rule, whose number must be higher than any before it. */
    void add(int key, int rule) {
        int slot = (key * GOLDEN_RATIO) >>> shift;
        older[rule] = newest[slot];
        newest[slot] = rule;
    }

    /** Returns the highest rule under a key, or {@link #END}. */
    int first(int key) {
        return newest[(key * GOLDEN_RATIO) >>> shift];
    }

    /** Returns the next lower rule under the same key, or {@link #END}. */
    int next(int rule) {
        return older[rule];
    }
}
