package dev.greph.internal.bytes;

import java.util.List;

/**
 * Does the job of a {@link ClassSequenceFinder} faster, by scanning for the four rarest classes. Where those
 * prove common in the text, it hands the rest of the range to that finder.
 */
final class ClassProbeFinder implements LiteralFinder {
    /** A false positive costs about as much as scanning this many bytes with shift-or. */
    private static final int FALSE_HIT_COST = 96;

    private static final int FREE_FALSE_HITS = 4;

    private final AsciiClass[] classes;
    private final boolean stopsAtNonAscii;
    private final RangeProbes probes;
    private final Kernels kernels;
    private final ClassSequenceFinder fallback;

    ClassProbeFinder(List<AsciiClass> classes, boolean stopsAtNonAscii, Kernels kernels) {
        this.classes = classes.toArray(new AsciiClass[0]);
        this.stopsAtNonAscii = stopsAtNonAscii;
        this.kernels = kernels;
        probes = new RangeProbes(classes, stopsAtNonAscii);
        fallback = new ClassSequenceFinder(classes, stopsAtNonAscii);
    }

    @Override
    public int find(byte[] bytes, int from, int to) {
        int startsEnd = to - classes.length + 1;
        // The scan sees a byte above 127 only under its first probe, which misses both ends of the range.
        int probe = probes.offsets[0];
        if (startsEnd <= from || (stopsAtNonAscii && kernels.indexOfNonAscii(bytes, from, from + probe) >= 0)) {
            return fallback.find(bytes, from, to);
        }
        int at = from;
        for (int misses = -FREE_FALSE_HITS; misses <= (at - from) / FALSE_HIT_COST; misses++) {
            int start = kernels.findRanges(bytes, at, startsEnd, probes);
            if (start < 0) {
                return stopsAtNonAscii ? kernels.indexOfNonAscii(bytes, startsEnd, to) : -1;
            } else if (stopsAtNonAscii && bytes[start + probe] < 0) {
                return start + probe;
            } else if (occursAt(bytes, start)) {
                return start + classes.length - 1;
            }
            at = start + 1;
        }
        return fallback.find(bytes, at, to);
    }

    private boolean occursAt(byte[] bytes, int start) {
        for (int i = 0; i < classes.length; i++) {
            if (!classes[i].contains(bytes[start + i])) {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean isExact() {
        return false;
    }
}
