package dev.greph.internal.text.match;

import dev.greph.internal.bytes.LiteralFinder;
import dev.greph.internal.bytes.Needle;
import dev.greph.internal.bytes.WholeWordFinder;
import dev.greph.internal.text.regex.automata.InputSymbols;
import dev.greph.internal.text.regex.automata.LazyDfa;
import dev.greph.internal.text.regex.automata.Program;
import dev.greph.internal.text.regex.literal.ClassSequence;
import dev.greph.internal.text.regex.literal.LiteralSet;
import dev.greph.internal.text.regex.literal.Literals;
import dev.greph.internal.text.regex.tree.Look;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.RegexNodes;
import dev.greph.internal.text.regex.tree.RegexTraits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The prefilter and the NFAs for one pattern. A plain literal never needs the NFAs, so they are built on demand. */
final class Automata {
    /** A scan that costs more than this, as a fraction of the cost of a DFA, is not worth starting. */
    private static final double MAX_SCAN_COST = 1.0;

    /**
     * The same limit for a scan for classes. It is higher because those estimates are rough, and a matcher soon drops a
     * prefilter that skips little.
     */
    private static final double MAX_CLASS_SCAN_COST = 2.0;

    final Literals literals;
    final InputSymbols symbols;

    /** Finds a literal or a sequence of classes that every match contains. */
    final @Nullable LiteralFinder prefilter;

    /** Whether each result of the prefilter is a match, so that no automaton need confirm it. */
    final boolean prefilterDecides;

    /** The length of the pattern if it is a single literal, and otherwise 0. */
    final int literalLength;

    final RegexNode root;
    private final boolean scansForLiterals;
    private @Nullable Program forward;
    private @Nullable Program reversed;
    private @Nullable LiteralFinder prefixFinder;

    Automata(RegexNode root, RegexTraits traits, boolean nulIsEdge) {
        this.root = root;
        boolean inBytes = traits.hasBytes() || (traits.hasAsciiWordLooks() && RegexNodes.canBeEmpty(root));
        symbols = new InputSymbols(traits, inBytes, nulIsEdge);
        literals = Literals.of(root);
        LiteralSet exact = traits.hasAssertions() ? null : literals.exact();
        LiteralSet scanned = literals.cheapest();
        if (exact != null && exact.rulesOutText() && (exact.needles().size() == 1 || exact.cost() <= scanned.cost())) {
            scanned = exact;
        }
        boolean isExact = scanned.equals(exact);
        boolean scans = scanned.rulesOutText()
                && (scanned.cost() < MAX_SCAN_COST || scanned.needles().size() == 1 || scanned.isLarge());
        boolean needsNonAscii = !scans && Literals.needsNonAscii(root);
        double costToBeat = !scans ? MAX_CLASS_SCAN_COST : isExact ? 0 : scanned.cost();
        ClassSequence classes =
                needsNonAscii || costToBeat <= ClassSequence.SCAN_COST ? null : ClassSequence.rarestOf(root);
        Needle word = wholeWord(root, literals.exact());
        if (word != null) {
            prefilter = new WholeWordFinder(word);
            prefilterDecides = false;
        } else if (classes != null && classes.cost() < costToBeat) {
            prefilter = classes.finder();
            prefilterDecides = false;
        } else if (scans) {
            prefilter = LiteralFinder.ofNeedles(scanned.needles());
            prefilterDecides = isExact && prefilter.isExact();
        } else {
            prefilter = needsNonAscii ? LiteralFinder.NON_ASCII : null;
            prefilterDecides = false;
        }
        scansForLiterals = scans && word == null && (classes == null || classes.cost() >= costToBeat);
        literalLength = prefilterDecides && scanned.needles().size() == 1 ? scanned.longest() : 0;
    }

    /** Returns the literal of a pattern that is one word between word boundaries, as {@code -w} makes it; or null. */
    private static @Nullable Needle wholeWord(RegexNode root, @Nullable LiteralSet exact) {
        if (exact == null
                || exact.needles().size() != 1
                || !exact.rulesOutText()
                || !(root instanceof RegexNode.Concat)) {
            return null;
        }
        Needle word = exact.needles().get(0);
        List<RegexNode> parts = root.children();
        return isEdge(parts.get(0), Look.NO_WORD_BEFORE, word.byteAt(0))
                        && isEdge(parts.get(parts.size() - 1), Look.NO_WORD_AFTER, word.byteAt(word.length() - 1))
                ? word
                : null;
    }

    /** Whether a node forbids a word character on the far side of one of a literal's ends. */
    private static boolean isEdge(RegexNode node, Look forbidding, int outermostByte) {
        return node instanceof RegexNode.Assertion assertion
                && (assertion.look() == forbidding
                        || (assertion.look() == Look.BOUNDARY && WholeWordFinder.isWordByte(outermostByte)));
    }

    /** Returns a scan for classes, for text in which the prefilter's literal proves common; or null if there is none. */
    @Nullable
    LiteralFinder alternativePrefilter() {
        ClassSequence classes = scansForLiterals ? ClassSequence.rarestOf(root) : null;
        return classes == null || classes.cost() >= MAX_CLASS_SCAN_COST ? null : classes.finder();
    }

    synchronized Program forward() {
        if (forward == null) {
            forward = new Program(root, symbols, false);
        }
        return forward;
    }

    synchronized Program reversed() {
        if (reversed == null) {
            reversed = new Program(root, symbols, true);
        }
        return reversed;
    }

    /** Returns a way to skip to the literals that start every match, if those are rare. */
    synchronized LazyDfa.@Nullable Skipper skipper() {
        LiteralSet prefixes = literals.prefixes();
        if (!prefixes.rulesOutText() || prefixes.cost() >= MAX_SCAN_COST) {
            return null;
        }
        if (prefixFinder == null) {
            prefixFinder = LiteralFinder.ofNeedles(prefixes.needles());
        }
        LiteralFinder finder = prefixFinder;
        // Among several literals, the one found first may lie inside a longer one.
        int slack = prefixes.needles().size() == 1 ? 0 : prefixes.longest();
        return (bytes, at, to) -> {
            int found = finder.find(bytes, at, to);
            return found < 0 ? LazyDfa.NONE : Math.max(at, found - slack);
        };
    }
}
