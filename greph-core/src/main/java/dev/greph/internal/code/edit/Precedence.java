package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;
import static dev.greph.internal.code.tree.LanguageFacts.UNKNOWN_OPERATOR;

import dev.greph.internal.code.tree.FlatTree;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Holds a node against the language's own ranking of operators, where the grammar ranks some of them wrongly: Python's
 * reads {@code a ^ b & c} as {@code (a ^ b) & c}. An operator that the ranking does not name is left to the grammar.
 */
final class Precedence {
    private static final int NO_OPERATOR = Integer.MAX_VALUE;

    private final CodeTree code;
    private final FlatTree tree;

    Precedence(CodeTree code) {
        this.code = code;
        tree = code.tree;
    }

    /** Whether an operator beside a node binds more tightly than one within it, and so takes part of it as its operand. */
    boolean isTornApart(int node) {
        return clashes(node, false);
    }

    /** Whether a node is torn apart, or stands beside an operator of its own rank that may not be chained. */
    boolean needsParentheses(int node) {
        return clashes(node, true);
    }

    private boolean clashes(int node, boolean countsChaining) {
        if (node == NONE || !code.facts.ranksOperators() || rankOf(code.innermost(node)) == UNKNOWN_OPERATOR) {
            return false;
        }
        for (boolean after : new boolean[] {false, true}) {
            int outer = rankBeside(node, after);
            int inner = outer == UNKNOWN_OPERATOR ? NO_OPERATOR : loosestWithin(code.innermost(node), after);
            if (outer > inner || (countsChaining && outer == inner && code.facts.forbidsChaining(outer))) {
                return true;
            }
        }
        return false;
    }

    /** Returns the rank of the operator that comes straight after or before a node. */
    private int rankBeside(int node, boolean after) {
        for (int child = code.outermost(node); child > 0; child = code.outermost(tree.parent(child))) {
            int rank = rankOf(tree.parent(child));
            boolean isFirst = code.previous(child) == NONE;
            if (rank == UNKNOWN_OPERATOR || (!isFirst && code.next(child) != NONE)) {
                break;
            } else if (isFirst == after) {
                return rank;
            }
        }
        return UNKNOWN_OPERATOR;
    }

    /** Returns the lowest rank outside brackets. A prefix operator has no operand to lose to an operator before it. */
    private int loosestWithin(int top, boolean countsPrefixes) {
        int loosest = NO_OPERATOR;
        Deque<Integer> pending = new ArrayDeque<>();
        pending.push(top);
        while (!pending.isEmpty()) {
            int node = code.innermost(pending.pop());
            int rank = rankOf(node);
            boolean isPrefix = rank != UNKNOWN_OPERATOR && !tree.isNamed(node + 1) && !mayBeBinary(node);
            if (rank != UNKNOWN_OPERATOR && (countsPrefixes || !isPrefix)) {
                loosest = Math.min(loosest, rank);
                pending.push(node + 1);
                pending.push(lastChild(node));
            }
        }
        return loosest;
    }

    /** The grammars of the C family read {@code (a) - 1} as a cast, which it is only if {@code a} names a type. */
    private boolean mayBeBinary(int node) {
        if (!code.kind(node).equals("cast_expression") || !code.isOpener(node + 1)) {
            return false;
        }
        int type = code.innermost(code.next(node + 1));
        int sign = tree.start(lastChild(node));
        return code.isLeaf(type)
                && code.kind(type).endsWith("identifier")
                && !tree.span(type).text().endsWith("_t")
                && sign + 1 < code.bytes.length
                && "+-*&".indexOf(code.bytes[sign]) >= 0
                && code.bytes[sign + 1] != code.bytes[sign];
    }

    private int lastChild(int node) {
        int last = node + 1;
        while (code.next(last) != NONE) {
            last = code.next(last);
        }
        return last;
    }

    private int rankOf(int node) {
        String kind = code.kind(node);
        boolean isOperation = kind.endsWith("_expression")
                || kind.endsWith("_operator")
                || kind.endsWith("_intrinsic")
                || kind.equals("binary")
                || kind.equals("range");
        int second = !isOperation || code.isLeaf(node) ? NONE : code.next(node + 1);
        if (second == NONE) {
            return UNKNOWN_OPERATOR;
        } else if (code.facts.rankOf(kind) != UNKNOWN_OPERATOR) {
            return code.facts.rankOf(kind);
        } else if (mayBeBinary(node)) {
            return code.facts.rankOf("_" + (char) code.bytes[tree.start(lastChild(node))]);
        } else if (!tree.isNamed(node + 1)) {
            return tree.isNamed(lastChild(node)) ? code.facts.rankOf(code.kind(node + 1) + "_") : UNKNOWN_OPERATOR;
        }
        // Arguments and subscripts are named nodes, and all rank as a call does.
        return code.facts.rankOf(tree.isNamed(second) ? "_(" : "_" + code.kind(second));
    }
}
