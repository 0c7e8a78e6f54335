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
    /** PCRE2's syntax, with look-around, back-references and recursion. */
    PERL
}
