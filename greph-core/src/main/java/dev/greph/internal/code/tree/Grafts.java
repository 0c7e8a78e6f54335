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
        // The ends of the nodes that have been entered and not yet left.
        Deque<Integer> open = new ArrayDeque<>();
        int node = 0;
        while (node < host.size()) {
            Graft graft = grafts.get(node);
            if (graft == null) {
                tree.enter(host.word(node), host.start(node), host.end(node));
                open.push(host.after(node++));
            } else {
                tree.append(graft.donor, graft.from, graft.to, graft.shift);
                node = host.after(graft.last);
            }
            while (!open.isEmpty() && open.peek() <= node) {
                open.pop();
                tree.leave();
            }
        }
        return tree;
    }
}
