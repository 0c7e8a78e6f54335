package dev.greph.internal.text.regex.backtrack;

import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.RegexNode;
import java.util.BitSet;

/** A set of characters or of bytes, laid out for testing text against it. */
final class CharClass {
    /** A set with more ranges than this gets a bitmap, in place of a binary search. */
    private static final int MAX_SEARCHED_RANGES = 8;

    /** Whether a member can be longer than a byte. */
    final boolean isWide;

    private final boolean[] singleBytes = new boolean[0x100];
    private final CharSet set;
    private final BitSet bitmap = new BitSet(0);
    private final int bitmapEnd;

    CharClass(CharSet set, boolean ofBytes) {
        this.set = set;
        isWide = !ofBytes && !set.isAscii();
        bitmapEnd = isWide && set.rangeCount() > MAX_SEARCHED_RANGES ? 0x1_0000 : 0;
        for (int range = 0; range < set.rangeCount(); range++) {
            for (int c = set.first(range); c <= Math.min(set.last(range), ofBytes ? 0xFF : 0x7F); c++) {
                singleBytes[c] = true;
            }
            if (set.first(range) < bitmapEnd) {
                bitmap.set(set.first(range), Math.min(set.last(range) + 1, bitmapEnd));
            }
        }
    }

    /** Whether a node matches exactly one character or byte. */
    static boolean fits(RegexNode node) {
        return node instanceof RegexNode.Chars || node instanceof RegexNode.Bytes;
    }

    /** Returns the members of a node that {@link #fits}. */
    static CharSet setOf(RegexNode node) {
        return node instanceof RegexNode.Chars chars ? chars.set() : ((RegexNode.Bytes) node).set();
    }

    /** Returns the index after the member at an index, or -1 if there is none. */
    int step(byte[] text, int at, int end) {
        if (at >= end) {
            return -1;
        }
        byte first = text[at];
        return singleBytes[first & 0xFF] ? at + 1 : first < 0 && isWide ? stepWide(text, at, end) : -1;
    }

    private int stepWide(byte[] text, int at, int end) {
        int c = Utf8.at(text, at, end);
        return containsWide(c) ? at + Utf8.width(c) : -1;
    }

    private boolean containsWide(int c) {
        return c != Utf8.INVALID && (c < bitmapEnd ? bitmap.get(c) : set.contains(c));
    }

    /** Whether a member ends at an index. */
    boolean precedes(byte[] text, int from, int at) {
        if (at <= from) {
            return false;
        }
        byte last = text[at - 1];
        return singleBytes[last & 0xFF] || (last < 0 && isWide && containsWide(Utf8.before(text, from, at)));
    }

    /** Returns the index after exactly so many members, or -1 if there are fewer. */
    int skipExactly(byte[] text, int from, int end, int count) {
        int at = from;
        for (int left = count; left > 0 && at >= 0; left--) {
            at = step(text, at, end);
        }
        return at;
    }

    /** Returns the index after as many members as there are, up to a count that may be {@link RegexNode#UNBOUNDED}. */
    int skipUpTo(byte[] text, int from, int end, int count) {
        boolean[] members = singleBytes;
        int at = from;
        int limit = count < end - from ? from + count : end;
        while (true) {
            while (at < limit && members[text[at] & 0xFF]) {
                at++;
            }
            int next = at < limit && isWide && text[at] < 0 ? stepWide(text, at, end) : -1;
            if (next < 0) {
                return at;
            }
            // The limit assumed one byte per character, so extend it for a longer one.
            limit += Math.min(next - at - 1, end - limit);
            at = next;
        }
    }
}
