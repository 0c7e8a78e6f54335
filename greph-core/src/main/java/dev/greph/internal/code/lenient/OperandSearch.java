package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.lenient.Shape.AnyOrder;
import dev.greph.internal.code.lenient.Shape.Branch;
import dev.greph.internal.code.lenient.Shape.Hole;
import dev.greph.internal.code.lenient.Shape.ListHole;
import dev.greph.internal.code.lenient.Shape.Token;
import dev.greph.internal.code.lenient.Shortcuts.Way;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.ChoicePoint;
import dev.greph.internal.code.pattern.Continuation;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.Role;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * One attempt to match a chain of one operator, such as {@code a && b && c}, as a flat list of operands. The tree nests
 * such a chain to the left, so the operands are visited from the last to the first. A rewrite leaves the match alone.
 */
final class OperandSearch {
    private final ShapeMatcher matcher;
    private final Bindings bindings;
    private final FlatTree tree;
    private final Token operator;

    /** The node of the code that the chain is matched with. */
    private final int top;

    private final Continuation rest;
    private final boolean isAssociative;

    /** Whether the code may have operands before those of the pattern. */
    private final boolean isOpen;

    private final List<Shape> operands = new ArrayList<>();

    /** Whether the answer will be cached for the whole file, and so must not depend on {@link #top}. */
    private boolean isProbing;

    private OperandSearch(
            ShapeMatcher matcher, Branch chain, int top, boolean isRoot, Bindings bindings, Continuation rest) {
        this.matcher = matcher;
        this.bindings = bindings;
        this.top = top;
        this.rest = () -> isProbing || ShapeMatcher.succeedsWithObstacle(top, bindings, rest);
        tree = bindings.tree;
        operator = (Token) chain.children().get(1);
        isAssociative = is(Role.ASSOCIATIVE_OPERATOR, operator, tree.grammar);
        isOpen = isRoot && isAssociative;
        addOperands(chain, true);
    }

    /** Matches a branch with a node, if the branch is a chain whose operands may be arranged otherwise in the code. */
    static boolean match(
            ShapeMatcher matcher, Branch branch, int node, boolean isRoot, Bindings bindings, Continuation rest) {
        return isChain(branch, bindings.tree.grammar)
                && new OperandSearch(matcher, branch, node, isRoot, bindings, rest).matches(isRoot);
    }

    /**
     * Whether a whole pattern, such as {@code "a" + $$$}, would also take the operands that follow a node. The match is then
     * the whole chain, and the node must not be reported as a second one.
     */
    static boolean isPartOfLongerMatch(ShapeMatcher matcher, Branch root, int node, Bindings bindings) {
        if (!root.hasChoice() || !isChain(root, bindings.tree.grammar)) {
            return false;
        }
        var search = new OperandSearch(matcher, root, node, true, bindings, Continuation.DONE);
        return search.takesLaterOperands() && !search.hasNamedList() && search.continuesAbove();
    }

    private static boolean isChain(Branch branch, Grammar grammar) {
        List<Shape> parts = branch.children();
        return parts.size() == 3
                && parts.get(1) instanceof Token operator
                && (!operator.named() || grammar.is(Role.NAMED_OPERATOR, operator.kind()))
                && !branch.isRun()
                && grammar.is(Role.PURE_OPERATION, branch.kind())
                && (branch.hasChoice() || is(Role.ASSOCIATIVE_OPERATOR, operator, grammar));
    }

    private static boolean is(Role role, Token operator, Grammar grammar) {
        return operator.named()
                ? grammar.facts.selectors(role).contains("'" + OsStrings.decode(operator.text()))
                : grammar.is(role, operator.kind());
    }

    private void addOperands(Shape shape, boolean mayNest) {
        Shape inner = shape;
        while (inner instanceof Branch group
                && tree.grammar.is(Role.PARENTHESES, group.kind())
                && group.children().size() == 3) {
            inner = group.children().get(1);
        }
        if (mayNest
                && inner instanceof Branch link
                && link.children().size() == 3
                && link.children().get(1) instanceof Token token
                && token.kind() == operator.kind()
                && Arrays.equals(token.text(), operator.text())) {
            addOperands(link.children().get(0), true);
            addOperands(link.children().get(2), isAssociative);
        } else {
            operands.add(shape);
        }
    }

    private boolean matches(boolean isRoot) {
        if (hasNamedList() || (!hasGap() && !isAssociative)) {
            return false;
        } else if (!isRoot && continuesAbove()) {
            // The node is only the start of a longer chain, whose operands are all tried from its top node.
            return false;
        } else if (is(Role.COMMUTATIVE_OPERATOR, operator, tree.grammar)) {
            return matchesInAnyOrder(isRoot && !hasGap());
        }
        return isLink(top) && matchesUpTo(operands.size() - 1, lastOperandOf(top));
    }

    /** Several operands are not siblings in the tree, so a named list cannot capture them. */
    private boolean hasNamedList() {
        for (Shape operand : operands) {
            if (operand instanceof ListHole list && !list.name().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** Whether a {@code $$$} is among the pattern's operands. */
    private boolean hasGap() {
        for (Shape operand : operands) {
            if (operand instanceof ListHole) {
                return true;
            }
        }
        return false;
    }

    /** Whether the code may have operands after the last one that the pattern spells. */
    private boolean takesLaterOperands() {
        return operands.get(operands.size() - 1) instanceof ListHole
                || (hasGap() && is(Role.COMMUTATIVE_OPERATOR, operator, tree.grammar));
    }

    /**
     * Matches the pattern's operands up to an index with the code's up to a node.
     *
     * @param operand {@link FlatTree#NONE} if the code has none left
     */
    private boolean matchesUpTo(int index, int operand) {
        if (index < 0) {
            return (operand == NONE || isOpen) && rest.succeeds();
        }
        Shape shape = operands.get(index);
        if (shape instanceof ListHole) {
            return index == 0 ? rest.succeeds() : matchesAfterGap(index, operand);
        } else if (operand == NONE
                || (index == 0 && isOpen && !isProbing && !takesLaterOperands() && liesInLastChild(operand))) {
            return false;
        }
        // A hole that comes first takes all the operands that are left, as $A takes a + b when $A + c matches a + b +
        // c.
        int parent = tree.parent(operand);
        boolean takesStart = index == 0
                && !isOpen
                && shape instanceof Hole
                && operand > parent + 1
                && tree.start(parent) == tree.start(top);
        var choice = new ChoicePoint(bindings) {
            @Override
            protected boolean proceed() {
                return matchesUpTo(index - 1, takesStart ? NONE : within(previous(operand)));
            }
        };
        return choice.outcome(matcher.matches(shape, takesStart ? parent : operand, bindings, choice));
    }

    private boolean matchesAfterGap(int index, int from) {
        for (int operand = from; ; operand = within(previous(operand))) {
            if (operand != NONE && bindings.stepNeedsTable() && matcher.mismatch == null) {
                operand = within(Shortcuts.nextPossible(
                        operands.get(index),
                        Way.OPERANDS,
                        operand,
                        this::previous,
                        each -> probe(index - 1, each),
                        bindings));
                if (!bindings.ignoresRepeats) {
                    bindings.countRetry();
                }
            }
            if (matchesUpTo(index - 1, operand)) {
                return true;
            } else if (operand == NONE) {
                return false;
            }
        }
    }

    /** Matches as {@link #matchesUpTo} does, but ignores where this search began, so that the answer can be cached. */
    private boolean probe(int index, int operand) {
        boolean wasProbing = isProbing;
        isProbing = true;
        boolean succeeds = matchesUpTo(index, operand);
        isProbing = wasProbing;
        return succeeds;
    }

    /**
     * Gives each of the pattern's operands one of the code's, in any order.
     *
     * @param usesLast whether the code's last operand must be among them. Otherwise {@code a | b} would be found twice in
     *     {@code b | a | c}: in the whole and in its start.
     */
    private boolean matchesInAnyOrder(boolean usesLast) {
        List<Shape> members = new ArrayList<>(operands);
        members.removeIf(ListHole.class::isInstance);
        int last = lastOperandOf(top);
        int count = 0;
        for (int operand = last; operand != NONE && count <= members.size(); operand = within(previous(operand))) {
            count++;
        }
        if (count < members.size() || (count > members.size() && !hasGap() && !isOpen) || (isOpen && !isLink(top))) {
            return false;
        }
        var search = new AnyOrderSearch(matcher, new AnyOrder(members, null), last, bindings, rest) {
            @Override
            int next(int operand) {
                return previous(operand);
            }

            @Override
            Way way() {
                return Way.OPERANDS;
            }

            @Override
            boolean isCandidate(int operand) {
                return operand >= top;
            }

            @Override
            boolean finish(List<Integer> taken) {
                return !(usesLast && liesInLastChild(Collections.min(taken))) && rest.succeeds();
            }
        };
        return (usesLast && !members.isEmpty()) ? search.matchesRun() : search.matches();
    }

    /** If even the first matched operand lies in the top's last child, that child is reported instead of the top. */
    private boolean liesInLastChild(int operand) {
        return operand >= tree.lastChild(top);
    }

    /** Whether the top node is itself an operand of the same operator, and so a part of a longer chain. */
    private boolean continuesAbove() {
        int parent = tree.parent(outermostGroupOf(top));
        return parent != NONE && isLink(parent) && (isAssociative || outermostGroupOf(top) == parent + 1);
    }

    private int outermostGroupOf(int node) {
        int outer = node;
        while (outer > 0
                && matcher.facts.is(Role.PARENTHESES, tree, tree.parent(outer))
                && matcher.leniency.coreOf(tree, tree.parent(outer)) == outer) {
            outer = tree.parent(outer);
        }
        return outer;
    }

    /** Whether a node is two operands with the chain's operator between them. */
    private boolean isLink(int node) {
        if (!matcher.facts.is(Role.PURE_OPERATION, tree, node) || tree.firstChild(node) == NONE) {
            return false;
        }
        int second = tree.nextSibling(node + 1);
        while (second != NONE && tree.isExtra(second)) {
            second = tree.nextSibling(second);
        }
        return second != NONE
                && tree.kind(second) == operator.kind()
                && (!operator.named() || tree.hasText(second, operator.text(), 0, operator.text().length))
                && tree.nextSibling(second) != NONE;
    }

    private int lastOperandOf(int node) {
        int operand = node;
        while (true) {
            int inner = operand;
            while (inner != NONE && matcher.facts.is(Role.PARENTHESES, tree, inner)) {
                inner = matcher.leniency.coreOf(tree, inner);
            }
            if (inner == NONE || !isLink(inner)) {
                return operand;
            }
            operand = tree.lastChild(inner);
            if (!isAssociative) {
                return operand;
            }
        }
    }

    /** Returns the preceding operand, or {@link FlatTree#NONE}. If {@link #isOpen}, it may lie outside {@link #top}. */
    private int previous(int operand) {
        int own = outermostGroupOf(operand);
        int node = own;
        while (node > 0 && isLink(tree.parent(node)) && node == tree.parent(node) + 1) {
            node = outermostGroupOf(tree.parent(node));
        }
        int before = node > 0 && isLink(tree.parent(node)) && (isAssociative || node == own)
                ? lastOperandOf(tree.parent(node) + 1)
                : NONE;
        return before > top || isOpen ? before : NONE;
    }

    private int within(int operand) {
        return operand > top || isProbing ? operand : NONE;
    }
}
