package dev.greph.code;

/** What kind of text a place in a source is. */
public enum Region {
    CODE,
    COMMENT,
    /** A string or character literal, but for the code that is interpolated into it. */
    STRING
}
