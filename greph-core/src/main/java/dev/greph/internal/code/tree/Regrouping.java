package dev.greph.internal.code.tree;

import static dev.greph.internal.code.tree.FlatTree.NONE;
import static dev.greph.internal.code.tree.LanguageFacts.UNKNOWN_OPERATOR;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Nests operators as their language ranks them, where a grammar does not: Kotlin's reads {@code !a && b} as {@code !(a &&
 * b)}, and Swift's reads {@code a + f(b)} as a call of {@code a + f}.
 *
 * <p>Each operation keeps its kind and its own tokens, and only gets other operands. So the new tree has the same nodes,
 * of which some have changed places. An operator without a rank keeps the operands that the grammar gave it.
 */
final class Regrouping {
    private final FlatTree tree;
    private final LanguageFacts facts;

    /** By the place that a node had, the node that has it now. Like the two after it, it is empty until one has moved. */
    private int[] occupants = new int[0];

    private int[] starts = occupants;
    private int[] ends = occupants;

    /**
     * An operation and the places of its operands.
     *
     * @param left {@link FlatTree#NONE} for a prefix operator
     * @param right {@link FlatTree#NONE} for a postfix operator
     */
    private record Operation(int node, int left, int right, int rank, boolean groupsFromRight) {
        /** Whether this takes the operand between it and a later operator. */
        boolean bindsBefore(Operation later) {
            return rank > later.rank || (rank == later.rank && !later.groupsFromRight);
        }
    }

    private Regrouping(FlatTree tree) {
        this.tree = tree;
        facts = tree.grammar.facts;
    }

    /** Takes tree-sitter's tree, and returns that of the language, which is usually the same one. */
    static FlatTree of(FlatTree tree) {
        return tree.grammar.facts.has(Role.REGROUPED) ? new Regrouping(tree).run() : tree;
    }

    private FlatTree run() {
        var regrouped = new BitSet();
        for (int node = 1; node < tree.size(); node++) {
            if (mayBeOperation(node)
                    && mayBeOperation(tree.parent(node))
                    && !regrouped.get(node)
                    && isMisplaced(node)) {
                int top = node;
                while (isOperandOf(top, operationAt(tree.parent(top)))) {
                    top = tree.parent(top);
                }
                regroup(top, regrouped);
            }
        }
        return occupants.length == 0 ? tree : build();
    }

    private boolean mayBeOperation(int node) {
        return tree.grammar.is(Role.REGROUPED, tree.kind(node));
    }

    private static boolean isOperandOf(int node, @Nullable Operation outer) {
        return outer != null && (node == outer.left || node == outer.right);
    }

    /** Whether an operation has taken an operand that belongs to its parent's operator. */
    private boolean isMisplaced(int node) {
        int parent = tree.parent(node);
        // Most operations within others are the calls and members of a chain, so those are ruled out first.
        if (node == parent + 1
                && facts.is(Role.POSTFIX_OPERATION, tree, node)
                && !facts.is(Role.PREFIX_OPERATION, tree, parent)) {
            return false;
        }
        Operation inner = operationAt(node);
        Operation outer = inner == null ? null : operationAt(parent);
        if (inner == null || outer == null) {
            return false;
        }
        return node == outer.left
                ? inner.right != NONE && !inner.bindsBefore(outer)
                : node == outer.right && inner.left != NONE && outer.bindsBefore(inner);
    }

    private @Nullable Operation operationAt(int node) {
        if (node == NONE || !mayBeOperation(node) || tree.firstChild(node) == NONE) {
            return null;
        }
        // Going down from the node is quicker than lastChild, which comes up through all the operations on its right.
        int last = node + 1;
        while (tree.nextSibling(last) != NONE) {
            last = tree.nextSibling(last);
        }
        int left = isOperand(node + 1) && !facts.is(Role.PREFIX_OPERATION, tree, node) ? node + 1 : NONE;
        int right = isOperand(last) && !facts.is(Role.POSTFIX_OPERATION, tree, node) ? last : NONE;
        int operator = left == NONE ? node + 1 : tree.nextSibling(left);
        while (operator != NONE && tree.isExtra(operator)) {
            operator = tree.nextSibling(operator);
        }
        if (left == right || operator == NONE) {
            return null;
        }
        // Arguments and subscripts have no operator of their own, and all rank as a call does.
        String token = operator == right ? "" : tree.after(operator) <= operator + 2 ? tree.text(operator) : "(";
        int rank = facts.rankOf(left == NONE ? token + "_" : "_" + token);
        int rankOfKind = facts.rankOf(tree.kindName(node));
        if (rankOfKind != UNKNOWN_OPERATOR && (rank == UNKNOWN_OPERATOR || left != NONE)) {
            rank = rankOfKind;
        } else if (rank == UNKNOWN_OPERATOR && right == NONE) {
            rank = facts.rankOf("_(");
        }
        // In Scala, an operator that ends in a colon groups from the right.
        boolean groupsFromRight = facts.groupsFromRight(rank) || (tree.isNamed(operator) && token.endsWith(":"));
        return rank == UNKNOWN_OPERATOR ? null : new Operation(node, left, right, rank, groupsFromRight);
    }

    private boolean isOperand(int node) {
        return facts.isNamedOrValue(tree, node) && !tree.isError(node) && !tree.isExtra(node);
    }

    /** Visits the operators and operands under a node in the order of the text, and groups them by the shunting-yard method. */
    private void regroup(int top, BitSet regrouped) {
        if (occupants.length == 0) {
            occupants = new int[tree.size()];
            starts = new int[tree.size()];
            ends = new int[tree.size()];
            Arrays.setAll(occupants, node -> node);
            Arrays.setAll(starts, tree::start);
            Arrays.setAll(ends, tree::end);
        }
        Deque<Operation> unvisited = new ArrayDeque<>();
        Deque<Operation> operators = new ArrayDeque<>();
        Deque<Integer> operands = new ArrayDeque<>();
        int node = top;
        while (node != NONE || !unvisited.isEmpty()) {
            if (node != NONE) {
                Operation operation = operationAt(node);
                regrouped.set(node);
                if (operation == null) {
                    operands.push(node);
                    node = NONE;
                } else {
                    unvisited.push(operation);
                    node = operation.left;
                }
                continue;
            }
            Operation next = unvisited.pop();
            while (next.left != NONE
                    && !operators.isEmpty()
                    && operators.element().bindsBefore(next)) {
                apply(operators.pop(), operands);
            }
            if (next.right == NONE) {
                apply(next, operands);
            } else {
                operators.push(next);
            }
            node = next.right;
        }
        while (!operators.isEmpty()) {
            apply(operators.pop(), operands);
        }
        occupants[top] = operands.pop();
    }

    private void apply(Operation operation, Deque<Integer> operands) {
        if (operation.right != NONE) {
            occupants[operation.right] = operands.pop();
            ends[operation.node] = ends[occupants[operation.right]];
        }
        if (operation.left != NONE) {
            occupants[operation.left] = operands.pop();
            starts[operation.node] = starts[occupants[operation.left]];
        }
        operands.push(operation.node);
    }

    private FlatTree build() {
        var built = new FlatTree(tree.grammar, tree.source, tree.size());
        int[] openPlaces = new int[tree.size()];
        int depth = 0;
        int place = 0;
        do {
            if (place == NONE) {
                built.leave();
                place = tree.nextSibling(openPlaces[--depth]);
            } else {
                int node = occupants[place];
                built.enter(tree.wordWithField(node, tree.field(place)), starts[node], ends[node]);
                openPlaces[depth++] = place;
                place = tree.firstChild(node);
            }
        } while (depth > 0);
        return built;
    }
}
