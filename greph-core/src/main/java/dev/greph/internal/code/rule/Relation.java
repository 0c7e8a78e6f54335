package dev.greph.internal.code.rule;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.Continuation;
import dev.greph.internal.code.pattern.NodeMatcher;
import dev.greph.internal.code.tree.FlatTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
    /** A search reports its steps in batches of this size, so the usual short one reports none. */
    static final int PLAIN_STEPS = 32;

    enum Direction {
        INSIDE,
        HAS,
        PRECEDES,
        FOLLOWS
    }

    @Override
    public int match(int node, Bindings bindings) {
        int found = find(node, bindings, PLAIN_STEPS, null);
        if (found != NONE) {
            bindings.note(Bindings.RELATED, found);
        }
        return found;
    }

    @Override
    public boolean matches(int node, Bindings bindings, Continuation rest) {
        return (rest.equals(Continuation.DONE) ? match(node, bindings) : find(node, bindings, PLAIN_STEPS, rest))
                != NONE;
    }

    /**
     * Searches the related nodes in order. The node after a given one is the same wherever the search began. So once
     * searches have covered the tree several times, each one caches the ranges in which nothing matched, and later
     * searches skip them. Without that, a rule would take quadratic time on a long list of siblings or in a deep tree.
     *
     * @param rest what must match too, or null to take the first node that the target matches
     */
    int find(int node, Bindings bindings, int plainSteps, @Nullable Continuation rest) {
        FlatTree tree = bindings.tree;
        int place = node;
        int end = Integer.MAX_VALUE;
        if (direction == Direction.HAS) {
            int top = field == 0 ? node : tree.childWithField(node, field);
            if (top == NONE) {
                return NONE;
            }
            place = field == 0 ? node + 1 : top;
            end = tree.after(top);
        }
        for (int steps = 0; place != NONE && place < end; steps++) {
            if (steps == plainSteps) {
                if (bindings.needsMemo(this, steps)) {
                    return findByLeaps(place, end, bindings, rest);
                }
                steps = 0;
            }
            int found = attempt(place, bindings, rest);
            if (found != NONE) {
                return found;
            }
            place = next(place, bindings);
        }
        return NONE;
    }

    private int findByLeaps(int first, int end, Bindings bindings, @Nullable Continuation rest) {
        Map<Integer, Integer> leaps = bindings.memoFor(this);
        List<Integer> stretch = new ArrayList<>();
        int mark = bindings.mark();
        int place = first;
        int found = NONE;
        while (found == NONE && place != NONE && place < end) {
            Integer next = leaps.get(place);
            if (next == null) {
                int outerWatch = bindings.startWatching();
                found = attempt(place, bindings, rest);
                next = found == NONE ? next(place, bindings) : NONE;
                if (bindings.hasReadBelow(mark, outerWatch) || found != NONE) {
                    endStretch(stretch, place, leaps);
                    place = next;
                    continue;
                }
            }
            stretch.add(place);
            place = next;
        }
        endStretch(stretch, place, leaps);
        return found;
    }

    private static void endStretch(List<Integer> stretch, int landing, Map<Integer, Integer> leaps) {
        for (Integer place : stretch) {
            leaps.put(place, landing);
        }
        stretch.clear();
    }

    /**
     * Tries to match the target. When searching a subtree, {@code place} is the node to try; otherwise it is the node
     * before that one.
     */
    private int attempt(int place, Bindings bindings, @Nullable Continuation rest) {
        int other = direction == Direction.HAS ? place : neighbourInRole(bindings.tree, place);
        if (other == NONE) {
            return NONE;
        }
        // A recursive rule passes through here at each level, so the usual case takes no further frame of the stack.
        return rest == null ? target.match(other, bindings) : matchWithRest(other, bindings, rest);
    }

    private int neighbourInRole(FlatTree tree, int place) {
        int other = step(tree, place);
        boolean fits = other != NONE
                && (field == 0 || (tree.field(place) == field && tree.childWithField(other, field) == place));
        return fits ? other : NONE;
    }

    private int matchWithRest(int other, Bindings bindings, Continuation rest) {
        // This is no lambda, for the reason given in CompiledRule.matchesWithEarlyTests.
        var noted = new Continuation() {
            @Override
            public boolean succeeds() {
                int mark = bindings.mark();
                bindings.note(Bindings.RELATED, other);
                if (rest.succeeds()) {
                    return true;
                }
                // The rest of the rule depends on the node that the search began from,
                // so this failure must not be cached.
                bindings.dependOnEverything();
                bindings.undo(mark);
                return false;
            }
        };
        return target.matches(other, bindings, noted) ? other : NONE;
    }

    private int next(int place, Bindings bindings) {
        if (direction == Direction.HAS) {
            return stopsAt(place, bindings) ? bindings.tree.after(place) : place + 1;
        }
        int other = far ? step(bindings.tree, place) : NONE;
        return other == NONE || stopsAt(other, bindings) ? NONE : other;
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
