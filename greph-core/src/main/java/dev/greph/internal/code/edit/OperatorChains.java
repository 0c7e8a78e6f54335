package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import java.util.Set;

/**
 * Judges grouping by the operators themselves, in the languages whose grammars nest operators wrongly: Kotlin's reads
 * {@code !a && b} as {@code !(a && b)}. A tree of {@link Role#CHAIN} nodes counts as a flat row of operands and operators.
 */
final class OperatorChains {
    private static final int PREFIX = Integer.MAX_VALUE - 2;
    private static final int POSTFIX = Integer.MAX_VALUE - 1;
    private static final int NO_OPERATOR = Integer.MAX_VALUE;

    /** These group from the left in every such language. */
    private static final Set<String> LEFT_ASSOCIATIVE = Set.of("+", "-", "*", "/", "%", "&&", "||");

    private final CodeTree code;
    private final FlatTree tree;

    OperatorChains(CodeTree code) {
        this.code = code;
        tree = code.tree;
    }

    /** Whether an operator beside a stretch of a chain takes part of it as its operand. */
    boolean isTornApart(int first, int last) {
        if (!code.facts.has(Role.CHAIN) || first == NONE) {
            return false;
        }
        int weakest = NO_OPERATOR;
        for (int node = first; node < tree.after(last); ) {
            weakest = Math.min(weakest, levelOf(node, 0));
            node = code.is(Role.CHAIN, node) || isWrapper(node) ? node + 1 : tree.after(node);
        }
        if (weakest >= POSTFIX) {
            return false;
        }
        int left = neighbour(first, false);
        int right = neighbour(last, true);
        int rightLevel = right == NONE ? -1 : levelOf(right, PREFIX - 1);
        return (left != NONE && levelOf(left, PREFIX - 1) >= weakest)
                || rightLevel > weakest
                || (rightLevel == weakest
                        && !LEFT_ASSOCIATIVE.contains(tree.span(right).text()));
    }

    /** Swift's grammar reads {@code !(a)} as a call of the sign. */
    boolean isCalledSign(int node) {
        return node != NONE
                && code.is(Role.CHAIN, tree.parent(node))
                && code.isLeaf(node)
                && tree.end(node) == tree.start(node) + 1
                && "!-+~".indexOf(code.bytes[tree.start(node)]) >= 0;
    }

    private boolean isWrapper(int node) {
        return !code.isLeaf(node) && code.is(Role.CHAIN, code.innermost(node));
    }

    /** Returns the operator after or before a node in its chain, or {@link FlatTree#NONE}. */
    private int neighbour(int node, boolean after) {
        for (int child = node; code.is(Role.CHAIN, tree.parent(child)); child = tree.parent(child)) {
            int sibling = after ? code.next(child) : code.previous(child);
            if (sibling != NONE) {
                return levelOf(sibling, 0) == NO_OPERATOR ? NONE : sibling;
            }
        }
        return NONE;
    }

    /** Returns how tightly a node binds, if it is an operator. One that the language does not define gets a given level. */
    private int levelOf(int node, int ifUnknown) {
        int parent = tree.parent(node);
        if (!code.is(Role.CHAIN, parent) || code.isTrivia(node)) {
            return NO_OPERATOR;
        }
        int position = 0;
        for (int before = code.previous(node); before != NONE; before = code.previous(before)) {
            position++;
        }
        if (code.kind(parent).equals("prefix_expression") || isCalledSign(parent + 1)) {
            return position == 0 ? PREFIX : NO_OPERATOR;
        } else if (position % 2 == 0) {
            return NO_OPERATOR;
        } else if (code.next(node) == NONE) {
            return POSTFIX;
        }
        int level = code.facts.precedenceOf(tree.span(node).text());
        return level == LanguageFacts.UNKNOWN_OPERATOR ? ifUnknown : level;
    }
}
