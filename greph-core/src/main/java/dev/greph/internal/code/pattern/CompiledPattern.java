package dev.greph.internal.code.pattern;

import java.util.List;

/** A code pattern in either dialect: exact, as ast-grep reads it, or lenient, as Greph does. */
public interface CompiledPattern extends NodeMatcher {
    /** Returns the syntax tree of each way in which the pattern parses, one node per line. */
    List<String> readings();

    /** Whether the pattern is a whole declaration that also matches one entry of a group, as {@code var x = 1} does in Go. */
    default boolean declaresGroupEntry() {
        return false;
    }

    /** Whether the pattern is valid only as a string, as nearly any text is in YAML, and has unbalanced brackets. */
    default boolean looksLikeBrokenCode() {
        return false;
    }

    /** Whether the pattern was parsed only with a syntax error, so that it may not match what it seems to. */
    default boolean hasSyntaxError() {
        return false;
    }
}
