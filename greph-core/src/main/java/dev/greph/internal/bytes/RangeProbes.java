package dev.greph.internal.bytes;

import java.util.List;

/** The four classes of a sequence that a scan looks for, each widened to one range of bytes. */
final class RangeProbes implements BlockFilter {
    static final int COUNT = 4;

    final int[] offsets = new int[COUNT];
    final int[] firsts = new int[COUNT];
    final int[] lasts = new int[COUNT];

    // Adding these words sets the top bit of each ASCII byte that has reached a range, or has passed it.
    private final long[] reachingFirst = new long[COUNT];
    private final long[] passingLast = new long[COUNT];

    /** Whether a byte above 127 under the first probe is a hit too. */
    final boolean hitsNonAscii;

    private final long nonAsciiMarks;

    RangeProbes(List<AsciiClass> classes, boolean hitsNonAscii) {
        this.hitsNonAscii = hitsNonAscii;
        nonAsciiMarks = hitsNonAscii ? Words.HIGH_BITS : 0;
        var frequencies = new double[classes.size()];
        for (int i = 0; i < frequencies.length; i++) {
            frequencies[i] = classes.get(i).withoutGaps().frequency();
        }
        for (int probe = 0; probe < COUNT; probe++) {
            offsets[probe] = Probes.takeRarest(frequencies);
            AsciiClass members = classes.get(offsets[probe]);
            // An empty class becomes the range of the last ASCII byte alone, which only admits too much.
            firsts[probe] = Math.min(members.first(), AsciiClass.LIMIT - 1);
            lasts[probe] = Math.max(members.last(), firsts[probe]);
            reachingFirst[probe] = Words.repeat((byte) (128 - firsts[probe]));
            passingLast[probe] = Words.repeat((byte) (127 - lasts[probe]));
        }
    }

    /** Marks which of eight places pass. A byte above 127 loses its top bit here, and so may seem to be in range. */
    private long marksAt(byte[] bytes, int at) {
        long whole = Words.longAt(bytes, at + offsets[0]);
        long inRange = inRange(0, whole)
                & inRange(1, Words.longAt(bytes, at + offsets[1]))
                & inRange(2, Words.longAt(bytes, at + offsets[2]))
                & inRange(3, Words.longAt(bytes, at + offsets[3]));
        return inRange | (whole & nonAsciiMarks);
    }

    private long inRange(int probe, long word) {
        long ascii = word & ~Words.HIGH_BITS;
        return (ascii + reachingFirst[probe]) ^ (ascii + passingLast[probe]);
    }

    @Override
    public boolean mayHit(byte[] bytes, int from, int to) {
        long marks = 0;
        for (int at = from; at < to - 7; at += 8) {
            marks |= marksAt(bytes, at);
        }
        return (marks & Words.HIGH_BITS) != 0;
    }

    @Override
    public int firstHit(byte[] bytes, int from, int to) {
        int start = from;
        for (; start < to - 7; start += 8) {
            long marks = marksAt(bytes, start) & Words.HIGH_BITS;
            if (marks != 0) {
                return start + Words.firstMarked(marks);
            }
        }
        for (; start < to; start++) {
            int outside = 0;
            for (int probe = 0; probe < COUNT; probe++) {
                int value = bytes[start + offsets[probe]];
                outside |= (value - firsts[probe]) | (lasts[probe] - value);
            }
            if (outside >= 0 || (hitsNonAscii && bytes[start + offsets[0]] < 0)) {
                return start;
            }
        }
        return -1;
    }
}
