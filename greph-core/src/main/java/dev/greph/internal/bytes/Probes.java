package dev.greph.internal.bytes;

/**
 * The three bytes of a needle that a scan looks for.
 *
 * @param fold the bits in which a byte of the text may differ
 */
record Probes(int firstOffset, byte first, int secondOffset, byte second, int thirdOffset, byte third, byte fold)
        implements BlockFilter {
    /** Picks rare bytes. */
    static Probes of(Needle needle) {
        var frequencies = new double[needle.length()];
        for (int i = 0; i < frequencies.length; i++) {
            frequencies[i] = 1.0 / (1 << needle.rarity(i));
        }
        int first = takeRarest(needle, frequencies);
        int second = takeRarest(needle, frequencies);
        int third = takeRarest(needle, frequencies);
        byte fold = (byte) (needle.foldAt(first) | needle.foldAt(second) | needle.foldAt(third));
        return new Probes(
                first, needle.byteAt(first), second, needle.byteAt(second), third, needle.byteAt(third), fold);
    }

    /**
     * Picks the rarest byte of a needle. Equal bytes tend to occur together, so its other occurrences then count as
     * more common.
     */
    private static int takeRarest(Needle needle, double[] frequencies) {
        int best = takeRarest(frequencies);
        for (int i = 0; i < frequencies.length; i++) {
            frequencies[i] *= needle.byteAt(i) == needle.byteAt(best) ? 4 : 1;
        }
        return best;
    }

    /**
     * Returns the index of the lowest frequency, and rules it out for the next call. Text that matches at one place
     * often matches nearby too, so the frequencies there are raised.
     */
    static int takeRarest(double[] frequencies) {
        int best = 0;
        for (int i = 1; i < frequencies.length; i++) {
            best = frequencies[i] < frequencies[best] ? i : best;
        }
        for (int i = 0; i < frequencies.length; i++) {
            frequencies[i] = i == best ? Double.POSITIVE_INFINITY : frequencies[i] * (1 + 3.0 / Math.abs(i - best));
        }
        return best;
    }

    @Override
    public boolean mayHit(byte[] bytes, int from, int to) {
        long firsts = PackedBytes.repeat(first);
        long seconds = PackedBytes.repeat(second);
        long thirds = PackedBytes.repeat(third);
        long compared = ~PackedBytes.repeat(fold);
        long marks = 0;
        for (int at = from; at < to - 7; at += 8) {
            long differences = compared
                    & ((PackedBytes.longAt(bytes, at + firstOffset) ^ firsts)
                            | (PackedBytes.longAt(bytes, at + secondOffset) ^ seconds)
                            | (PackedBytes.longAt(bytes, at + thirdOffset) ^ thirds));
            marks |= (differences - PackedBytes.LOW_BITS) & ~differences;
        }
        return (marks & PackedBytes.HIGH_BITS) != 0;
    }

    @Override
    public int shortRange() {
        return 256;
    }

    @Override
    public int firstHit(byte[] bytes, int from, int to) {
        long firsts = PackedBytes.repeat(first);
        long seconds = PackedBytes.repeat(second);
        long thirds = PackedBytes.repeat(third);
        long compared = ~PackedBytes.repeat(fold);
        int start = from;
        for (; start < to - 7; start += 8) {
            long marks = PackedBytes.firstZero(compared
                    & ((PackedBytes.longAt(bytes, start + firstOffset) ^ firsts)
                            | (PackedBytes.longAt(bytes, start + secondOffset) ^ seconds)
                            | (PackedBytes.longAt(bytes, start + thirdOffset) ^ thirds)));
            if (marks != 0) {
                return start + PackedBytes.firstMarked(marks);
            }
        }
        for (; start < to; start++) {
            int differences = (bytes[start + firstOffset] ^ first)
                    | (bytes[start + secondOffset] ^ second)
                    | (bytes[start + thirdOffset] ^ third);
            if ((differences & ~fold) == 0) {
                return start;
            }
        }
        return -1;
    }
}
