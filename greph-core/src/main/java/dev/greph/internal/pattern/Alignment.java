package dev.greph.internal.pattern;

import static dev.greph.internal.syntax.FlatTree.NONE;

import dev.greph.code.Strictness;
import dev.greph.internal.pattern.Goal.Branch;
import dev.greph.internal.pattern.Goal.Hole;
import dev.greph.internal.pattern.Goal.Token;
import dev.greph.internal.syntax.FlatTree;
import dev.greph.internal.syntax.Grammar;

/**
 * Lines a pattern's nodes up with the code's, from left to right. As in ast-grep it never goes back: a {@code $$$} takes
 * nodes up to the first that the next goal matches, even if a later one would have led to a match of the whole.
 */
final class Alignment {
    private final Strictness strictness;
    private final boolean ignoresPunctuation;
    private final boolean ignoresComments;

    Alignment(Strictness strictness) {
        this.strictness = strictness;
        ignoresPunctuation =
                strictness == Strictness.AST || strictness == Strictness.RELAXED || strictness == Strictness.SIGNATURE;
        ignoresComments = strictness != Strictness.CST && strictness != Strictness.AST;
    }

    /** Whether a whole pattern matches a node. Smart matching passes over a comment only among a node's children. */
    boolean matchesRoot(Goal root, int node, Bindings bindings) {
        return matches(root, node, bindings, strictness == Strictness.SMART);
    }

    private boolean matches(Goal goal, int node, Bindings bindings) {
        return matches(goal, node, bindings, false);
    }

    /** Whether one goal matches one node. If not, the bindings are as they were. */
    private boolean matches(Goal goal, int node, Bindings bindings, boolean takesComment) {
        FlatTree tree = bindings.tree;
        if (goal instanceof Branch branch) {
            int mark = bindings.mark();
            boolean matched = (strictness == Strictness.TEMPLATE || fits(branch.kind(), tree.kind(node)))
                    && matchesAll(branch.children(), tree.firstChild(node), bindings);
            if (!matched) {
                bindings.undo(mark);
            }
            return matched;
        }
        boolean matched = goal instanceof Hole hole
                ? (takesComment || !isIgnoredComment(tree, node))
                        && (!hole.onlyNamed() || tree.isNamed(node))
                        && bind(hole, node, node, bindings)
                : matchesToken((Token) goal, tree, node);
        bindings.matchedEnd = matched ? tree.end(node) : bindings.matchedEnd;
        return matched;
    }

    /** What did not parse in a pattern stands for any kind. */
    private static boolean fits(int goalKind, int kind) {
        return goalKind == kind || goalKind == Grammar.ERROR;
    }

    private boolean matchesToken(Token token, FlatTree tree, int node) {
        boolean sameKind = fits(token.kind(), tree.kind(node));
        if (sameKind && (!token.named() || strictness == Strictness.SIGNATURE)) {
            return true;
        }
        return (sameKind || strictness == Strictness.TEMPLATE)
                && tree.hasText(node, token.text(), 0, token.text().length);
    }

    private static boolean bind(Hole hole, int first, int last, Bindings bindings) {
        return hole.name().isEmpty() || bindings.bind(hole.name(), hole.isList(), first, last);
    }

    private boolean isIgnoredComment(FlatTree tree, int node) {
        return ignoresComments && tree.isExtra(node) && tree.grammar.isComment(tree.kind(node));
    }

    private boolean matchesAll(Goal[] goals, int firstNode, Bindings bindings) {
        FlatTree tree = bindings.tree;
        int node = firstNode;
        int index = 0;
        while (index < goals.length) {
            if (node == NONE) {
                return false;
            }
            if (goals[index] instanceof Hole hole && hole.isList()) {
                int next = index + 1;
                while (next < goals.length && Goal.isPunctuation(goals[next])) {
                    next++;
                }
                int stop = next == goals.length ? NONE : endOfList(goals[next], node, bindings);
                if ((stop == NONE && next < goals.length) || !bindList(hole, node, stop, next - index - 1, bindings)) {
                    return false;
                } else if (next == goals.length) {
                    return true;
                }
                node = stop;
                index = next;
                continue;
            }
            // Passes over what either side may leave out, until a pair matches.
            while (index < goals.length && !matches(goals[index], node, bindings)) {
                Goal goal = goals[index];
                boolean comment = !(goal instanceof Branch) && isIgnoredComment(tree, node);
                boolean skipsNode =
                        comment || (goal instanceof Token && strictness != Strictness.CST && !tree.isNamed(node));
                boolean skipsGoal = !comment && ignoresPunctuation && Goal.isPunctuation(goal);
                if (!skipsNode && !skipsGoal) {
                    return false;
                }
                index += skipsGoal ? 1 : 0;
                node = skipsNode ? passOver(node, bindings) : node;
                if (node == NONE) {
                    return areOptional(goals, index);
                }
            }
            if (index++ < goals.length) {
                node = tree.nextSibling(node);
            }
        }
        for (; node != NONE; node = passOver(node, bindings)) {
            if (!mayTrail(tree, node)) {
                return false;
            }
        }
        return true;
    }

    private static int passOver(int node, Bindings bindings) {
        if (bindings.tree.isNamed(node)) {
            bindings.note(Bindings.UNMENTIONED, node);
        }
        return bindings.tree.nextSibling(node);
    }

    /** Returns the first node that a list does not take. Of two lists in a row, the first takes one node. */
    private int endOfList(Goal following, int first, Bindings bindings) {
        if (Goal.isList(following)) {
            return bindings.tree.nextSibling(first);
        }
        int mark = bindings.mark();
        int node = first;
        while (node != NONE && !matches(following, node, bindings)) {
            node = bindings.tree.nextSibling(node);
        }
        bindings.undo(mark);
        return node;
    }

    /** Binds the nodes before {@code stop}, less one for each token that follows the list in the pattern. */
    private static boolean bindList(Hole hole, int first, int stop, int punctuation, Bindings bindings) {
        FlatTree tree = bindings.tree;
        int last = NONE;
        int count = 0;
        for (int node = first; node != stop; node = tree.nextSibling(node)) {
            bindings.matchedEnd = tree.end(node);
            last = count++ < punctuation ? NONE : last == NONE ? first : tree.nextSibling(last);
        }
        return bind(hole, last == NONE ? NONE : first, last, bindings);
    }

    private boolean areOptional(Goal[] goals, int from) {
        for (int index = from; index < goals.length; index++) {
            if (!isOptional(goals[index])) {
                return false;
            }
        }
        return true;
    }

    private boolean isOptional(Goal goal) {
        if (Goal.isList(goal)) {
            return strictness != Strictness.CST;
        }
        return ignoresPunctuation && (Goal.isPunctuation(goal) || (goal instanceof Hole hole && !hole.onlyNamed()));
    }

    private boolean mayTrail(FlatTree tree, int node) {
        return switch (strictness) {
            case CST -> false;
            case SMART -> true;
            case AST, RELAXED, SIGNATURE -> !tree.isNamed(node) || isIgnoredComment(tree, node);
            case TEMPLATE -> isIgnoredComment(tree, node);
        };
    }
}
