package dev.greph.internal.text.regex.automata;

import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.RegexNodes;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Spells a set of code points as alternative sequences of byte ranges. */
final class Utf8Spelling {
    private static final int[] LAST_OF_WIDTH = {0, 0x7F, 0x7FF, 0xFFFF, Character.MAX_CODE_POINT};
    private static final int BITS_PER_TAIL = 6;

    private Utf8Spelling() {}

    static RegexNode of(CharSet set) {
        List<RegexNode> branches = new ArrayList<>();
        for (int range = 0; range < set.rangeCount(); range++) {
            int first = set.first(range);
            while (first <= set.last(range)) {
                int last = endOfBlock(first, Math.min(set.last(range), LAST_OF_WIDTH[Utf8.width(first)]));
                branches.add(block(first, last));
                first = last + 1;
            }
        }
        return new RegexNode.Alternate(branches);
    }

    /** Returns the end of a block, in which leading bytes are fixed, one runs over a range, and the rest take every value. */
    private static int endOfBlock(int first, int limit) {
        int width = Utf8.width(first);
        int free = 0;
        while (free + 1 < width && (first & lowBits(free + 1)) == 0 && (first | lowBits(free + 1)) <= limit) {
            free++;
        }
        int ceiling = free + 1 == width ? limit : Math.min(limit, first | lowBits(free + 1));
        return ((ceiling + 1) & ~lowBits(free)) - 1;
    }

    private static int lowBits(int tails) {
        return (1 << (BITS_PER_TAIL * tails)) - 1;
    }

    private static RegexNode block(int first, int last) {
        byte[] low = Character.toString(first).getBytes(StandardCharsets.UTF_8);
        byte[] high = Character.toString(last).getBytes(StandardCharsets.UTF_8);
        List<RegexNode> items = new ArrayList<>();
        for (int i = 0; i < low.length; i++) {
            items.add(RegexNodes.bytes(CharSet.range(low[i] & 0xFF, high[i] & 0xFF)));
        }
        return RegexNodes.concat(items);
    }
}
