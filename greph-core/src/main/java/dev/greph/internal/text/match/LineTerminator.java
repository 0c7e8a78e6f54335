package dev.greph.internal.text.match;

/** What ends a line. */
public enum LineTerminator {
    LF,
    /** A line feed, together with a carriage return if one precedes it. */
    CRLF,
    NUL
}
