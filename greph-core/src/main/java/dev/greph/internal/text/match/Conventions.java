package dev.greph.internal.text.match;

/** Which tool to follow where the two read the same syntax differently. */
public enum Conventions {
    /** {@code ^} and {@code $} see every line feed, and of several fixed strings the first one wins. */
    RIPGREP,
    /** {@code ^} and {@code $} see only the line terminator, the longest fixed string wins, and Perl's {@code \d} is ASCII. */
    GREP
}
