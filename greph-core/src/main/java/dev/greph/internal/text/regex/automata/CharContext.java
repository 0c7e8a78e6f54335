package dev.greph.internal.text.regex.automata;

import dev.greph.internal.text.regex.tree.RegexNode.Assertion;
import dev.greph.internal.text.regex.tree.ToolFamily;

/** All that an assertion can tell about the character on one side of it. */
enum CharContext {
    OTHER,
    EDGE,
    LF,
    CR,
    ASCII_WORD,
    WIDE_WORD,
    INVALID,
    /** A byte that is not UTF-8 but a letter in Latin-1, which the C library treats as that letter. */
    INVALID_LETTER;

    static final CharContext[] ALL = values();

    static boolean holds(Assertion assertion, CharContext before, CharContext after) {
        ToolFamily family = assertion.family();
        return switch (assertion.look()) {
            case TEXT_START -> before == EDGE;
            case TEXT_END -> after == EDGE;
            case LINE_START -> before == EDGE || before == LF;
            case LINE_END -> after == EDGE || after == LF;
            case CRLF_START -> before == EDGE || before == LF || (before == CR && after != LF);
            case CRLF_END -> after == EDGE || after == CR || (after == LF && before != CR);
            case BOUNDARY -> before.isWord(family) != after.isWord(family);
            case NOT_BOUNDARY ->
                before.isWord(family) == after.isWord(family) && !before.blocks(family) && !after.blocks(family);
            case WORD_START -> !before.isWord(family) && after.isWord(family);
            case WORD_END -> before.isWord(family) && !after.isWord(family);
            case NO_WORD_BEFORE -> before.isOutsideWord(family);
            case NO_WORD_AFTER -> after.isOutsideWord(family);
        };
    }

    private boolean isWord(ToolFamily family) {
        return this == ASCII_WORD
                || (this == WIDE_WORD && family != ToolFamily.ASCII)
                || (this == INVALID_LETTER && family == ToolFamily.GNU);
    }

    private boolean isOutsideWord(ToolFamily family) {
        return this == INVALID_LETTER ? !blocks(family) : !isWord(family) && !blocks(family);
    }

    /** Whether a negative word assertion fails here. Rust's do beside bad UTF-8, which keeps them from splitting a character. */
    private boolean blocks(ToolFamily family) {
        return family == ToolFamily.RUST && (this == INVALID || this == INVALID_LETTER);
    }
}
