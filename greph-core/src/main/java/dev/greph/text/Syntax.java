package dev.greph.text;

/** How a pattern is written. */
public enum Syntax {
    /** The syntax of Rust's regex crate, as in ripgrep. The first alternative that matches wins. */
    RUST,
    /** Plain text. */
    FIXED,
    /** POSIX basic syntax with GNU's additions, as in {@code grep -G}. The longest match wins. */
    BASIC,
    /** POSIX extended syntax with GNU's additions, as in {@code grep -E}. The longest match wins. */
    EXTENDED,
    /**
     * The syntax of PCRE2 10.47, with look-around, back-references, recursion and verbs. Where PCRE2's JIT compiler departs
     * from its manual, the results are the compiler's, unless the pattern starts with {@code (*NO_JIT)}.
     */
    PERL
}
