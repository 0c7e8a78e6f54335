package dev.greph.internal.code.pattern;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.Strictness;
import dev.greph.internal.code.pattern.PatternNode.Branch;
import dev.greph.internal.code.pattern.PatternNode.Hole;
import dev.greph.internal.code.pattern.PatternNode.Token;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;

/**
 * Aligns a pattern's nodes with the code's, from left to right. As in ast-grep, it never backtracks: a {@code $$$}
 * takes nodes up to the first that the next part of the pattern matches, even if a later one would have led to a match
 * of the whole.
 */
final class Alignment {
    private final Strictness strictness;
    private final boolean ignoresPunctuation;
    private final boolean ignoresExtras;

    Alignment(Strictness strictness) {
        this.strictness = strictness;
        ignoresPunctuation =
                strictness == Strictness.AST || strictness == Strictness.RELAXED || strictness == Strictness.SIGNATURE;
        ignoresExtras = strictness != Strictness.CST && strictness != Strictness.AST;
    }

    /**
     * Whether a whole pattern matches a node. Smart matching skips an extra, such as a comment, only among a node's
     * children.
     */
    boolean matchesRoot(PatternNode root, int node, Bindings bindings) {
        return matches(root, node, bindings, strictness == Strictness.SMART);
    }

    private boolean matches(PatternNode part, int node, Bindings bindings) {
        return matches(part, node, bindings, false);
    }

    /** Whether one part of the pattern matches one node. If not, the bindings are as they were. */
    private boolean matches(PatternNode part, int node, Bindings bindings, boolean takesExtra) {
        FlatTree tree = bindings.tree;
        if (part instanceof Branch branch) {
            int mark = bindings.mark();
            boolean matched = (strictness == Strictness.TEMPLATE || fits(branch.kind(), tree.kind(node)))
                    && matchesAll(branch.children(), tree.firstChild(node), bindings);
            if (!matched) {
                bindings.undo(mark);
            }
            return matched;
        }
        boolean matched = part instanceof Hole variable
                ? (takesExtra || !isIgnoredExtra(tree, node))
                        && (!variable.onlyNamed() || tree.isNamed(node))
                        && bind(variable, node, node, bindings)
                : matchesToken((Token) part, tree, node);
        bindings.matchedEnd = matched ? tree.end(node) : bindings.matchedEnd;
        return matched;
    }

    /** An error node in the pattern matches a node of any kind. */
    private static boolean fits(int patternKind, int kind) {
        return patternKind == kind || patternKind == Grammar.ERROR;
    }

    private boolean matchesToken(Token token, FlatTree tree, int node) {
        boolean sameKind = fits(token.kind(), tree.kind(node));
        if (sameKind && (!token.named() || strictness == Strictness.SIGNATURE)) {
            return true;
        }
        return (sameKind || strictness == Strictness.TEMPLATE)
                && tree.hasText(node, token.text(), 0, token.text().length);
    }

    private static boolean bind(Hole variable, int first, int last, Bindings bindings) {
        return variable.name().isEmpty() || bindings.bind(variable.name(), variable.isList(), first, last);
    }

    /** An extra may stand between any two tokens: a comment, a line continuation, or what the parser skipped as an error. */
    private boolean isIgnoredExtra(FlatTree tree, int node) {
        return ignoresExtras && tree.isExtra(node);
    }

    /** Whether the children of a pattern's node match the siblings that start at a node. */
    private boolean matchesAll(PatternNode[] parts, int firstNode, Bindings bindings) {
        FlatTree tree = bindings.tree;
        int node = firstNode;
        int index = 0;
        while (index < parts.length) {
            if (node == NONE) {
                return false;
            }
            if (parts[index] instanceof Hole variable && variable.isList()) {
                int next = index + 1;
                while (next < parts.length && PatternNode.isPunctuation(parts[next])) {
                    next++;
                }
                int stop = next == parts.length ? NONE : endOfList(parts[next], node, bindings);
                if ((stop == NONE && next < parts.length)
                        || !bindList(variable, node, stop, next - index - 1, bindings)) {
                    return false;
                } else if (next == parts.length) {
                    return true;
                }
                node = stop;
                index = next;
                continue;
            }
            // Skip the nodes of the code and of the pattern that the
            // strictness allows to be ignored, until a pair matches.
            while (index < parts.length && !matches(parts[index], node, bindings)) {
                PatternNode part = parts[index];
                boolean extra = !(part instanceof Branch) && isIgnoredExtra(tree, node);
                boolean skipsNode =
                        extra || (part instanceof Token && strictness != Strictness.CST && !tree.isNamed(node));
                boolean skipsPart = !extra && ignoresPunctuation && PatternNode.isPunctuation(part);
                if (!skipsNode && !skipsPart) {
                    return false;
                }
                index += skipsPart ? 1 : 0;
                node = skipsNode ? passOver(node, bindings) : node;
                if (node == NONE) {
                    return areOptional(parts, index);
                }
            }
            if (index++ < parts.length) {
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
        // A keyword such as async, or a generator's star, matters as much as a named node does.
        String token = bindings.tree.kindName(node);
        if (bindings.tree.isNamed(node)
                || token.equals("*")
                || (!token.isEmpty() && Character.isLetter(token.charAt(0)))) {
            bindings.note(Bindings.UNMENTIONED, node);
        }
        return bindings.tree.nextSibling(node);
    }

    /** Returns the first node that a list does not take. Of two lists in a row, the first takes one node. */
    private int endOfList(PatternNode following, int first, Bindings bindings) {
        if (PatternNode.isList(following)) {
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
    private static boolean bindList(Hole variable, int first, int stop, int punctuation, Bindings bindings) {
        FlatTree tree = bindings.tree;
        int last = NONE;
        int count = 0;
        for (int node = first; node != stop; node = tree.nextSibling(node)) {
            bindings.matchedEnd = tree.end(node);
            last = count++ < punctuation ? NONE : last == NONE ? first : tree.nextSibling(last);
        }
        return bind(variable, last == NONE ? NONE : first, last, bindings);
    }

    private boolean areOptional(PatternNode[] parts, int from) {
        for (int index = from; index < parts.length; index++) {
            if (!isOptional(parts[index])) {
                return false;
            }
        }
        return true;
    }

    /** Whether a part of the pattern may be left over when the code's nodes have run out. */
    private boolean isOptional(PatternNode part) {
        if (PatternNode.isList(part)) {
            return strictness != Strictness.CST;
        }
        return ignoresPunctuation
                && (PatternNode.isPunctuation(part) || (part instanceof Hole variable && !variable.onlyNamed()));
    }

    /** Whether a node of the code may be left over when the pattern's parts have run out. */
    private boolean mayTrail(FlatTree tree, int node) {
        return switch (strictness) {
            case CST -> false;
            case SMART -> true;
            case AST, RELAXED, SIGNATURE -> !tree.isNamed(node) || isIgnoredExtra(tree, node);
            case TEMPLATE -> isIgnoredExtra(tree, node);
        };
    }
}
