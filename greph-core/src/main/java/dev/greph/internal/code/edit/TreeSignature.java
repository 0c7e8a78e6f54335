package dev.greph.internal.code.edit;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import java.util.Arrays;
import java.util.List;

/**
 * The structure of some code, in a form that can be compared before and after an edit. It lists the nodes in post-order:
 * a token as a hash of its text, and a branch as its kind and its number of children. Trivia is left out, and so is a
 * branch with one child, since such wrappers come and go with the place in which code stands.
 */
final class TreeSignature {
    private static final long PLACEHOLDER = 1L << 62;
    private static final long BRANCH = 1L << 61;

    private long[] entries = new long[16];
    private int[] nodes = new int[16];
    private int size;

    /** The nodes from {@code from} up to {@code to}, which count as one placeholder or as nothing. */
    record Cut(int from, int to, boolean leavesPlaceholder) {}

    /** Makes the signature of the siblings from {@code first} to {@code last}. The cuts must be in order. */
    TreeSignature(CodeTree code, int first, int last, List<Cut> cuts) {
        FlatTree tree = code.tree;
        // The open branches, and how many children each has had so far. Level 0 stands for the siblings' parent.
        int[] open = new int[16];
        int[] children = new int[16];
        int depth = 0;
        int nextCut = 0;
        int end = tree.after(last);
        for (int node = first; node < end || depth > 0; ) {
            while (nextCut < cuts.size() && cuts.get(nextCut).from < node) {
                nextCut++;
            }
            if (depth > 0 && node >= Math.min(end, tree.after(open[depth]))) {
                int branch = open[depth];
                int count = children[depth--];
                if (branch > 0 && !code.is(Role.CHAIN, branch) && (count > 1 || code.tree.isError(branch))) {
                    add(BRANCH | (long) tree.grammar.representative(tree.kind(branch)) << Integer.SIZE | count, branch);
                }
                children[depth] += count > 0 ? 1 : 0;
            } else if (nextCut < cuts.size() && cuts.get(nextCut).from == node) {
                Cut cut = cuts.get(nextCut++);
                if (cut.leavesPlaceholder) {
                    add(PLACEHOLDER, node);
                    children[depth]++;
                }
                node = cut.to;
            } else if (code.isTrivia(node)) {
                node = tree.after(node);
            } else if (code.isLeaf(node)) {
                add(hash(code, node), node);
                children[depth]++;
                node++;
            } else {
                if (++depth == open.length) {
                    open = Arrays.copyOf(open, 2 * depth);
                    children = Arrays.copyOf(children, 2 * depth);
                }
                open[depth] = node++;
                children[depth] = 0;
            }
        }
    }

    private static long hash(CodeTree code, int leaf) {
        int hash = code.tree.isError(leaf) ? 1 : 0;
        for (int at = code.tree.start(leaf); at < code.tree.end(leaf); at++) {
            hash = 31 * hash + code.bytes[at];
        }
        return Integer.toUnsignedLong(hash);
    }

    private void add(long entry, int node) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
            nodes = Arrays.copyOf(nodes, 2 * size);
        }
        entries[size] = entry;
        nodes[size++] = node;
    }

    /** Returns this signature's first node that differs from another signature's, or {@link FlatTree#NONE}. */
    int firstDifference(TreeSignature other) {
        int index = Arrays.mismatch(entries, 0, size, other.entries, 0, other.size);
        return index < 0 ? FlatTree.NONE : nodes[Math.max(0, Math.min(index, size - 1))];
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** Whether this is one branch whose children are another signature. */
    boolean encloses(TreeSignature other) {
        return size == other.size + 1
                && (entries[other.size] & BRANCH) != 0
                && Arrays.equals(entries, 0, other.size, other.entries, 0, other.size);
    }
}
