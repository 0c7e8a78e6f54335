package dev.greph.internal.code.rule;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.NodeMatcher;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A {@code matches} that gives a utility rules as arguments. As in ast-grep, the utility's own metavariables stay
 * within it. The arguments share a second, initially empty set of bindings, which must be consistent with the caller's
 * and is merged into it at the end.
 *
 * @param arguments in the order of the utility's parameters
 */
record UtilityCall(NodeMatcher utility, List<NodeMatcher> arguments) implements NodeMatcher {
    @Override
    public int match(int node, Bindings bindings) {
        BitSet kinds = utility.kinds();
        if (kinds != null && !kinds.get(bindings.tree.kind(node))) {
            return NONE;
        }
        Bindings own = bindings.emptied();
        Bindings results = bindings.emptied();
        results.areResults = true;
        own.call = new Bindings.Call(arguments, results, bindings.call);
        if (utility.match(node, own) == NONE) {
            return NONE;
        }
        int mark = bindings.mark();
        for (Bindings.Binding result : results.snapshot()) {
            if (result.isCapture()
                    && result.text() == null
                    && !bindings.bind(result.name(), result.isList(), result.first(), result.last())) {
                return bindings.undo(mark);
            }
        }
        return node;
    }

    @Override
    public @Nullable BitSet kinds() {
        return utility.kinds();
    }

    @Override
    public void addVariables(Set<String> names) {
        arguments.forEach(argument -> argument.addVariables(names));
    }

    /** A utility's use of one of its parameters. */
    record Parameter(int index) implements NodeMatcher {
        @Override
        public int match(int node, Bindings bindings) {
            Bindings.Call call = Objects.requireNonNull(bindings.call);
            // An argument that passes a parameter on keeps binding into the results that it was given.
            Bindings results = bindings.areResults ? bindings : call.results();
            Bindings.Call running = results.call;
            results.call = call.outer();
            results.descend(1);
            int found = call.arguments().get(index).match(node, results);
            results.descend(-1);
            results.call = running;
            return found;
        }
    }
}
