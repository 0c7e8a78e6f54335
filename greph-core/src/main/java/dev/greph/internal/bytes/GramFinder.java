package dev.greph.internal.bytes;

import java.util.List;

/**
 * Finds long needles by sampling. It hashes four bytes of text at each stride, and the stride is so short that one
 * sample falls wholly within any occurrence.
 */
final class GramFinder implements LiteralFinder {
    private static final int GRAM = 4;
    private static final int MAX_STRIDE = 16;
    private static final int MAX_NEEDLES = 256;
    private static final int HASH_BITS = 14;
    private static final int GOLDEN_RATIO = 0x9E37_79B1;
    private static final int CASE_BITS = 0x2020_2020;

    private final Needle[] needles;
    private final int stride;
    private final int fold;

    /**
     * A hash table with chaining. Entry {@code 1 + needle * stride + offset} stands for the four bytes at that offset of
     * that needle, and 0 ends a chain.
     */
    private final char[] firstEntries = new char[1 << HASH_BITS];

    private final char[] nextEntries;

    static boolean suits(int count, int shortest) {
        return count <= MAX_NEEDLES && shortest >= GRAM;
    }

    /** Returns how far apart the samples are for needles of this length. */
    static int strideFor(int shortest) {
        return Math.min(MAX_STRIDE, shortest - GRAM + 1);
    }

    GramFinder(List<Needle> needles, int shortest) {
        this.needles = needles.toArray(new Needle[0]);
        stride = strideFor(shortest);
        fold = anyFolds(needles) ? CASE_BITS : 0;
        nextEntries = new char[1 + needles.size() * stride];
        for (int entry = 1; entry < nextEntries.length; entry++) {
            Needle needle = this.needles[(entry - 1) / stride];
            int gram = 0;
            for (int i = 0; i < GRAM; i++) {
                gram |= (needle.byteAt((entry - 1) % stride + i) & 0xFF) << (8 * i);
            }
            nextEntries[entry] = firstEntries[hash(gram | fold)];
            firstEntries[hash(gram | fold)] = (char) entry;
        }
    }

    static boolean anyFolds(List<Needle> needles) {
        for (Needle needle : needles) {
            if (needle.ignoresCase()) {
                return true;
            }
        }
        return false;
    }

    private static int hash(int gram) {
        return (gram * GOLDEN_RATIO) >>> (Integer.SIZE - HASH_BITS);
    }

    @Override
    public int find(byte[] bytes, int from, int to) {
        int last = to - GRAM;
        for (int at = sample(bytes, from + stride - 1, last); at <= last; at = sample(bytes, at + stride, last)) {
            int found = verify(bytes, from, at, to);
            if (found >= 0) {
                return found;
            }
        }
        return -1;
    }

    /** Returns the first sampled offset whose four bytes may belong to a needle, or an offset after {@code last}. */
    private int sample(byte[] bytes, int from, int last) {
        char[] entries = firstEntries;
        int step = stride;
        int at = from;
        while (at <= last - step
                && (entries[hash(PackedBytes.intAt(bytes, at) | fold)]
                                | entries[hash(PackedBytes.intAt(bytes, at + step) | fold)])
                        == 0) {
            at += 2 * step;
        }
        return at;
    }

    private int verify(byte[] bytes, int from, int at, int to) {
        int found = -1;
        for (int entry = firstEntries[hash(PackedBytes.intAt(bytes, at) | fold)];
                entry != 0;
                entry = nextEntries[entry]) {
            int start = at - (entry - 1) % stride;
            if (start >= from
                    && (found < 0 || start < found)
                    && needles[(entry - 1) / stride].occursAt(bytes, start, to)) {
                found = start;
            }
        }
        return found;
    }
}
