package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.TextFact;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A tree's text with gaps. The excerpt around an edit keeps all that encloses it, and leaves out the statements, members
 * and list elements that have no bearing on it. Trying an edit there costs little however large the file is.
 */
record Excerpt(int start, int end, List<Gap> gaps) {
    /** A node of fewer bytes is kept whole. */
    private static final int SMALL = 120;

    /** Siblings that are left out: the nodes from {@code fromNode} up to {@code toNode}, and the bytes that they take. */
    record Gap(int fromNode, int toNode, int start, int end) {}

    /** Returns all of a tree's text, which for code embedded in another language is not all of the source. */
    static Excerpt whole(CodeTree code) {
        int start = code.tree.start(0);
        int end = code.tree.end(0);
        return new Excerpt(
                code.trimBlanks(0, start) == 0 ? 0 : start,
                code.skipBlanks(end, code.bytes.length) == code.bytes.length ? code.bytes.length : end,
                List.of());
    }

    static Excerpt around(CodeTree code, CodeReplacement target) {
        FlatTree tree = code.tree;
        List<Gap> gaps = new ArrayList<>();
        int first = target.first();
        int last = target.last();
        while (first > 0) {
            int parent = tree.parent(first);
            int keptFirst = parent + 1;
            int keptLast = NONE;
            boolean hasCommas = code.isToken(code.next(last), ",") || code.isToken(code.previous(first), ",");
            if (!isSmall(tree, parent) && (hasCommas || code.isSequence(parent))) {
                // A neighbour matters if the edit could run into it, or take the comma between them.
                keptFirst = hasCommas || tree.start(first) == target.start() ? neighbour(code, first, false) : first;
                keptLast = hasCommas || tree.end(last) - target.end() <= 1 ? neighbour(code, last, true) : last;
                leaveOutBefore(code, keptFirst, hasCommas, gaps);
                leaveOutAfter(code, keptLast, hasCommas, gaps);
            }
            for (int child = keptFirst; child != NONE; child = child == keptLast ? NONE : tree.nextSibling(child)) {
                if (child < first || child > last) {
                    shorten(code, child, gaps);
                }
            }
            first = parent;
            last = parent;
        }
        gaps.sort(Comparator.comparingInt(Gap::fromNode));
        Excerpt whole = whole(code);
        return new Excerpt(whole.start, whole.end, gaps);
    }

    private static boolean isSmall(FlatTree tree, int node) {
        return tree.end(node) - tree.start(node) < SMALL;
    }

    private static boolean isElement(CodeTree code, int node) {
        return code.tree.isNamed(node) && !code.tree.isExtra(node) && !isOpeningTag(code, node);
    }

    private static boolean isOpeningTag(CodeTree code, int node) {
        return code.isLeaf(node)
                && !code.facts.get(TextFact.OPENING_TAG).isEmpty()
                && !code.facts.needsOpeningTag(code.tree.text(node));
    }

    /** Returns the nearest element after or before a node, or the node itself if there is none. */
    private static int neighbour(CodeTree code, int node, boolean after) {
        int sibling = node;
        do {
            sibling = after ? code.next(sibling) : code.previous(sibling);
        } while (sibling != NONE && !isElement(code, sibling));
        return sibling == NONE ? node : sibling;
    }

    private static void leaveOutBefore(CodeTree code, int kept, boolean hasCommas, List<Gap> gaps) {
        FlatTree tree = code.tree;
        int first = tree.parent(kept) + 1;
        while (first < kept
                && !(hasCommas
                        ? isElement(code, first) && code.isToken(code.next(first), ",")
                        : isElement(code, first) || code.isComment(first))) {
            first = tree.after(first);
        }
        if (first < kept) {
            gaps.add(new Gap(first, kept, tree.start(first), tree.start(kept)));
        }
    }

    private static void leaveOutAfter(CodeTree code, int kept, boolean hasCommas, List<Gap> gaps) {
        FlatTree tree = code.tree;
        int last = tree.after(tree.parent(kept)) - 1;
        while (tree.parent(last) != tree.parent(kept)) {
            last = tree.parent(last);
        }
        while (last > kept && !(isElement(code, last) && (!hasCommas || code.isToken(code.previous(last), ",")))) {
            last = tree.previousSibling(last);
        }
        if (last > kept) {
            gaps.add(new Gap(tree.after(kept), tree.after(last), tree.end(kept), tree.end(last)));
        }
    }

    /** Leaves one element in each sequence of a subtree. */
    private static void shorten(CodeTree code, int top, List<Gap> gaps) {
        FlatTree tree = code.tree;
        // The gaps that lie ahead, the nearest last.
        List<Gap> ahead = new ArrayList<>();
        for (int node = top; node < tree.after(top); ) {
            if (!ahead.isEmpty() && ahead.get(ahead.size() - 1).fromNode == node) {
                gaps.add(ahead.get(ahead.size() - 1));
                node = ahead.remove(ahead.size() - 1).toNode;
            } else if (isSmall(tree, node) || code.isLeaf(node)) {
                node = tree.after(node);
            } else {
                if (code.isSequence(node)) {
                    int first = isElement(code, node + 1) ? node + 1 : neighbour(code, node + 1, true);
                    leaveOutAfter(code, first, false, ahead);
                }
                node++;
            }
        }
    }

    int length() {
        return end - start - gaps.stream().mapToInt(gap -> gap.end - gap.start).sum();
    }
}
