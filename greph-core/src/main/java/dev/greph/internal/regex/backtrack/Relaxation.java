package dev.greph.internal.regex.backtrack;

import dev.greph.internal.regex.tree.CharSet;
import dev.greph.internal.regex.tree.Node;
import dev.greph.internal.regex.tree.Nodes;
import java.util.ArrayList;
import java.util.List;

/** Finds a tree that an automaton can run, and that matches in every text in which a backtracking one does. */
public final class Relaxation {
    private Relaxation() {}

    public static Node of(Node root, boolean unicode) {
        Node any = unicode ? new Node.Chars(CharSet.SCALARS) : Nodes.bytes(CharSet.BYTES);
        Node anything = new Node.Repeat(any, 0, Node.UNBOUNDED, true);
        return Nodes.rewrite(inlineOuterLooks(root), node -> {
            if (!(node instanceof Node.Backtracking)) {
                return node;
            } else if (node instanceof Node.Atomic || node instanceof Node.Conditional) {
                return Nodes.alternate(node.children());
            } else if (node == Node.Verb.SKIP_AND_FAIL) {
                return Nodes.NEVER;
            }
            boolean empty = node instanceof Node.Around || node == Node.Verb.KEEP || node == Node.Verb.SEARCH_START;
            return empty ? Nodes.EMPTY : anything;
        });
    }

    /** What must precede or follow the whole match may as well be part of it, and often holds its only literal. */
    private static Node inlineOuterLooks(Node root) {
        if (!(root instanceof Node.Concat) || root.children().isEmpty()) {
            return root;
        }
        List<Node> items = new ArrayList<>(root.children());
        if (items.get(0) instanceof Node.Around first && first.behind() && !first.negated()) {
            items.set(0, first.body());
        }
        if (items.get(items.size() - 1) instanceof Node.Around last && !last.behind() && !last.negated()) {
            items.set(items.size() - 1, last.body());
        }
        return Nodes.concat(items);
    }
}
