package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;
import static dev.greph.internal.code.tree.LanguageFacts.UNKNOWN_OPERATOR;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import java.util.Set;

/**
 * Judges grouping by the language's own ranking of operators, where the grammar nests some of them wrongly: Python's reads
 * {@code a ^ b & c} as {@code (a ^ b) & c}, and Kotlin's reads {@code !a && b} as {@code !(a && b)}. Greph's patterns see
 * corrected trees, but those in ast-grep's dialect see the grammar's.
 *
 * <p>Code is torn apart if an operator beside it binds more tightly than the loosest one within it. Operators of equal rank,
 * and those that the ranking does not name, are left to the grammar. That is not so within a {@link Role#CHAIN}, whose
 * nesting tells nothing.
 */
final class Precedence {
    private static final int NO_OPERATOR = Integer.MAX_VALUE;

    /** The operators that group from the left in every language that has chains. */
    private static final Set<String> LEFT_ASSOCIATIVE = Set.of("+", "-", "*", "/", "%", "&&", "||");

    private final CodeTree code;
    private final FlatTree tree;

    Precedence(CodeTree code) {
        this.code = code;
        tree = code.tree;
    }

    /** Whether an operator beside some nodes takes part of them as its operand. In a chain, they need not be siblings. */
    boolean isTornApart(int first, int last) {
        return clashes(first, last, false);
    }

    /** Whether some nodes are torn apart, or stand beside an operator of their own rank that may not be chained. */
    boolean needsParentheses(int first, int last) {
        return clashes(first, last, true);
    }

    private boolean clashes(int first, int last, boolean countsChaining) {
        if (first == NONE
                || !code.facts.ranksOperators()
                || (first != last && !code.is(Role.CHAIN, tree.parent(first)))) {
            return false;
        }
        for (boolean after : new boolean[] {false, true}) {
            int operation = operationBeside(after ? last : first, after);
            boolean isChain = code.is(Role.CHAIN, operation);
            int inner = operation == NONE ? NO_OPERATOR : loosestWithin(first, last, after || isChain);
            if (inner == NO_OPERATOR) {
                continue;
            }
            // An operator that a program defines for itself is assumed to bind in whichever way is worse.
            int outer = rankOf(operation) == UNKNOWN_OPERATOR ? NO_OPERATOR : rankOf(operation);
            boolean equalRankClashes = isChain
                    ? !after || !LEFT_ASSOCIATIVE.contains(tree.text(operatorOf(operation)))
                    : countsChaining && code.facts.forbidsChaining(outer);
            if (outer > inner || (outer == inner && equalRankClashes)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the operation whose operator comes straight after or before a node, or {@link FlatTree#NONE}. */
    private int operationBeside(int node, boolean after) {
        for (int child = code.outermost(node); child > 0; child = code.outermost(tree.parent(child))) {
            boolean isFirst = code.previous(child) == NONE;
            if (!isOperation(tree.parent(child)) || (!isFirst && code.next(child) != NONE)) {
                break;
            } else if (isFirst == after) {
                return isFirst && isPrefix(tree.parent(child)) ? NONE : tree.parent(child);
            }
        }
        return NONE;
    }

    /** Returns the lowest rank outside brackets. A prefix operator has no operand to lose to an operator before it. */
    private int loosestWithin(int first, int last, boolean countsPrefixes) {
        int loosest = NO_OPERATOR;
        for (int node = first; node < tree.after(last); ) {
            int parent = tree.parent(node);
            boolean isOperand = parent < first || code.previous(node) == NONE || code.next(node) == NONE;
            if ((first != last || node > first) && isOperation(parent) && node == operatorOf(parent)) {
                boolean isPostfix = code.is(Role.CHAIN, parent)
                        && rankOf(parent) != UNKNOWN_OPERATOR
                        && rankOf(parent) == code.facts.rankOf("_(");
                if (!isPostfix && (countsPrefixes || !isPrefix(parent))) {
                    loosest = Math.min(loosest, Math.max(0, rankOf(parent)));
                }
            }
            node = isOperand && isOperation(code.innermost(node)) ? node + 1 : tree.after(node);
        }
        return loosest;
    }

    private boolean isOperation(int node) {
        return node != NONE
                && (code.is(Role.CHAIN, node) ? code.next(node + 1) != NONE : rankOf(node) != UNKNOWN_OPERATOR);
    }

    private int operatorOf(int operation) {
        return isPrefix(operation) ? operation + 1 : code.next(operation + 1);
    }

    private boolean isPrefix(int operation) {
        return code.is(Role.CHAIN, operation)
                ? code.is(Role.PREFIX_OPERATION, operation) || isCalledSign(operation + 1)
                : !tree.isNamed(operation + 1) && !mayBeBinary(operation);
    }

    /** Swift's grammar reads {@code !(a)} as a call of the sign. */
    boolean isCalledSign(int node) {
        return node != NONE
                && code.is(Role.CHAIN, tree.parent(node))
                && code.isLeaf(node)
                && tree.end(node) == tree.start(node) + 1
                && "!-+~".indexOf(code.bytes[tree.start(node)]) >= 0;
    }

    /** The grammars of the C family read {@code (a) - 1} as a cast, which it is only if {@code a} names a type. */
    private boolean mayBeBinary(int node) {
        if (!code.is(Role.CAST, node) || !code.isOpener(node + 1)) {
            return false;
        }
        int type = code.innermost(code.next(node + 1));
        int sign = tree.start(code.lastChild(node));
        return code.isLeaf(type)
                && code.kind(type).endsWith("identifier")
                && !tree.text(type).endsWith("_t")
                && sign + 1 < code.bytes.length
                && "+-*&".indexOf(code.bytes[sign]) >= 0
                && code.bytes[sign + 1] != code.bytes[sign];
    }

    private int rankOf(int node) {
        String kind = code.kind(node);
        boolean isChain = code.is(Role.CHAIN, node);
        boolean hasOperator = isChain
                || kind.endsWith("_expression")
                || kind.endsWith("_operator")
                || kind.endsWith("_intrinsic")
                || kind.equals("binary")
                || kind.equals("range");
        int second = !hasOperator || code.isLeaf(node) ? NONE : code.next(node + 1);
        if (second == NONE) {
            return UNKNOWN_OPERATOR;
        } else if (isChain && isPrefix(node)) {
            return code.facts.rankOf(code.facts.selectors(Role.PREFIX_OPERATION).get(0));
        } else if (code.facts.rankOf(kind) != UNKNOWN_OPERATOR) {
            return code.facts.rankOf(kind);
        } else if (isChain) {
            return code.facts.rankOf(code.next(second) == NONE ? "_(" : "_" + tree.text(second));
        } else if (code.facts.has(Role.CHAIN)) {
            // The arrow of a lambda and the sign of an assignment only look like Scala's operators.
            return UNKNOWN_OPERATOR;
        } else if (mayBeBinary(node)) {
            return code.facts.rankOf("_" + (char) code.bytes[tree.start(code.lastChild(node))]);
        } else if (!tree.isNamed(node + 1)) {
            return tree.isNamed(code.lastChild(node)) ? code.facts.rankOf(code.kind(node + 1) + "_") : UNKNOWN_OPERATOR;
        }
        // Arguments and subscripts are named nodes, and all rank as a call does.
        return code.facts.rankOf(tree.isNamed(second) ? "_(" : "_" + code.kind(second));
    }
}
