package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.pattern.Metavariable.isWordPart;
import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.Continuation;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Matches a node that has the same tokens as the pattern, where each metavariable stands for one child of the node.
 *
 * <p>This needs no parse of the pattern, so it covers the readings that {@link ReadingSearch} does not find. That search
 * stops at the likeliest meaning of each metavariable, since there are too many combinations to try.
 */
final class VerbatimMatcher {
    private static final int MISMATCH = -1;

    /** No text has more nested nodes than this for each of its bytes. Stopping there keeps the time for a long chain linear. */
    private static final int MAX_NODES_PER_BYTE = 8;

    /** The kinds of node that may match. */
    final BitSet kinds;

    private final byte[] pattern;
    private final List<Placeholder> holes;

    /** The offsets of the tokens that no reading has as a name, and that the code therefore must not have as one. */
    private final BitSet keywords;

    private final boolean indentationCounts;
    private final boolean startsWithHole;
    private final boolean endsWithHole;

    /** If the pattern starts with a metavariable and then a token, the token's first byte; otherwise 0. */
    private final byte afterFirstHole;

    /** The metavariables must all stand for one node. */
    VerbatimMatcher(Grammar grammar, byte[] pattern, List<Placeholder> holes, BitSet kinds, BitSet keywords) {
        this.keywords = keywords;
        this.kinds = kinds;
        this.pattern = pattern;
        this.holes = holes;
        startsWithHole = !holes.isEmpty() && holes.get(0).start() == 0;
        endsWithHole = !holes.isEmpty() && holes.get(holes.size() - 1).end() == pattern.length;
        int next = startsWithHole ? Trial.skipBlanks(pattern, holes.get(0).end(), pattern.length) : pattern.length;
        afterFirstHole =
                next == pattern.length || (holes.size() > 1 && holes.get(1).start() == next) ? 0 : pattern[next];
        indentationCounts = !grammar.facts.get(TextFact.BEFORE_INDENTED_CODE).isEmpty();
    }

    /** Whether a node has the pattern's tokens, whatever the metavariables are bound to. */
    boolean fits(FlatTree tree, int node) {
        return node > 0
                && kinds.get(tree.kind(node))
                && tree.firstChild(node) != NONE
                && hasSameEnds(tree, node)
                && (afterFirstHole == 0 || mayContinueAlike(tree, node))
                && compare(tree, node, null);
    }

    /** A quick test of the first and the last byte, which rules out nearly every node. */
    private boolean hasSameEnds(FlatTree tree, int node) {
        byte[] code = tree.source.bytes();
        int start = tree.start(node);
        int end = tree.end(node);
        return start < end
                && (startsWithHole || code[start] == pattern[0] || Character.isWhitespace(code[start]))
                && (endsWithHole
                        || code[end - 1] == pattern[pattern.length - 1]
                        || Character.isWhitespace(code[end - 1]));
    }

    /** The same test for the byte after the node's first child, which a comment or an empty child would hide. */
    private boolean mayContinueAlike(FlatTree tree, int node) {
        byte[] code = tree.source.bytes();
        int first = node + 1;
        int next = Trial.skipBlanks(code, tree.end(first), tree.end(node));
        int second = tree.after(first);
        return (next < tree.end(node) && code[next] == afterFirstHole)
                || tree.isExtra(first)
                || Trial.skipBlanks(code, tree.start(first), tree.end(first)) == tree.end(first)
                || (second < tree.after(node) && (tree.isExtra(second) || tree.start(second) != next));
    }

    /** Binds the metavariables to the children of a node that {@link #fits}. */
    boolean matches(int node, Bindings bindings, Continuation rest) {
        int mark = bindings.mark();
        // A template is fitted to the pattern's readings, and this node is none of them.
        bindings.note(Bindings.OBSTACLE, node);
        return ShapeMatcher.keep(compare(bindings.tree, node, bindings) && rest.succeeds(), mark, bindings);
    }

    /** Walks over the node's tokens and the pattern together, and binds the metavariables if it is given bindings. */
    private boolean compare(FlatTree tree, int node, @Nullable Bindings bindings) {
        byte[] code = tree.source.bytes();
        int inPattern = 0;
        int inCode = tree.start(node);
        int holeIndex = 0;
        int descents = 0;
        int inner = node + 1;
        while (inner < tree.after(node)) {
            int start = Trial.skipBlanks(code, tree.start(inner), tree.end(inner));
            int end = Trial.trimBlanks(code, start, tree.end(inner));
            if (start == end) {
                inner = tree.after(inner);
                continue;
            }
            int parent = tree.parent(inner);
            int next = inner > parent + 1 && tree.grammar.is(Role.STRING, tree.kind(parent))
                    ? compareText(code, inCode, start, inPattern)
                    : compareGap(code, inCode, start, inPattern);
            if (next == MISMATCH || next == pattern.length) {
                return false;
            }
            boolean isComment = Leniency.isTrivia(tree, inner);
            Placeholder hole = holeIndex < holes.size() ? holes.get(holeIndex) : null;
            if (hole != null && hole.start() == next && !isComment) {
                if (parent != node
                        || !fills(hole, tree, inner, start == inCode && next > inPattern)
                        || (bindings != null && !ShapeMatcher.bind(hole.name(), false, inner, inner, bindings))) {
                    return false;
                }
                inPattern = hole.end();
                holeIndex++;
            } else if (tree.firstChild(inner) != NONE && !isComment) {
                // A node that only wraps another is left to that one, or the code would match twice.
                boolean isWrapped =
                        start == tree.start(node) && Trial.skipBlanks(code, end, tree.end(node)) == tree.end(node);
                if (isWrapped || ++descents > MAX_NODES_PER_BYTE * pattern.length) {
                    return false;
                }
                inner++;
                continue;
            } else if (keywords.get(next) && tree.grammar.isIdentifier(tree.kind(inner))) {
                return false;
            } else if (Arrays.equals(pattern, next, Math.min(pattern.length, next + end - start), code, start, end)) {
                inPattern = next + end - start;
            } else if (isComment) {
                inPattern = next;
            } else {
                return false;
            }
            inCode = end;
            inner = tree.after(inner);
        }
        return holeIndex == holes.size()
                && compareGap(code, inCode, Trial.trimBlanks(code, inCode, tree.end(node)), inPattern)
                        == pattern.length;
    }

    /**
     * In {@code List $X}, the blank says that {@code $X} is a name, and not the {@code <T>} of {@code List<T>}.
     *
     * @param addsBlank whether the pattern has a blank before the hole where the code has none
     */
    private boolean fills(Placeholder hole, FlatTree tree, int child, boolean addsBlank) {
        return (tree.isNamed(child) || hole.dollars() == 2)
                && !(addsBlank
                        && hole.end() == pattern.length
                        && isWordPart(pattern[Trial.trimBlanks(pattern, 0, hole.start()) - 1]));
    }

    /**
     * Compares what lies between two tokens of the code with the pattern from an offset on. That is mostly blanks, but a
     * grammar may also leave text out of its nodes. Returns the offset of the pattern's next token, or {@link #MISMATCH}.
     */
    private int compareGap(byte[] code, int from, int to, int offset) {
        int next = Trial.skipBlanks(pattern, offset, pattern.length);
        boolean isBlank = Trial.skipBlanks(code, from, to) == to;
        if (!isBlank || (indentationCounts && (hasLineBreak(code, from, to) || hasLineBreak(pattern, offset, next)))) {
            return compareText(code, from, to, offset);
        }
        boolean joinsTwoTokens = next == offset
                && from < to
                && offset > 0
                && offset < pattern.length
                && ((isWordPart(pattern[offset - 1]) && isWordPart(pattern[offset]))
                        || (isOperator(pattern[offset - 1]) && isOperator(pattern[offset])));
        return joinsTwoTokens ? MISMATCH : next;
    }

    /** Does as {@link #compareGap} does where each blank counts. */
    private int compareText(byte[] code, int from, int to, int offset) {
        int end = Math.min(pattern.length, offset + to - from);
        return Arrays.equals(pattern, offset, end, code, from, to)
                        && Trial.skipBlanks(pattern, end, pattern.length) == end
                ? end
                : MISMATCH;
    }

    private static boolean isOperator(int c) {
        return "+-*/%<>=!&|^.?:".indexOf(c) >= 0;
    }

    private static boolean hasLineBreak(byte[] text, int from, int to) {
        for (int at = from; at < to; at++) {
            if (text[at] == '\n') {
                return true;
            }
        }
        return false;
    }
}
