package dev.greph.internal.code.parser;

/** The base of a lexer that splits a whole source into tokens and comments. A method reads one token, and returns its end. */
public abstract class Lexer {
    protected final Tokens tokens;
    protected final Tokens comments;
    protected final byte[] text;
    protected final int limit;

    protected Lexer(byte[] text, int limit, Tokens tokens, Tokens comments) {
        this.text = text;
        this.limit = limit;
        this.tokens = tokens;
        this.comments = comments;
    }

    /** Returns a byte, or 0 past the end. */
    protected final int byteAt(int at) {
        return at < limit ? text[at] : 0;
    }

    /** Returns the byte at an offset in lower case if it is a letter. Any other byte gives a value that is not a letter. */
    protected final int letterAt(int at) {
        return byteAt(at) | ' ';
    }

    protected final int token(int kind, int start, int end) {
        tokens.add(kind, start, end);
        return end;
    }

    /** Passes over the plain text of a string in double quotes, and returns the offset of the next quote or backslash. */
    protected final int afterStringText(int start, boolean maySpanLines) {
        byte[] bytes = text;
        for (int at = start; at < limit && (maySpanLines || bytes[at] != '\n'); at++) {
            if (bytes[at] == '"' || bytes[at] == '\\') {
                return at;
            }
        }
        throw new Doubt();
    }

    /** Adds an operator of some length, or the longer one that it makes with an equals sign after it. */
    protected final int orWithEquals(int at, int length, int alone, int beforeEquals) {
        return byteAt(at + length) == '=' ? token(beforeEquals, at, at + length + 1) : token(alone, at, at + length);
    }

    /** Adds one of three operators such as {@code +}, {@code +=} and {@code ++}. */
    protected final int orDoubled(int at, int alone, int beforeEquals, int doubled) {
        return byteAt(at + 1) == text[at] ? token(doubled, at, at + 2) : orWithEquals(at, 1, alone, beforeEquals);
    }
}
