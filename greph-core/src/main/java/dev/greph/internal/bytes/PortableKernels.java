package dev.greph.internal.bytes;

/** Scans eight bytes at a time with ordinary arithmetic, which is fast as soon as any compiler has seen it. */
final class PortableKernels implements Kernels {
    @Override
    public int indexOf(byte[] bytes, int from, int to, byte wanted) {
        long pattern = Words.repeat(wanted);
        int at = from;
        for (; at < to - 7; at += 8) {
            long marks = Words.firstZero(Words.longAt(bytes, at) ^ pattern);
            if (marks != 0) {
                return at + Words.firstMarked(marks);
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
        for (; at < to - 7; at += 8) {
            count += Long.bitCount(Words.zeros(Words.longAt(bytes, at) ^ pattern));
        }
        for (; at < to; at++) {
            count += bytes[at] == wanted ? 1 : 0;
        }
        return count;
    }

    @Override
    public int findPair(byte[] bytes, int from, int to, Probes probes) {
        int firstOffset = probes.firstOffset();
        int secondOffset = probes.secondOffset();
        long first = Words.repeat(probes.first());
        long second = Words.repeat(probes.second());
        long fold = Words.repeat(probes.fold());
        int at = from;
        for (; at < to - 7; at += 8) {
            long differences =
                    (Words.longAt(bytes, at + firstOffset) ^ first) | (Words.longAt(bytes, at + secondOffset) ^ second);
            long marks = Words.firstZero(differences & ~fold);
            if (marks != 0) {
                return at + Words.firstMarked(marks);
            }
        }
        for (; at < to; at++) {
            if (probes.hit(bytes, at)) {
                return at;
            }
        }
        return -1;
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
