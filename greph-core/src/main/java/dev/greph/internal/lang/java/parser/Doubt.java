package dev.greph.internal.lang.java.parser;

/** Abandons a parse whose tree might not be tree-sitter's. It is expected and says nothing, so it has no stack trace. */
final class Doubt extends RuntimeException {
    private static final long serialVersionUID = 1;

    Doubt() {
        super(null, null, false, false);
    }

    static void unless(boolean certain) {
        if (!certain) {
            throw new Doubt();
        }
    }
}
