package dev.greph.internal.bytes;

import java.util.List;

/**
 * Searches bytes for any of a set of non-empty literals, or for something equally cheap, such as a sequence of byte
 * classes.
 */
public interface LiteralFinder {
    /** Finds the first byte above 127. */
    LiteralFinder NON_ASCII = new LiteralFinder() {
        @Override
        public int find(byte[] bytes, int from, int to) {
            return ByteScans.indexOfNonAscii(bytes, from, to);
        }
    };

    /**
     * Returns the start of an occurrence within the range, or -1 if there is none. No other occurrence ends before the
     * index returned.
     */
    int find(byte[] bytes, int from, int to);

    /**
     * Whether every result is the start of an occurrence. If not, a result is only a candidate that the caller must
     * verify.
     */
    default boolean isExact() {
        return true;
    }

    static LiteralFinder ofNeedles(List<Needle> needles) {
        return FinderChoice.fastestFor(needles);
    }

    /**
     * Returns an inexact finder for consecutive bytes of these classes. Its results lie within an occurrence.
     *
     * @param stopsAtNonAscii whether any byte above 127 is a result too
     */
    static LiteralFinder ofClasses(List<AsciiClass> classes, boolean stopsAtNonAscii) {
        return FinderChoice.fastestFor(classes, stopsAtNonAscii);
    }
}
