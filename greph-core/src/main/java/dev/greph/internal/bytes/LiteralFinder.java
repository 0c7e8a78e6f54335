package dev.greph.internal.bytes;

import java.util.ArrayList;
import java.util.List;

/** Looks for any of a set of literals, none of them empty. */
public interface LiteralFinder {
    /** Finds the first byte above 127. */
    LiteralFinder NON_ASCII = new LiteralFinder() {
        @Override
        public int find(byte[] bytes, int from, int to) {
            return ByteScans.indexOfNonAscii(bytes, from, to);
        }
    };

    /**
     * Returns the start of an occurrence within the range, or -1 if there is none. No other occurrence ends before this
     * one starts.
     */
    int find(byte[] bytes, int from, int to);

    /** Whether every result is an occurrence. If not, it may differ from one in the case of its letters. */
    default boolean isExact() {
        return true;
    }

    static LiteralFinder of(List<byte[]> literals) {
        List<Needle> needles = new ArrayList<>();
        for (byte[] literal : literals) {
            needles.add(Needle.of(literal));
        }
        return ofNeedles(needles);
    }

    static LiteralFinder ofNeedles(List<Needle> needles) {
        if (needles.size() == 1) {
            return new ProbeFinder(needles.get(0), ByteScans.KERNELS);
        }
        if (needles.size() <= FewFinder.MAX_NEEDLES) {
            return new FewFinder(needles, ByteScans.KERNELS);
        }
        int shortest = Integer.MAX_VALUE;
        for (Needle needle : needles) {
            shortest = Math.min(shortest, needle.length());
        }
        boolean few = !needles.isEmpty() && needles.size() <= TeddyFinder.MAX_NEEDLES;
        if (!needles.isEmpty() && GramFinder.suits(needles.size(), shortest) && !(few && ByteScans.VECTORIZED)) {
            return new GramFinder(needles, shortest);
        }
        return few ? new TeddyFinder(needles, shortest, ByteScans.KERNELS) : new AhoCorasick(needles);
    }
}
