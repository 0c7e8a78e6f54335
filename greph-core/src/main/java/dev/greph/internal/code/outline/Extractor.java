package dev.greph.internal.code.outline;

import dev.greph.code.Symbol;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.tree.Grammar;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A rule that makes entries of an outline from some nodes. */
public interface Extractor {
    String id();

    Symbol.Type type();

    /** Returns the ids of the extractors whose items this gives members to, or null if it gives items. */
    @Nullable
    List<String> parents();

    /** Returns whether the entries are imports, if that is the same for all. */
    Optional<Boolean> isImport();

    /** Returns whether the entries are exported or public, if that is the same for all. */
    Optional<Boolean> isPublic();

    /** Whether this extractor can produce an entry from nodes of a kind. */
    boolean takes(Grammar grammar, int kind);

    /** Returns the entry for a node, without members, or null. It leaves nothing bound. */
    @Nullable
    Symbol extract(int node, Bindings bindings);
}
