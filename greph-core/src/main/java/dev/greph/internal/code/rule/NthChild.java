package dev.greph.internal.code.rule;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.QueryException;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.NodeMatcher;
import dev.greph.internal.code.tree.FlatTree;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Matches the named siblings at positions {@code step * n + offset}, from 1, among those that a filter passes. */
record NthChild(int step, int offset, @Nullable NodeMatcher filter, boolean fromEnd) implements NodeMatcher {
    private static final Pattern FORMULA = Pattern.compile("(?:([-+]?)(\\d{0,9})[nN])?((?:^|[-+])\\d{1,9})?");

    static NthChild of(String position, @Nullable NodeMatcher filter, boolean fromEnd) {
        Matcher formula = FORMULA.matcher(position.replace(" ", ""));
        if (position.isBlank() || !formula.matches()) {
            throw new QueryException("`" + position + "` is neither a number nor of the form An+B");
        }
        String factor = formula.group(2);
        int step = factor == null ? 0 : Integer.parseInt(formula.group(1) + (factor.isEmpty() ? "1" : factor));
        return new NthChild(step, formula.group(3) == null ? 0 : Integer.parseInt(formula.group(3)), filter, fromEnd);
    }

    @Override
    public int match(int node, Bindings bindings) {
        if (node == 0 || !counts(node, bindings)) {
            return NONE;
        }
        int position = position(node, bindings, Relation.PLAIN_STEPS);
        int beyond = position - offset;
        boolean fits = step == 0 ? beyond == 0 : beyond % step == 0 && beyond / step >= 0;
        return fits && (filter == null || filter.match(node, bindings) != NONE) ? node : NONE;
    }

    /**
     * Returns a node's position among its siblings. If no position above the offset can match, it may stop counting
     * there.
     */
    int position(int node, Bindings bindings, int plainSteps) {
        int position = 0;
        for (int sibling = node, steps = 0;
                sibling != NONE && (step > 0 || position <= offset);
                sibling = towardsEdge(sibling, bindings.tree)) {
            if (steps++ == plainSteps) {
                if (bindings.needsMemo(this, plainSteps)) {
                    return position + rememberedPosition(sibling, bindings);
                }
                steps = 1;
            }
            position += counts(sibling, bindings) ? 1 : 0;
        }
        return position;
    }

    /** Counts on from the nearest sibling whose position is known, so that a long list is counted only once. */
    private int rememberedPosition(int node, Bindings bindings) {
        Map<Integer, Integer> positions = bindings.memoFor(this);
        Deque<Integer> uncounted = new ArrayDeque<>();
        int known = node;
        for (; known != NONE && !positions.containsKey(known); known = towardsEdge(known, bindings.tree)) {
            uncounted.push(known);
        }
        int position = positions.getOrDefault(known, 0);
        boolean holdsForAll = true;
        for (int sibling : uncounted) {
            int outerWatch = bindings.startWatching();
            position += counts(sibling, bindings) ? 1 : 0;
            holdsForAll &= !bindings.hasReadBelow(bindings.mark(), outerWatch);
            if (holdsForAll) {
                positions.put(sibling, position);
            }
        }
        return position;
    }

    private int towardsEdge(int node, FlatTree tree) {
        return fromEnd ? tree.nextSibling(node) : tree.previousSibling(node);
    }

    private boolean counts(int node, Bindings bindings) {
        return bindings.tree.isNamed(node) && (filter == null || Matchers.holds(filter, node, bindings));
    }

    @Override
    public @Nullable BitSet kinds() {
        return filter == null ? null : filter.kinds();
    }

    @Override
    public void addVariables(Set<String> names) {
        if (filter != null) {
            filter.addVariables(names);
        }
    }
}
