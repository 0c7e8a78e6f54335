package dev.greph.internal.index.format;

import dev.greph.internal.bytes.Needle;

/** A trigram's key is the low seven bits of three bytes. Sharing keys makes only more files pass, and keeps tables small. */
final class Trigrams {
    static final int KEY_COUNT = 1 << 21;

    private static final int BITS = 7;
    private static final int BYTE_MASK = (1 << BITS) - 1;

    private Trigrams() {}

    /** Moves a key on by one byte. */
    static int next(int key, int added) {
        return (key << BITS | (added & BYTE_MASK)) & (KEY_COUNT - 1);
    }

    /** Keys with a line feed are left out: they are a tenth of all postings, and few patterns have one. */
    static boolean isIndexed(int key) {
        return (key & BYTE_MASK) != '\n' && ((key >> BITS) & BYTE_MASK) != '\n' && key >> (2 * BITS) != '\n';
    }

    /** Returns the keys of each way to spell the three bytes at an offset, or none if those are not indexed. */
    static int[] spellings(Needle needle, int at) {
        int[] keys = {0};
        for (int i = at; i < at + 3; i++) {
            int cases = needle.foldAt(i) == 0 ? 1 : 2;
            var longer = new int[cases * keys.length];
            for (int k = 0; k < longer.length; k++) {
                longer[k] = next(keys[k / cases], needle.byteAt(i) ^ (k % cases) * Needle.CASE_BIT);
            }
            keys = longer;
        }
        return isIndexed(keys[0]) ? keys : new int[0];
    }
}
