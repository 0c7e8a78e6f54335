package dev.greph.internal.rule;

import static dev.greph.internal.syntax.FlatTree.NONE;

import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.pattern.Bindings;
import dev.greph.internal.pattern.NodeMatcher;
import dev.greph.internal.syntax.FlatTree;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Looks for another node, nearest first.
 *
 * @param far whether it looks past the immediate neighbours
 * @param stop the last node to look at, or in a subtree to go into
 * @param field the role that the lower of the two nodes must have or lie within; 0 for any
 */
record Relation(
        Direction direction,
        NodeMatcher target,
        boolean far,
        @Nullable NodeMatcher stop,
        int field) implements NodeMatcher {
    enum Direction {
        INSIDE,
        HAS,
        PRECEDES,
        FOLLOWS
    }

    @Override
    public int match(int node, Bindings bindings) {
        int found = find(node, bindings);
        if (found != NONE) {
            bindings.note(Bindings.RELATED, found);
        }
        return found;
    }

    int find(int node, Bindings bindings) {
        if (direction == Direction.HAS) {
            return findBelow(node, bindings);
        }
        FlatTree tree = bindings.tree;
        int previous = node;
        for (int other = step(tree, node); other != NONE; other = step(tree, other)) {
            int found =
                    field == 0 || tree.childWithField(other, field) == previous ? target.match(other, bindings) : NONE;
            if (found != NONE || stopsAt(other, bindings)) {
                return found;
            }
            previous = other;
        }
        return NONE;
    }

    private int step(FlatTree tree, int node) {
        return switch (direction) {
            case PRECEDES -> tree.nextSibling(node);
            case FOLLOWS -> tree.previousSibling(node);
            default -> tree.parent(node);
        };
    }

    private boolean stopsAt(int node, Bindings bindings) {
        return !far || (stop != null && Matchers.holds(stop, node, bindings));
    }

    private int findBelow(int node, Bindings bindings) {
        FlatTree tree = bindings.tree;
        int top = field == 0 ? node : tree.childWithField(node, field);
        int other = field == 0 ? node + 1 : top;
        while (top != NONE && other < tree.after(top)) {
            int found = target.match(other, bindings);
            if (found != NONE) {
                return found;
            }
            other = stopsAt(other, bindings) ? tree.after(other) : other + 1;
        }
        return NONE;
    }

    @Override
    public Requirement requirement() {
        return target.requirement();
    }

    @Override
    public void addVariables(Set<String> names) {
        target.addVariables(names);
        if (stop != null) {
            stop.addVariables(names);
        }
    }
}
