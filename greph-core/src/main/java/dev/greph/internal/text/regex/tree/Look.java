package dev.greph.internal.text.regex.tree;

/** What an assertion asks of the characters on either side of a place. */
public enum Look {
    TEXT_START,
    TEXT_END,
    LINE_START,
    LINE_END,
    /** Like {@link #LINE_START}, but CR ends a line too, and CR LF ends one line. */
    CRLF_START,
    CRLF_END,
    BOUNDARY,
    NOT_BOUNDARY,
    WORD_START,
    WORD_END,
    NO_WORD_BEFORE,
    NO_WORD_AFTER;

    public boolean isAboutWords() {
        return compareTo(BOUNDARY) >= 0;
    }
}
