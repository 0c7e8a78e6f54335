package dev.greph.code;

/** Whose meaning a code pattern or a YAML rule has. */
public enum Dialect {
    /**
     * Greph's lenient dialect. A fragment is read in every context where it could stand, and the modifiers and clauses
     * that it leaves out neither stop a match nor get lost in a rewrite. In Java, a qualified name follows the file's
     * imports, and a rule may have conditions on types.
     */
    GREPH,
    /** ast-grep's dialect, in which a pattern is parsed as a whole file and must be a single node. */
    AST_GREP
}
