package dev.greph.internal.index.format;

import dev.greph.internal.bytes.Needle;

/** A trigram's key is the low seven bits of three bytes. Sharing keys makes only more files pass, and keeps tables small. */
final class Trigrams {
    static final int KEY_COUNT = 1 << 21;

    private static final int BITS = 7;
    private static final int BYTE_MASK = (1 << BITS) - 1;

    /** The key of the chunks that have a byte above 127. It is that of three line feeds, which no trigram uses. */
    static final int NON_ASCII = key('\n', '\n', '\n');

    private Trigrams() {}

    static int key(int first, int second, int third) {
        return next(next(next(0, first), second), third);
    }

    /** Moves a key on by one byte. */
    static int next(int key, int added) {
        return (key << BITS | (added & BYTE_MASK)) & (KEY_COUNT - 1);
    }

    /**
     * Trigrams that span two lines are left out, since few patterns have one. Those that end a line are kept, so that any two
     * characters of a line start some trigram.
     */
    static boolean isIndexed(int key) {
        return ((key >> BITS) & BYTE_MASK) != '\n' && key >> (2 * BITS) != '\n';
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
        // Version 1 has no keys that end with a line feed.
        return isIndexed(keys[0]) && (keys[0] & BYTE_MASK) != '\n' ? keys : new int[0];
    }
}
