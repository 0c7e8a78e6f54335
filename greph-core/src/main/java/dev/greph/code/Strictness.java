package dev.greph.code;

/** How closely code must follow a pattern. */
public enum Strictness {
    /** Every node and token must be there, and nothing else. */
    CST,
    /** The default: the code may have further punctuation, comments, and anything at the end of a node. */
    SMART,
    /** Only named nodes count. */
    AST,
    /** Only named nodes count, less those that may stand anywhere, such as comments and line continuations. */
    RELAXED,
    /** Like {@link #RELAXED}, comparing kinds and not text. */
    SIGNATURE,
    /** Like {@link #SMART}, comparing text and not kinds. */
    TEMPLATE
}
