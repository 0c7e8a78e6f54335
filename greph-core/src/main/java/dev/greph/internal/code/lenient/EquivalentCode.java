package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;

/** Tells whether two nodes differ only in comments, blanks and the kind of quotes, as two uses of a metavariable may. */
final class EquivalentCode {
    private EquivalentCode() {}

    /** Walks both subtrees in step, without recursion, since code may be nested very deeply. */
    static boolean inNodes(ShapeMatcher matcher, FlatTree tree, int one, int other) {
        int left = one;
        int right = other;
        while (left < tree.after(one) && right < tree.after(other)) {
            if (Leniency.isTrivia(tree, left)) {
                left = tree.after(left);
            } else if (Leniency.isTrivia(tree, right)) {
                right = tree.after(right);
            } else if (isAtom(tree, left) || isAtom(tree, right)) {
                if (!haveSameValue(matcher, tree, left, right)) {
                    return false;
                }
                left = tree.after(left);
                right = tree.after(right);
            } else if (tree.kind(left) == tree.kind(right) && childCount(tree, left) == childCount(tree, right)) {
                left++;
                right++;
            } else {
                return false;
            }
        }
        return true;
    }

    /** Some grammars have no nodes for the text of a string, so a string is compared as a whole. */
    private static boolean isAtom(FlatTree tree, int node) {
        return tree.firstChild(node) == NONE || tree.grammar.is(Role.STRING, tree.kind(node));
    }

    private static boolean haveSameValue(ShapeMatcher matcher, FlatTree tree, int one, int other) {
        if (tree.hasText(one, tree.source.bytes(), tree.start(other), tree.end(other))) {
            return true;
        }
        int string = matcher.plainStringAt(tree, one);
        int otherString = string == NONE ? NONE : matcher.plainStringAt(tree, other);
        return otherString != NONE
                && QuotedText.of(tree, string).hasValueOf(QuotedText.of(tree, otherString), matcher.facts);
    }

    private static int childCount(FlatTree tree, int node) {
        int count = 0;
        for (int child = node + 1; child != NONE; child = tree.nextSibling(child)) {
            count += Leniency.isTrivia(tree, child) ? 0 : 1;
        }
        return count;
    }
}
