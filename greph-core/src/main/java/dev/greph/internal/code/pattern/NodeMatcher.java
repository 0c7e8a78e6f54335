package dev.greph.internal.code.pattern;

import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.code.tree.FlatTree;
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

    /**
     * Whether the node matches in some way with which the rest of a rule matches too. Greph's dialect asks this, while
     * ast-grep's keeps the first way that each part finds.
     */
    default boolean matches(int node, Bindings bindings, Continuation rest) {
        int mark = bindings.mark();
        if (match(node, bindings) != FlatTree.NONE && rest.succeeds()) {
            return true;
        }
        bindings.undo(mark);
        return false;
    }

    /** Whether the test holds for a capture that is several tokens and no node. Only a test of their text can. */
    default boolean holdsForText(byte[] text, int start, int end, Bindings bindings) {
        return false;
    }

    /** Whether parsing the arguments of a tree's macros could change what this matches. True is always a safe answer. */
    default boolean looksIntoMacros(FlatTree tree) {
        return true;
    }

    /** Returns where the match that was just made ends, given the last of its nodes. */
    default int matchedEnd(int last, Bindings bindings) {
        return bindings.tree.end(last);
    }

    /** Returns the only kinds that can match, or null if any may. The set must not be changed. */
    default @Nullable BitSet kinds() {
        return null;
    }

    /** Returns a filter that every matching node's own filter intersects. Null is always a safe answer. */
    default @Nullable ChildFilter childFilter() {
        return null;
    }

    /** Returns the literals that a source must contain for any of its nodes to match. */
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
