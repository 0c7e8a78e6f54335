package dev.greph.code;

/** What kind of text a place in a source is. */
public enum Region {
    CODE,
    COMMENT,
    /** A string or character literal, but for the code that is interpolated into it. */
    STRING;

    /**
     * Returns the region that a node lies in.
     *
     * @deprecated Use {@link dev.greph.Node#region}.
     */
    @Deprecated
    public static Region of(SyntaxNode node) {
        return node.region();
    }
}
