package dev.greph.internal.bytes;

import java.util.Arrays;
import java.util.List;

/**
 * Does the job of a {@link ClassSequenceFinder} faster for a run of one class, such as {@code [0-9a-f]{12}}. Four
 * probes would give many false positives for such a run, so this tests every byte and looks for consecutive ones in the
 * resulting bit mask.
 */
final class ClassRunFinder implements LiteralFinder {
    /** The most byte ranges that a class may have. Four are enough for the ASCII word characters. */
    static final int RANGES = 4;

    /** A run and the vector in which it ends must fit in the bits of a {@code long}. */
    static final int MAX_LENGTH = 32;

    final int length;
    final boolean stopsAtNonAscii;

    /** The first byte of each range. A class with fewer than {@link #RANGES} ranges repeats its last one. */
    final byte[] firsts = new byte[RANGES];

    final byte[] lasts = new byte[RANGES];

    private final AsciiClass members;
    private final Kernels kernels;
    private final int shift0;
    private final int shift1;
    private final int shift2;
    private final int shift3;
    private final int shift4;

    static boolean suits(List<AsciiClass> classes) {
        AsciiClass first = classes.get(0);
        for (AsciiClass other : classes) {
            if (other.low() != first.low() || other.high() != first.high()) {
                return false;
            }
        }
        return classes.size() <= MAX_LENGTH && first.size() > 0 && first.rangeCount() <= RANGES;
    }

    ClassRunFinder(List<AsciiClass> classes, boolean stopsAtNonAscii, Kernels kernels) {
        this.stopsAtNonAscii = stopsAtNonAscii;
        this.kernels = kernels;
        length = classes.size();
        members = classes.get(0);
        shift0 = shiftAt(0);
        shift1 = shiftAt(1);
        shift2 = shiftAt(2);
        shift3 = shiftAt(3);
        shift4 = shiftAt(4);
        int range = -1;
        for (int value = 0; value < AsciiClass.LIMIT; value++) {
            if (members.contains(value)) {
                if (!members.contains(value - 1)) {
                    Arrays.fill(firsts, ++range, RANGES, (byte) value);
                }
                Arrays.fill(lasts, range, RANGES, (byte) value);
            }
        }
    }

    @Override
    public int find(byte[] bytes, int from, int to) {
        return kernels.findRun(bytes, from, to, this);
    }

    /** Returns the bits that are set, and have enough set bits just below them to make a run. */
    long endsOfRuns(long bits) {
        long ends = bits & bits << shift0;
        ends &= ends << shift1;
        ends &= ends << shift2;
        ends &= ends << shift3;
        return ends & ends << shift4;
    }

    /** Each step doubles the length of the runs that are marked, until that is the length wanted. */
    private int shiftAt(int step) {
        int marked = Math.min(length, 1 << step);
        return Math.min(marked, length - marked);
    }

    int findBytewise(byte[] bytes, int from, int to) {
        int run = 0;
        for (int at = from; at < to; at++) {
            run = members.contains(bytes[at]) ? run + 1 : 0;
            if (run == length || (stopsAtNonAscii && bytes[at] < 0)) {
                return at;
            }
        }
        return -1;
    }

    @Override
    public boolean isExact() {
        return false;
    }
}
