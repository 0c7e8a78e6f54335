package dev.greph.internal.bytes;

import java.util.List;

/**
 * Four offsets that lie within every needle of a set, each with a table from a byte to the buckets of needles that may
 * have it there. A bucket is one bit of an entry.
 */
final class TableProbes {
    static final int COUNT = 4;
    static final int BUCKETS = Byte.SIZE;

    final int[] offsets = new int[COUNT];

    /** The tables are indexed by the low bits of a byte, so a lookup can give false positives. */
    final byte[][] tables = new byte[COUNT][];

    private final int indexMask;

    /** Needle {@code n} goes into bucket {@code n % BUCKETS}. The number of entries is a power of two. */
    TableProbes(List<Needle> needles, int entries) {
        indexMask = entries - 1;
        var frequencies = new double[Needle.shortestOf(needles)];
        for (Needle needle : needles) {
            for (int i = 0; i < frequencies.length; i++) {
                frequencies[i] += 1.0 / (1 << needle.rarity(i));
            }
        }
        for (int probe = 0; probe < COUNT; probe++) {
            int offset = Probes.takeRarest(frequencies);
            var table = new byte[entries];
            for (int n = 0; n < needles.size(); n++) {
                byte value = needles.get(n).byteAt(offset);
                byte bucket = (byte) (1 << (n % BUCKETS));
                table[value & indexMask] |= bucket;
                table[(value ^ needles.get(n).foldAt(offset)) & indexMask] |= bucket;
            }
            offsets[probe] = offset;
            tables[probe] = table;
        }
    }

    /** Returns a bit for each bucket that all probes admit at a start. */
    int bucketsAt(byte[] bytes, int start) {
        return 0xFF
                & tables[0][bytes[start + offsets[0]] & indexMask]
                & tables[1][bytes[start + offsets[1]] & indexMask]
                & tables[2][bytes[start + offsets[2]] & indexMask]
                & tables[3][bytes[start + offsets[3]] & indexMask];
    }

    /** Returns the first start in the range that has a bucket, or -1. */
    int firstHit(byte[] bytes, int from, int to) {
        for (int start = from; start < to; start++) {
            if (bucketsAt(bytes, start) != 0) {
                return start;
            }
        }
        return -1;
    }
}
