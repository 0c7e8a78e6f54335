package dev.greph.internal.bytes;

/**
 * Scans eight bytes at a time with ordinary arithmetic. Long stretches are first asked only whether they hold a hit at
 * all: a loop without an exit is one that the JIT of recent JDKs vectorizes, which makes it about five times as fast.
 */
final class PortableKernels implements Kernels {
    /** How far a scan goes word by word before it tries blocks, since hits often come close together. */
    private static final int NEAR = 128;

    private static final int BLOCK = 1024;

    /** So many words can be summed before a byte of the sum overflows. */
    private static final int SUMMED_BYTES = 255 * Long.BYTES;

    private static final long EVEN_BYTES = 0x00FF_00FF_00FF_00FFL;
    private static final long EACH_SHORT = 0x0001_0001_0001_0001L;

    @Override
    public int indexOf(byte[] bytes, int from, int to, byte wanted) {
        long pattern = Words.repeat(wanted);
        int at = from + Math.min(NEAR, to - from);
        int found = indexInWords(bytes, from, at, pattern);
        while (found < 0 && at < to) {
            int end = at + Math.min(BLOCK, to - at);
            found = end - at == BLOCK && !hasByte(bytes, at, end, pattern) ? -1 : indexInWords(bytes, at, end, pattern);
            at = end;
        }
        return found;
    }

    private static boolean hasByte(byte[] bytes, int from, int to, long pattern) {
        long marks = 0;
        for (int at = from; at < to - 7; at += 8) {
            long differences = Words.longAt(bytes, at) ^ pattern;
            marks |= (differences - Words.LOW_BITS) & ~differences;
        }
        return (marks & Words.HIGH_BITS) != 0;
    }

    private static int indexInWords(byte[] bytes, int from, int to, long pattern) {
        int at = from;
        for (; at < to - 7; at += 8) {
            long marks = Words.firstZero(Words.longAt(bytes, at) ^ pattern);
            if (marks != 0) {
                return at + Words.firstMarked(marks);
            }
        }
        for (; at < to; at++) {
            if (bytes[at] == (byte) pattern) {
                return at;
            }
        }
        return -1;
    }

    static int lastIndexOf(byte[] bytes, int from, int to, byte wanted) {
        long pattern = Words.repeat(wanted);
        int at = to;
        for (; at - 8 >= from; at -= 8) {
            long marks = Words.zeros(Words.longAt(bytes, at - 8) ^ pattern);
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
        int at = from;
        while (at < to - 7 && (Words.longAt(bytes, at) & Words.HIGH_BITS) == 0) {
            at += 8;
        }
        for (; at < to; at++) {
            if (bytes[at] < 0) {
                return at;
            }
        }
        return -1;
    }

    @Override
    public int count(byte[] bytes, int from, int to, byte wanted) {
        long pattern = Words.repeat(wanted);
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
            sums += Words.zeros(Words.longAt(bytes, at) ^ pattern) >>> 7;
        }
        return sums;
    }

    @Override
    public int findProbes(byte[] bytes, int from, int to, Probes probes) {
        int at = from;
        int wordsEnd = from + (Math.max(0, to - from) & -8);
        // Each stretch without a hit doubles the next, and one with a hit is quartered until it is short.
        int length = NEAR;
        boolean narrowing = false;
        while (at < wordsEnd) {
            int end = at + Math.min(length, wordsEnd - at);
            if (!hasProbes(bytes, at, end, probes)) {
                at = end;
                length = narrowing ? length : Math.min(2 * BLOCK, 2 * length);
            } else if (end - at > 8) {
                narrowing = true;
                length = Math.max(8, ((end - at) >> 2) & -8);
            } else {
                break;
            }
        }
        for (; at < to; at++) {
            if (probes.hit(bytes, at)) {
                return at;
            }
        }
        return -1;
    }

    private static boolean hasProbes(byte[] bytes, int from, int to, Probes probes) {
        int firstOffset = probes.firstOffset();
        int secondOffset = probes.secondOffset();
        int thirdOffset = probes.thirdOffset();
        long first = Words.repeat(probes.first());
        long second = Words.repeat(probes.second());
        long third = Words.repeat(probes.third());
        long compared = ~Words.repeat(probes.fold());
        long marks = 0;
        for (int at = from; at < to - 7; at += 8) {
            long differences = compared
                    & ((Words.longAt(bytes, at + firstOffset) ^ first)
                            | (Words.longAt(bytes, at + secondOffset) ^ second)
                            | (Words.longAt(bytes, at + thirdOffset) ^ third));
            marks |= (differences - Words.LOW_BITS) & ~differences;
        }
        return (marks & Words.HIGH_BITS) != 0;
    }

    @Override
    public int findFingerprint(byte[] bytes, int from, int to, Fingerprints fingerprints) {
        for (int at = from; at < to; at++) {
            if (fingerprints.buckets(bytes, at) != 0) {
                return at;
            }
        }
        return -1;
    }
}
