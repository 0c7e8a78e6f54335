package dev.greph.internal.code.tree;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/** Makes a tree in which some runs of siblings are replaced by nodes from other trees, which cover the same text. */
public final class Grafts {
    private final FlatTree host;

    /** By the first node that is replaced. */
    private final Map<Integer, Graft> grafts = new HashMap<>();

    private record Graft(int last, FlatTree donor, int from, int to, int shift) {}

    public Grafts(FlatTree host) {
        this.host = host;
    }

    /** Puts the siblings from {@code donorFirst} to {@code donorLast} in the place of those from {@code first} to {@code last}. */
    public void replace(int first, int last, FlatTree donor, int donorFirst, int donorLast) {
        grafts.put(
                first,
                new Graft(
                        last, donor, donorFirst, donor.after(donorLast), host.start(first) - donor.start(donorFirst)));
    }

    FlatTree build(Grammar grammar) {
        var tree = new FlatTree(grammar, host.source, host.size());
        copy(host, 0, host.size(), 0, grafts, tree);
        return tree;
    }

    /** Adds a range of siblings, with their descendants, to a tree that is being built. */
    static void copy(FlatTree from, int first, int end, FlatTree tree) {
        copy(from, first, end, 0, Map.of(), tree);
    }

    private static void copy(
            FlatTree from, int first, int end, int shift, Map<Integer, Graft> replaced, FlatTree tree) {
        // The ends of the nodes that have been entered and not yet left.
        Deque<Integer> open = new ArrayDeque<>();
        int node = first;
        while (node < end) {
            Graft graft = replaced.get(node);
            if (graft == null) {
                tree.enter(from.word(node), from.start(node) + shift, from.end(node) + shift);
                open.push(from.after(node++));
            } else {
                copy(graft.donor, graft.from, graft.to, graft.shift, Map.of(), tree);
                node = from.after(graft.last);
            }
            while (!open.isEmpty() && open.peek() <= node) {
                open.pop();
                tree.leave();
            }
        }
    }
}
