package dev.greph.internal.bytes;

/**
 * The three bytes of a needle that a scan looks for.
 *
 * @param fold the bits in which a byte of the text may differ
 */
record Probes(int firstOffset, byte first, int secondOffset, byte second, int thirdOffset, byte third, byte fold) {
    private static final int TAKEN = 100;

    /** Picks rare bytes. Neighbours and equal bytes tend to come together, so they count as less rare. */
    static Probes of(Needle needle) {
        var rarities = new int[needle.length()];
        for (int i = 0; i < rarities.length; i++) {
            rarities[i] = needle.rarity(i);
        }
        int first = takeRarest(needle, rarities);
        int second = takeRarest(needle, rarities);
        int third = takeRarest(needle, rarities);
        byte fold = (byte) (needle.foldAt(first) | needle.foldAt(second) | needle.foldAt(third));
        return new Probes(
                first, needle.byteAt(first), second, needle.byteAt(second), third, needle.byteAt(third), fold);
    }

    private static int takeRarest(Needle needle, int[] rarities) {
        int best = 0;
        for (int i = 1; i < rarities.length; i++) {
            best = rarities[i] > rarities[best] ? i : best;
        }
        for (int i = 0; i < rarities.length; i++) {
            rarities[i] -= (Math.abs(i - best) == 1 ? 2 : 0) + (needle.byteAt(i) == needle.byteAt(best) ? 2 : 0);
        }
        rarities[best] -= TAKEN;
        return best;
    }

    boolean hit(byte[] bytes, int start) {
        int differences = (bytes[start + firstOffset] ^ first)
                | (bytes[start + secondOffset] ^ second)
                | (bytes[start + thirdOffset] ^ third);
        return (differences & ~fold) == 0;
    }
}
