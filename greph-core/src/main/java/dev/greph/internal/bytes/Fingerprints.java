package dev.greph.internal.bytes;

import java.util.List;

/**
 * Sorts needles into eight buckets, and tells from three bytes of text which buckets may have a needle there. The
 * tables are split by nibble so that a vector shuffle can do the look-ups.
 */
final class Fingerprints {
    static final int BUCKETS = 8;
    static final int PROBES = 3;

    /** Wide enough to load as a vector of any size; only the first sixteen entries are used. */
    private static final int TABLE_SIZE = 64;

    final int[] offsets = new int[PROBES];
    final byte[][] lowNibbles = new byte[PROBES][TABLE_SIZE];
    final byte[][] highNibbles = new byte[PROBES][TABLE_SIZE];
    private final byte[] wholeBytes = new byte[PROBES << 8];

    /** Puts needle {@code i} in bucket {@code i % BUCKETS}. */
    Fingerprints(List<Needle> needles, int shortest) {
        var rarities = new int[shortest];
        for (Needle needle : needles) {
            for (int i = 0; i < shortest; i++) {
                rarities[i] += needle.rarity(i);
            }
        }
        for (int probe = 0; probe < PROBES; probe++) {
            for (int i = 0; i < shortest; i++) {
                offsets[probe] = rarities[i] > rarities[offsets[probe]] ? i : offsets[probe];
            }
            int offset = offsets[probe];
            rarities[offset] = 0;
            for (int i = 0; i < needles.size(); i++) {
                Needle needle = needles.get(i);
                admit(probe, needle.byteAt(offset) & 0xFF, i % BUCKETS);
                admit(probe, (needle.byteAt(offset) ^ needle.foldAt(offset)) & 0xFF, i % BUCKETS);
            }
            for (int value = 0; value < 256; value++) {
                wholeBytes[probe << 8 | value] =
                        (byte) (lowNibbles[probe][value & 15] & highNibbles[probe][value >> 4]);
            }
        }
    }

    private void admit(int probe, int value, int bucket) {
        lowNibbles[probe][value & 15] |= (byte) (1 << bucket);
        highNibbles[probe][value >> 4] |= (byte) (1 << bucket);
    }

    /** Returns a bit for each bucket that may have a needle starting here. */
    int buckets(byte[] bytes, int start) {
        return wholeBytes[bytes[start + offsets[0]] & 0xFF]
                & wholeBytes[0x100 | (bytes[start + offsets[1]] & 0xFF)]
                & wholeBytes[0x200 | (bytes[start + offsets[2]] & 0xFF)]
                & 0xFF;
    }
}
