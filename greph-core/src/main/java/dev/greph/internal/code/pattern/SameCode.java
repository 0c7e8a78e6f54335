package dev.greph.internal.code.pattern;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;

/** Tells whether two places in a tree hold the same code, as two uses of one metavariable must. */
final class SameCode {
    private SameCode() {}

    /** Compares two runs of siblings by their named nodes, so that separators do not count. */
    static boolean inLists(FlatTree tree, int oneFirst, int oneLast, int otherFirst, int otherLast) {
        int one = nextNamed(tree, oneFirst, oneLast);
        int other = nextNamed(tree, otherFirst, otherLast);
        while (one != NONE && other != NONE && inNodes(tree, one, other)) {
            one = nextNamed(tree, tree.nextSibling(one), oneLast);
            other = nextNamed(tree, tree.nextSibling(other), otherLast);
        }
        return one == NONE && other == NONE;
    }

    /** Compares two runs of siblings, operators included. Each is one node, unless it is the argument of a macro. */
    static boolean inRuns(FlatTree tree, int oneFirst, int oneLast, int otherFirst, int otherLast) {
        int one = oneFirst;
        int other = otherFirst;
        while (inNodes(tree, one, other)) {
            if (one == oneLast || other == otherLast) {
                return one == oneLast && other == otherLast;
            }
            one = tree.nextSibling(one);
            other = tree.nextSibling(other);
        }
        return false;
    }

    private static int nextNamed(FlatTree tree, int from, int last) {
        int node = from;
        while (node != NONE && !tree.isNamed(node)) {
            node = tree.nextSibling(node);
        }
        return node <= last ? node : NONE;
    }

    /** Compares two subtrees in step. Where either has no named child, the text decides. */
    static boolean inNodes(FlatTree tree, int one, int other) {
        int left = one;
        int right = other;
        while (left != right && left < tree.after(one)) {
            if (!hasNamedChild(tree, left) || !hasNamedChild(tree, right)) {
                if (!tree.hasText(left, tree.source.bytes(), tree.start(right), tree.end(right))) {
                    return false;
                }
                left = tree.after(left);
                right = tree.after(right);
            } else if (tree.kind(left) != tree.kind(right) || childCount(tree, left) != childCount(tree, right)) {
                return false;
            } else {
                left++;
                right++;
            }
        }
        return true;
    }

    private static boolean hasNamedChild(FlatTree tree, int node) {
        return nextNamed(tree, tree.firstChild(node), Integer.MAX_VALUE) != NONE;
    }

    private static int childCount(FlatTree tree, int node) {
        int count = 0;
        for (int child = tree.firstChild(node); child != NONE; child = tree.nextSibling(child)) {
            count++;
        }
        return count;
    }
}
