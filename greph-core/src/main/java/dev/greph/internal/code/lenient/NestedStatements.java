package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.lenient.Shape.Branch;
import dev.greph.internal.code.lenient.Shape.ListHole;
import dev.greph.internal.code.lenient.Shape.Sort;
import dev.greph.internal.code.lenient.Shortcuts.Way;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.Continuation;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a statement of a pattern inside a statement of the code. An expression in a run or beside a {@code $$$} may be
 * part of a simple statement, such as a {@code return}. A statement with {@code $$$} on both sides may lie at any depth,
 * and so may one that ends a run after a {@code $$$}.
 */
final class NestedStatements {
    private final ShapeMatcher matcher;
    private final LanguageFacts facts;
    private final Shape shape;
    private final Bindings bindings;
    private final FlatTree tree;

    /** The expression that the pattern's statement consists of, unless it assigns. It also matches within another. */
    private final @Nullable Branch expression;

    /** Whether the statement is an assignment or the like, which also matches a declaration. */
    private final boolean matchesOtherKinds;

    private NestedStatements(ShapeMatcher matcher, Shape shape, Bindings bindings) {
        this.matcher = matcher;
        this.shape = shape;
        this.bindings = bindings;
        facts = matcher.facts;
        tree = bindings.tree;
        matchesOtherKinds = matcher.leniency.isExpressionStatement(ParsedTemplate.kindOf(shape));
        if (!(shape instanceof Branch statement)) {
            expression = null;
        } else if (matcher.spellings.expressionIn(statement) instanceof Branch inner) {
            expression = matcher.leniency.isAssignment(inner.kind()) ? null : inner;
        } else {
            expression = tree.grammar.is(Role.CALL, statement.kind()) ? statement : null;
        }
    }

    /** Whether a child of a branch may match inside the statement in its place. */
    static boolean applyTo(Branch parent, int index) {
        return parent.sort() == Sort.STATEMENTS || isGap(parent, index - 1) || isGap(parent, index + 1);
    }

    /** Whether a child is a {@code $$$} without a name. A named list could not capture the half of a statement. */
    private static boolean isGap(Branch parent, int index) {
        return index >= 0
                && index < parent.children().size()
                && parent.children().get(index) instanceof ListHole list
                && list.name().isEmpty();
    }

    /** Matches a child of a branch inside a statement. A rewrite leaves such a match alone. */
    static boolean match(
            ShapeMatcher matcher, Branch parent, int index, int statement, Bindings bindings, Continuation rest) {
        var search = new NestedStatements(matcher, parent.children().get(index), bindings);
        boolean isDeep = isGap(parent, index - 1) && isGap(parent, index + 1) && search.isExecuted();
        if (!isDeep && search.expression == null) {
            return false;
        }
        Continuation marked = () -> ShapeMatcher.succeedsWithObstacle(statement, bindings, rest);
        return isDeep
                ? search.atAnyDepth(statement, bindings.tree.after(statement), node -> marked)
                : search.inSimpleStatement(statement, marked);
    }

    /**
     * Looks for the last statement of a run inside {@code from} and its later siblings, as in a {@code finally}. The match
     * then ends with the sibling that holds it. The caller has already tried the siblings themselves.
     */
    static boolean endRun(ShapeMatcher matcher, Branch run, int first, int from, Bindings bindings, Continuation rest) {
        FlatTree tree = bindings.tree;
        var search =
                new NestedStatements(matcher, run.children().get(run.children().size() - 1), bindings);
        int parent = tree.parent(from);
        return search.isExecuted()
                && search.atAnyDepth(from, tree.after(parent), node -> () -> {
                    int last = node;
                    while (tree.parent(last) != parent) {
                        last = tree.parent(last);
                    }
                    int mark = bindings.mark();
                    bindings.note(Bindings.RUN, first, last);
                    return ShapeMatcher.keep(ShapeMatcher.succeedsWithObstacle(last, bindings, rest), mark, bindings);
                });
    }

    /** A declaration belongs to the block or class that it stands in, so it is never looked for deeper. */
    private boolean isExecuted() {
        return expression != null || (shape instanceof Branch branch && matcher.leniency.isExecuted(branch.kind()));
    }

    private boolean inSimpleStatement(int statement, Continuation rest) {
        // The last expression of a Rust block has no statement around it, so it may be the very node.
        int first = shape instanceof Branch branch && matcher.spellings.expressionIn(branch) != null
                ? statement
                : statement + 1;
        for (int node = statement; node < tree.after(statement); node++) {
            if (matcher.isSequence(tree, node)
                    || (facts.is(Role.BRACELESS_OWNER, tree, node) && !tree.is(node, "labeled_statement"))
                    || facts.is(Role.LAMBDA, tree, node)
                    || facts.is(Role.FUNCTION, tree, node)) {
                node = tree.after(node) - 1;
            } else if (node >= first && isCandidate(node) && matchesAt(node, rest)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Tries the nodes inside a statement, and those after it up to an end.
     *
     * @param rest gives what remains to be matched once a node has matched
     */
    private boolean atAnyDepth(int statement, int end, IntFunction<Continuation> rest) {
        // The statements of a method are not those of its class,
        // but a file's imports and constants reach into its functions.
        boolean entersFunctions = tree.parent(statement) == 0;
        for (int node = next(statement, entersFunctions);
                node != NONE && node < end;
                node = next(node, entersFunctions)) {
            if (bindings.stepNeedsTable() && matcher.mismatch == null) {
                node = Shortcuts.nextPossible(
                        shape,
                        entersFunctions ? Way.DESCENDANTS : Way.DESCENDANTS_OUTSIDE_FUNCTIONS,
                        node,
                        each -> next(each, entersFunctions),
                        each -> isCandidate(each) && matchesAt(each, Continuation.DONE),
                        bindings);
                if (node == NONE || node >= end) {
                    break;
                } else if (!bindings.ignoresRepeats) {
                    bindings.countRetry();
                }
            }
            if (isCandidate(node) && matchesAt(node, rest.apply(node))) {
                return true;
            }
        }
        return false;
    }

    private int next(int node, boolean entersFunctions) {
        int next = !entersFunctions && facts.is(Role.FUNCTION, tree, node) ? tree.after(node) : node + 1;
        return next < tree.size() ? next : NONE;
    }

    private boolean isCandidate(int node) {
        if (expression != null) {
            return matcher.leniency.standsFor(expression.kind(), tree.kind(node));
        }
        return matcher.leniency.standsFor(ParsedTemplate.kindOf(shape), tree.kind(node))
                || (matchesOtherKinds && tree.isNamed(node) && matcher.holdsStatements(tree, tree.parent(node)));
    }

    private boolean matchesAt(int node, Continuation rest) {
        return matcher.matches(expression == null ? shape : expression, node, bindings, rest);
    }
}
