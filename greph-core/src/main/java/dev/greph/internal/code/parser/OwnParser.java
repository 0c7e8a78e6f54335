package dev.greph.internal.code.parser;

import org.jspecify.annotations.Nullable;

/** A parser written in Java, which gives the same tree as tree-sitter or declines. It belongs to one thread. */
public interface OwnParser {
    /** Parses a range of a text as a whole file, or returns null to leave it to tree-sitter. */
    @Nullable
    Nodes parse(byte[] text, int from, int to);

    /** Whether a tree is one call statement that tree-sitter would read the same way without its semicolon. */
    default boolean isOneCall(Nodes nodes) {
        return false;
    }
}
