package dev.greph.internal.bytes;

import java.util.List;

/**
 * Finds a handful of needles by scanning each chunk of text once per needle, while the chunk is still in the CPU's L1
 * cache.
 */
final class FewFinder implements LiteralFinder {
    private static final int FIRST_STRETCH = 256;
    private static final int MAX_STRETCH = 16 << 10;

    private final ProbeFinder[] finders;

    FewFinder(List<Needle> needles, Kernels kernels) {
        finders = new ProbeFinder[needles.size()];
        for (int i = 0; i < finders.length; i++) {
            finders[i] = new ProbeFinder(needles.get(i), kernels);
        }
    }

    @Override
    public int find(byte[] bytes, int from, int to) {
        int at = from;
        for (int stretch = FIRST_STRETCH; at < to; stretch = Math.min(MAX_STRETCH, 4 * stretch)) {
            int end = at + Math.min(stretch, to - at);
            int first = end;
            for (ProbeFinder finder : finders) {
                int found = finder.findStartingBefore(bytes, at, first, to);
                first = found < 0 ? first : found;
            }
            if (first < end) {
                return first;
            }
            at = end;
        }
        return -1;
    }
}
