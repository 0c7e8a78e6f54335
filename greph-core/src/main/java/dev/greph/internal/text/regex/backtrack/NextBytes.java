package dev.greph.internal.text.regex.backtrack;

import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.RegexNodes;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Works out which bytes can come next where a node matches, so that the machine need not try a way that is sure to fail.
 * The sets hold byte values and {@link #END}, and are never changed once they are returned.
 */
final class NextBytes {
    /** Stands for the end of the text. */
    static final int END = 0x100;

    static final int SYMBOLS = END + 1;
    static final BitSet ANY = range(0, END);

    private static final BitSet NONE = new BitSet();
    private static final Outlook TRANSPARENT = new Outlook(NONE, ANY);
    private static final Outlook UNKNOWN = new Outlook(ANY, ANY);

    private final IdentityHashMap<RegexNode, Outlook> known = new IdentityHashMap<>();
    private final boolean seesThroughVerbs;

    /**
     * The bytes that can come next if a node consumes something or has a side effect, and those that can if it matches
     * without either.
     */
    private record Outlook(BitSet consuming, BitSet passing) {}

    /**
     * Creates the analysis.
     *
     * @param seesThroughVerbs whether to ignore that even a way which fails has an effect, if it passes a verb
     */
    NextBytes(boolean seesThroughVerbs) {
        this.seesThroughVerbs = seesThroughVerbs;
    }

    /** Returns what can be next before a node, given what can be next after it. */
    BitSet before(RegexNode node, BitSet after) {
        Outlook outlook = outlook(node);
        return union(outlook.consuming, intersection(outlook.passing, after));
    }

    private Outlook outlook(RegexNode node) {
        Outlook outlook = known.get(node);
        if (outlook == null) {
            outlook = analyse(node);
            known.put(node, outlook);
        }
        return outlook;
    }

    private Outlook analyse(RegexNode node) {
        if (CharClass.fits(node)) {
            return new Outlook(firstBytes(node), NONE);
        } else if (node instanceof RegexNode.Assertion assertion) {
            return ofAssertion(assertion);
        } else if (node instanceof RegexNode.Around around) {
            return ofAround(around);
        } else if (node instanceof RegexNode.Alternate) {
            return ofEither(node.children());
        } else if (node instanceof RegexNode.Repeat repeat) {
            Outlook body = repeat.max() == 0 ? TRANSPARENT : outlook(repeat.body());
            return repeat.min() == 0 ? new Outlook(body.consuming, ANY) : body;
        } else if (node instanceof RegexNode.Conditional conditional) {
            return hasVerbs(conditional.test()) ? UNKNOWN : ofEither(List.of(conditional.yes(), conditional.no()));
        } else if (node == RegexNode.Verb.KEEP || node == RegexNode.Verb.SEARCH_START) {
            return TRANSPARENT;
        } else if (isVerb(node)) {
            return seesThroughVerbs && node != RegexNode.Verb.ACCEPT ? TRANSPARENT : UNKNOWN;
        } else if (node instanceof RegexNode.Irregular
                && !(node instanceof RegexNode.Atomic || node instanceof RegexNode.ScriptRun)) {
            return UNKNOWN;
        }
        BitSet consuming = NONE;
        BitSet passing = ANY;
        for (int i = 0; i < node.children().size() && !passing.isEmpty(); i++) {
            Outlook item = outlook(node.children().get(i));
            consuming = union(consuming, intersection(passing, item.consuming));
            passing = intersection(passing, item.passing);
        }
        return new Outlook(consuming, passing);
    }

    private static Outlook ofAssertion(RegexNode.Assertion assertion) {
        BitSet end = range(END, END);
        return switch (assertion.look()) {
            case TEXT_END -> new Outlook(NONE, end);
            case LINE_END -> new Outlook(NONE, union(end, range('\n', '\n')));
            case CRLF_END -> new Outlook(NONE, union(end, range('\n', '\r')));
            default -> TRANSPARENT;
        };
    }

    private Outlook ofAround(RegexNode.Around around) {
        if (hasVerbs(around)) {
            return UNKNOWN;
        } else if (around.behind()) {
            return TRANSPARENT;
        } else if (!around.negated()) {
            return new Outlook(NONE, before(around.body(), ANY));
        }
        BitSet passing = range(0, END);
        if (CharClass.fits(around.body())) {
            passing.andNot(firstBytes(around.body()).get(0, 0x80));
        }
        return new Outlook(NONE, passing);
    }

    private Outlook ofEither(List<RegexNode> branches) {
        var consuming = new BitSet();
        var passing = new BitSet();
        for (RegexNode branch : branches) {
            consuming.or(outlook(branch).consuming);
            passing.or(outlook(branch).passing);
        }
        return new Outlook(consuming, passing);
    }

    /** Whether a node is one of the verbs that steer backtracking. */
    static boolean isVerb(RegexNode node) {
        return node instanceof RegexNode.Mark
                || (node instanceof RegexNode.Verb verb && verb.compareTo(RegexNode.Verb.ACCEPT) >= 0);
    }

    static boolean hasVerbs(RegexNode root) {
        for (RegexNode node : RegexNodes.flatten(root)) {
            if (isVerb(node)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the first bytes of the members of a node that matches one character or byte. */
    static BitSet firstBytes(RegexNode node) {
        CharSet set = CharClass.setOf(node);
        int lastSingle = node instanceof RegexNode.Bytes ? 0xFF : 0x7F;
        var bytes = new BitSet();
        for (int range = 0; range < set.rangeCount(); range++) {
            int first = set.first(range);
            int last = set.last(range);
            if (first <= lastSingle) {
                bytes.set(first, Math.min(last, lastSingle) + 1);
            }
            if (last > lastSingle) {
                bytes.set(leadByte(Math.max(first, 0x80)), leadByte(last) + 1);
            }
        }
        return bytes;
    }

    private static int leadByte(int wide) {
        return wide < 0x800 ? 0xC0 | wide >> 6 : wide < 0x1_0000 ? 0xE0 | wide >> 12 : 0xF0 | wide >> 18;
    }

    /** Copies a set into a table, from an offset on. */
    static void spread(BitSet symbols, boolean[] table, int offset) {
        for (int symbol = symbols.nextSetBit(0); symbol >= 0; symbol = symbols.nextSetBit(symbol + 1)) {
            table[offset + symbol] = true;
        }
    }

    private static BitSet range(int first, int last) {
        var set = new BitSet();
        set.set(first, last + 1);
        return set;
    }

    static BitSet union(BitSet first, BitSet second) {
        var set = (BitSet) first.clone();
        set.or(second);
        return set;
    }

    private static BitSet intersection(BitSet first, BitSet second) {
        var set = (BitSet) first.clone();
        set.and(second);
        return set;
    }
}
