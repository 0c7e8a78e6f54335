package dev.greph.internal.bytes;

import java.util.List;

/** Finds one needle where no ASCII letter, digit or underscore touches it. Most hits of a short word lie inside longer ones. */
public final class WholeWordFinder implements LiteralFinder {
    private final LiteralFinder finder;
    private final int length;

    public WholeWordFinder(Needle needle) {
        finder = LiteralFinder.ofNeedles(List.of(needle));
        length = needle.length();
    }

    public static boolean isWordByte(int value) {
        return (char) ((value | Needle.CASE_BIT) - 'a') <= 'z' - 'a' || (char) (value - '0') <= 9 || value == '_';
    }

    @Override
    public int find(byte[] bytes, int from, int to) {
        int at = finder.find(bytes, from, to);
        while (at >= 0
                && ((at > from && isWordByte(bytes[at - 1])) || (at + length < to && isWordByte(bytes[at + length])))) {
            at = finder.find(bytes, at + 1, to);
        }
        return at;
    }

    /**
     * The results are only candidates, because a non-ASCII letter, or a letter outside the range, may be next to the
     * needle.
     */
    @Override
    public boolean isExact() {
        return false;
    }
}
