package dev.greph.internal.bytes;

/**
 * The two bytes of a needle that a scan looks for.
 *
 * @param fold the bits in which a byte of the text may differ
 */
record Probes(int firstOffset, byte first, int secondOffset, byte second, byte fold) {
    /** Picks rare bytes. Neighbours and equal bytes tend to come together, so they count as less rare. */
    static Probes of(Needle needle) {
        int first = 0;
        for (int i = 1; i < needle.length(); i++) {
            first = needle.rarity(i) > needle.rarity(first) ? i : first;
        }
        int second = first;
        int best = Integer.MIN_VALUE;
        for (int i = 0; i < needle.length(); i++) {
            int rarity = needle.rarity(i)
                    - (Math.abs(i - first) == 1 ? 2 : 0)
                    - (needle.byteAt(i) == needle.byteAt(first) ? 3 : 0);
            if (i != first && rarity > best) {
                best = rarity;
                second = i;
            }
        }
        byte fold = (byte) (needle.foldAt(first) | needle.foldAt(second));
        return new Probes(first, needle.byteAt(first), second, needle.byteAt(second), fold);
    }

    boolean hit(byte[] bytes, int start) {
        return (((bytes[start + firstOffset] ^ first) | (bytes[start + secondOffset] ^ second)) & ~fold) == 0;
    }
}
