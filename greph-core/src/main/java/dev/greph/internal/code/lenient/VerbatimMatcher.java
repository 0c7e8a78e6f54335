package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.pattern.Metavariable.isWordPart;
import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.Continuation;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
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

    /** The kinds of node that may match. */
    final BitSet kinds;

    private final byte[] pattern;
    private final List<Placeholder> holes;
    private final boolean indentationCounts;

    /** The metavariables must all stand for one node. */
    VerbatimMatcher(Grammar grammar, byte[] pattern, List<Placeholder> holes, BitSet kinds) {
        this.kinds = kinds;
        this.pattern = pattern;
        this.holes = holes;
        indentationCounts = !grammar.facts.get(TextFact.BEFORE_INDENTED_CODE).isEmpty();
    }

    /** Whether a node has the pattern's tokens, whatever the metavariables are bound to. */
    boolean fits(FlatTree tree, int node) {
        return node > 0
                && kinds.get(tree.kind(node))
                && tree.firstChild(node) != NONE
                && mayStartAlike(tree, node)
                && compare(tree, node, null);
    }

    /** Most nodes differ from the pattern in their first byte. A blank or a comment before the first token decides nothing. */
    private boolean mayStartAlike(FlatTree tree, int node) {
        if (tree.start(node) == tree.end(node)
                || (!holes.isEmpty() && holes.get(0).start() == 0)) {
            return true;
        }
        byte first = tree.source.bytes()[tree.start(node)];
        return first == pattern[0] || !isWordPart(first) || tree.isExtra(node + 1);
    }

    /** Binds the metavariables to the children of a node that {@link #fits}. */
    boolean matches(int node, Bindings bindings, Continuation rest) {
        int mark = bindings.mark();
        // A template is fitted to the pattern's readings, and this node is none of them.
        bindings.note(Bindings.OBSTACLE, node);
        return ShapeMatcher.keep(compare(bindings.tree, node, bindings) && rest.succeeds(), mark, bindings);
    }

    private boolean compare(FlatTree tree, int node, @Nullable Bindings bindings) {
        byte[] code = tree.source.bytes();
        int at = 0;
        int hole = 0;
        int compared = tree.start(node);
        int inner = node + 1;
        while (inner < tree.after(node)) {
            int start = Trial.skipBlanks(code, tree.start(inner), tree.end(inner));
            int end = Trial.trimBlanks(code, start, tree.end(inner));
            if (start == end) {
                inner = tree.after(inner);
                continue;
            }
            int next = compareGap(code, compared, start, at);
            if (next == MISMATCH || next == pattern.length) {
                return false;
            } else if (hole < holes.size() && holes.get(hole).start() == next && !Leniency.isTrivia(tree, inner)) {
                if (tree.parent(inner) != node
                        || !fills(holes.get(hole), tree, inner, start == compared && next > at)) {
                    return false;
                } else if (bindings != null
                        && !ShapeMatcher.bind(holes.get(hole).name(), false, inner, inner, bindings)) {
                    return false;
                }
                at = holes.get(hole++).end();
            } else if (tree.firstChild(inner) != NONE && !Leniency.isTrivia(tree, inner)) {
                // A node that only wraps another is left to that one, or the code would match twice.
                if (inner == node + 1
                        && start == tree.start(node)
                        && Trial.skipBlanks(code, end, tree.end(node)) == tree.end(node)) {
                    return false;
                }
                inner++;
                continue;
            } else if (Arrays.equals(pattern, next, Math.min(pattern.length, next + end - start), code, start, end)) {
                at = next + end - start;
            } else if (Leniency.isTrivia(tree, inner)) {
                at = next;
            } else {
                return false;
            }
            compared = end;
            inner = tree.after(inner);
        }
        return hole == holes.size()
                && compareGap(code, compared, Trial.trimBlanks(code, compared, tree.end(node)), at) == pattern.length;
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
            int end = Math.min(pattern.length, offset + to - from);
            return Arrays.equals(pattern, offset, end, code, from, to) ? end : MISMATCH;
        }
        boolean joinsTwoTokens = next == offset
                && from < to
                && offset > 0
                && offset < pattern.length
                && ((isWordPart(pattern[offset - 1]) && isWordPart(pattern[offset]))
                        || (isOperator(pattern[offset - 1]) && isOperator(pattern[offset])));
        return joinsTwoTokens ? MISMATCH : next;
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
