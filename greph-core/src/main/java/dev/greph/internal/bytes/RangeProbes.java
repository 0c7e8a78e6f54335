package dev.greph.internal.bytes;

import java.util.List;

/** The four classes of a sequence that a scan looks for, each widened to one range of bytes. */
final class RangeProbes implements BlockFilter {
    static final int COUNT = 4;

    final int[] offsets = new int[COUNT];
    final int[] firsts = new int[COUNT];
    final int[] lasts = new int[COUNT];

    /** Whether a byte above 127 under the first probe is a hit too. */
    final boolean hitsNonAscii;

    RangeProbes(List<AsciiClass> classes, boolean hitsNonAscii) {
        this.hitsNonAscii = hitsNonAscii;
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
        }
    }

    /**
     * This ignores the top bit, so a byte above 127 can be a false positive. The loop calls no helper methods, because
     * they would keep the JIT from vectorizing it.
     */
    @Override
    public boolean mayHit(byte[] bytes, int from, int to) {
        int offset0 = offsets[0];
        int offset1 = offsets[1];
        int offset2 = offsets[2];
        int offset3 = offsets[3];
        // Adding these words sets the top bit of each ASCII byte that has reached a range, or has passed it.
        long reaching0 = PackedBytes.repeat((byte) (128 - firsts[0]));
        long reaching1 = PackedBytes.repeat((byte) (128 - firsts[1]));
        long reaching2 = PackedBytes.repeat((byte) (128 - firsts[2]));
        long reaching3 = PackedBytes.repeat((byte) (128 - firsts[3]));
        long passing0 = PackedBytes.repeat((byte) (127 - lasts[0]));
        long passing1 = PackedBytes.repeat((byte) (127 - lasts[1]));
        long passing2 = PackedBytes.repeat((byte) (127 - lasts[2]));
        long passing3 = PackedBytes.repeat((byte) (127 - lasts[3]));
        long nonAscii = hitsNonAscii ? PackedBytes.HIGH_BITS : 0;
        long marks = 0;
        for (int at = from; at < to - 7; at += 8) {
            long whole = PackedBytes.longAt(bytes, at + offset0);
            long word0 = whole & ~PackedBytes.HIGH_BITS;
            long word1 = PackedBytes.longAt(bytes, at + offset1) & ~PackedBytes.HIGH_BITS;
            long word2 = PackedBytes.longAt(bytes, at + offset2) & ~PackedBytes.HIGH_BITS;
            long word3 = PackedBytes.longAt(bytes, at + offset3) & ~PackedBytes.HIGH_BITS;
            marks |= (whole & nonAscii)
                    | (((word0 + reaching0) ^ (word0 + passing0))
                            & ((word1 + reaching1) ^ (word1 + passing1))
                            & ((word2 + reaching2) ^ (word2 + passing2))
                            & ((word3 + reaching3) ^ (word3 + passing3)));
        }
        return (marks & PackedBytes.HIGH_BITS) != 0;
    }

    @Override
    public int shortRange() {
        return Long.BYTES;
    }

    @Override
    public int firstHit(byte[] bytes, int from, int to) {
        for (int start = from; start < to; start++) {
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
