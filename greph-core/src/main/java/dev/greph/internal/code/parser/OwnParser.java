package dev.greph.internal.code.parser;

import org.jspecify.annotations.Nullable;

/** A parser written in Java, which gives the same tree as tree-sitter or declines. It belongs to one thread. */
public interface OwnParser {
    /** Parses a range of a text as a whole file, or returns null to leave it to tree-sitter. */
    @Nullable
    NodeArrays parse(byte[] text, int from, int to, @Nullable ScratchArrays scratch);

    /**
     * Parses a whole text, or returns null. The tree follows the language even where tree-sitter's grammar lacks its syntax
     * or misreads it.
     */
    @Nullable
    NodeArrays parseByLanguage(byte[] text, @Nullable ScratchArrays scratch);

    /** Whether {@link #parse} and {@link #parseByLanguage} are sure to give the same tree for the text that was parsed last. */
    boolean readingsAgree();

    /**
     * Parses a pattern, which may lack the token that ends a statement, or returns null. Such a fragment is an error to
     * tree-sitter. What is the same as in its tree is the innermost node that covers the whole fragment, and not the nodes
     * around that one.
     */
    @Nullable
    NodeArrays parsePattern(byte[] text);

    /** Returns the offset up to which the latest parse had accepted its source. */
    int progress();
}
