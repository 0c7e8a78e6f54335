package dev.greph.internal.bytes;

/**
 * Scans eight bytes at a time with ordinary arithmetic. A long range is first tested only for whether it contains a hit
 * at all. That loop has no early exit, so the JIT vectorizes it, which makes it about five times as fast.
 */
final class PortableKernels implements Kernels {
    /** How far a scan goes word by word before it tries blocks, since hits often come close together. */
    private static final int NEAR = 256;

    /** The most that one call of a vectorized loop covers. */
    private static final int MAX_BLOCK = 8 << 10;

    /** Counts are summed in eight separate bytes, which could overflow after 255 words. */
    private static final int SUMMED_BYTES = 255 * Long.BYTES;

    /** Probes that compare only the top bit, and so hit any byte above 127. */
    private static final Probes NON_ASCII = new Probes(0, (byte) -1, 0, (byte) -1, 0, (byte) -1, (byte) 0x7F);

    private static final long EVEN_BYTES = 0x00FF_00FF_00FF_00FFL;
    private static final long EACH_SHORT = 0x0001_0001_0001_0001L;

    @Override
    public int indexOf(byte[] bytes, int from, int to, byte wanted) {
        int near = from + Math.min(NEAR, to - from);
        int found = indexInWords(bytes, from, near, wanted);
        // Reusing the loop that searches for needles gives the JIT one loop fewer to compile at start-up.
        return found >= 0 || near == to
                ? found
                : findProbes(bytes, near, to, new Probes(0, wanted, 0, wanted, 0, wanted, (byte) 0));
    }

    static int indexInWords(byte[] bytes, int from, int to, byte wanted) {
        long pattern = PackedBytes.repeat(wanted);
        int at = from;
        for (; at < to - 7; at += 8) {
            long marks = PackedBytes.firstZero(PackedBytes.longAt(bytes, at) ^ pattern);
            if (marks != 0) {
                return at + PackedBytes.firstMarked(marks);
            }
        }
        for (; at < to; at++) {
            if (bytes[at] == wanted) {
                return at;
            }
        }
        return -1;
    }

    static int lastIndexOf(byte[] bytes, int from, int to, byte wanted) {
        long pattern = PackedBytes.repeat(wanted);
        int at = to;
        for (; at - 8 >= from; at -= 8) {
            long marks = PackedBytes.zeros(PackedBytes.longAt(bytes, at - 8) ^ pattern);
            if (marks != 0) {
                return at - 1 - (Long.numberOfLeadingZeros(marks) >>> 3);
            }
        }
        while (--at >= from) {
            if (bytes[at] == wanted) {
                return at;
            }
        }
        return -1;
    }

    @Override
    public int indexOfNonAscii(byte[] bytes, int from, int to) {
        return findInBlocks(bytes, from, to, NON_ASCII);
    }

    @Override
    public int count(byte[] bytes, int from, int to, byte wanted) {
        long pattern = PackedBytes.repeat(wanted);
        int count = 0;
        int at = from;
        while (at < to - 7) {
            int end = at + Math.min(SUMMED_BYTES, (to - at) & -8);
            long sums = sumPerByte(bytes, at, end, pattern);
            count += (int) ((((sums & EVEN_BYTES) + ((sums >>> 8) & EVEN_BYTES)) * EACH_SHORT) >>> 48);
            at = end;
        }
        for (; at < to; at++) {
            count += bytes[at] == wanted ? 1 : 0;
        }
        return count;
    }

    private static long sumPerByte(byte[] bytes, int from, int to, long pattern) {
        long sums = 0;
        for (int at = from; at < to - 7; at += 8) {
            sums += PackedBytes.zeros(PackedBytes.longAt(bytes, at) ^ pattern) >>> 7;
        }
        return sums;
    }

    @Override
    public int findProbes(byte[] bytes, int from, int to, Probes probes) {
        return findInBlocks(bytes, from, to, probes);
    }

    @Override
    public int findRanges(byte[] bytes, int from, int to, RangeProbes probes) {
        return findInBlocks(bytes, from, to, probes);
    }

    /** A block without a hit makes the next one longer, and a block with one is quartered until it is short. */
    private static int findInBlocks(byte[] bytes, int from, int to, BlockFilter filter) {
        int at = from;
        int length = NEAR;
        int shortRange = filter.shortRange();
        int narrowingTo = from;
        while (at < to) {
            int left = to - at;
            int end = at + Math.min(length, left <= shortRange ? left : left & -8);
            boolean isShort = end - at <= shortRange;
            if (isShort) {
                int found = filter.firstHit(bytes, at, end);
                if (found >= 0) {
                    return found;
                }
            }
            if (isShort || !filter.mayHit(bytes, at, end)) {
                at = end;
                length = at < narrowingTo ? length : Math.min(MAX_BLOCK, 4 * length);
            } else {
                narrowingTo = end;
                length = Math.max(shortRange, ((end - at) >> 2) & -8);
            }
        }
        return -1;
    }
}
