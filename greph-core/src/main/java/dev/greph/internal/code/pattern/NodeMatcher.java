package dev.greph.internal.code.pattern;

import dev.greph.internal.bytes.Requirement;
import java.util.BitSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A test of one node, which may bind metavariables. */
public interface NodeMatcher {
    /**
     * Returns the node that made the test succeed, which for a relation is the related one, or {@link FlatTree#NONE}.
     * A failure leaves the bindings as they were.
     */
    int match(int node, Bindings bindings);

    /** Returns where the match that was just made ends, given the last of its nodes. */
    default int matchedEnd(int last, Bindings bindings) {
        return bindings.tree.end(last);
    }

    /** Returns the only kinds that can match, or null if any may. The set must not be changed. */
    default @Nullable BitSet kinds() {
        return null;
    }

    /** Returns the literals without which no node of a source can match. */
    default Requirement requirement() {
        return Requirement.NONE;
    }

    /** Whether every match binds a name to one node. False is always a safe answer. */
    default boolean alwaysBinds(String name) {
        return false;
    }

    /** Adds the names of the metavariables that a match may bind. */
    default void addVariables(Set<String> names) {}
}
