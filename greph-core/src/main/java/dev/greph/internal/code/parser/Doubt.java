package dev.greph.internal.code.parser;

/** Abandons a parse whose tree might not be tree-sitter's. It is routine and never shown, so it has no stack trace. */
public final class Doubt extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Doubt() {
        super(null, null, false, false);
    }

    public static void unless(boolean certain) {
        if (!certain) {
            throw new Doubt();
        }
    }
}
