package dev.greph.internal.lang.python.parser;

import dev.greph.internal.code.parser.CharacterScans;
import dev.greph.internal.code.parser.Doubt;
import dev.greph.internal.code.parser.Tokens;

/**
 * Splits strings into tokens: a start, runs of content, interpolations and an end. The token of a run of content comes
 * after those of the escapes in it, as a node comes after its children.
 */
abstract class PyStringLexer extends PyLineLexer {
    // The flags of a string.
    private static final int RAW = 1;
    private static final int BYTES = 2;
    private static final int FORMAT = 4;
    private static final int TRIPLE = 8;

    private static final int MAX_INTERPOLATION_DEPTH = 50;

    PyStringLexer(byte[] text, int limit, Tokens tokens, Tokens comments) {
        super(text, limit, tokens, comments);
    }

    /** Reads any blanks and one token, and returns its end. */
    abstract int next(int at);

    /** Returns the flag that a letter of a prefix stands for, or -1 for any other byte. */
    private static int flagOf(int letter) {
        return switch (letter) {
            case 'r', 'R' -> RAW;
            case 'b', 'B' -> BYTES;
            case 'f', 'F', 't', 'T' -> FORMAT;
            case 'u', 'U' -> 0;
            default -> -1;
        };
    }

    @Override
    final boolean startsString(int start) {
        int at = start;
        while (flagOf(byteAt(at)) >= 0) {
            at++;
        }
        return byteAt(at) == '"' || byteAt(at) == '\'';
    }

    final int string(int start) {
        int flags = 0;
        int at = start;
        for (; flagOf(text[at]) >= 0; at++) {
            flags |= flagOf(text[at]);
        }
        Doubt.unless((flags & (BYTES | FORMAT)) != (BYTES | FORMAT));
        int quote = text[at];
        boolean isTriple = isTripleQuote(at, quote);
        int quotes = isTriple ? 3 : 1;
        at = token(PyKind.STRING_START, start, at + quotes);
        while (true) {
            int stop = content(at, quote, isTriple ? flags | TRIPLE : flags);
            if (text[stop] == quote) {
                return token(PyKind.STRING_END, tokens.lastEnd(), stop + quotes);
            }
            at = interpolation(stop);
        }
    }

    private boolean isTripleQuote(int at, int quote) {
        return byteAt(at + 1) == quote && byteAt(at + 2) == quote;
    }

    /**
     * Reads a run of content, and returns the offset of the closing quote or the interpolation after it.
     *
     * <p>tree-sitter-python reads content in pieces, which end at each quote and escape. In a raw string, a last piece that
     * has only backslashes and what they escape becomes part of the closing token.
     */
    private int content(int start, int quote, int flags) {
        int at = start;
        int piece = start;
        boolean hasText = false;
        while (true) {
            int special = nextSpecial(at, quote, flags);
            hasText |= special > at;
            int c = text[special];
            if (c == '\\' && (flags & RAW) != 0) {
                at = afterRawBackslash(special, quote);
                continue;
            } else if (c == '\\') {
                at = escape(special, quote, flags);
            } else if (c == quote && (flags & TRIPLE) != 0 && !isTripleQuote(special, quote)) {
                at = byteAt(special + 1) == quote ? special + 2 : special + 1;
            } else {
                Doubt.unless(c == quote || hasText || special == piece);
                if (c == quote || byteAt(special + 1) != c) {
                    Doubt.unless(c != '}');
                    int end = hasText ? special : piece;
                    if (end > start) {
                        token(PyKind.STRING_CONTENT, start, end);
                    }
                    return special;
                }
                at = token(PyKind.ESCAPE_INTERPOLATION, special, special + 2);
            }
            piece = at;
            hasText = false;
        }
    }

    /** Returns the offset of the next quote or backslash, or in a format string, brace. */
    private int nextSpecial(int start, int quote, int flags) {
        byte[] bytes = text;
        int end = limit;
        boolean isFormat = (flags & FORMAT) != 0;
        int forbidden = (flags & TRIPLE) != 0 ? 0 : '\n';
        for (int at = start; at < end && bytes[at] != forbidden; at++) {
            int c = bytes[at];
            if (c == quote || c == '\\' || (isFormat && (c == '{' || c == '}'))) {
                return at;
            }
        }
        throw new Doubt();
    }

    private int afterRawBackslash(int backslash, int quote) {
        int at = backslash + 1;
        at += byteAt(at) == quote || byteAt(at) == '\\' ? 1 : 0;
        at += byteAt(at) == '\r' ? 1 : 0;
        return byteAt(at) == '\n' ? at + 1 : at;
    }

    private int escape(int backslash, int quote, int flags) {
        int letter = byteAt(backslash + 1);
        if ((flags & BYTES) != 0 && (letter == 'N' || letter == 'u' || letter == 'U')) {
            // This is plain text, but tree-sitter-python skips the next character unseen.
            int skipped = byteAt(backslash + 2);
            Doubt.unless(skipped != quote && skipped != '\\' && skipped != '\n');
            return backslash + 2;
        }
        int end = switch (letter) {
            case '\n', '\\', '\'', '"', 'a', 'b', 'f', 'n', 'r', 't', 'v' -> backslash + 2;
            case '\r' -> byteAt(backslash + 2) == '\n' ? backslash + 3 : backslash + 1;
            case 'x' -> afterHexEscape(backslash, 2);
            case 'u' -> afterHexEscape(backslash, 4);
            case 'U' -> afterHexEscape(backslash, 8);
            case 'N' -> byteAt(backslash + 2) == '{' ? afterCharacterName(backslash + 3) : backslash + 1;
            default -> afterOctalEscape(backslash);
        };
        return token(end == backslash + 1 ? PyKind.BACKSLASH : PyKind.ESCAPE_SEQUENCE, backslash, end);
    }

    private int afterHexEscape(int backslash, int digits) {
        return CharacterScans.hasDigits(text, backslash + 2, limit, digits, 16)
                ? backslash + 2 + digits
                : backslash + 1;
    }

    /** tree-sitter-python allows 8 and 9 too. */
    private int afterOctalEscape(int backslash) {
        int end = backslash + 1;
        while (end < backslash + 4 && CharacterScans.isDigit(byteAt(end), 10)) {
            end++;
        }
        return end;
    }

    private int afterCharacterName(int start) {
        int at = start;
        while (byteAt(at) == ' ' || byteAt(at) == '-' || (byteAt(at) > 0 && Character.isLetterOrDigit(byteAt(at)))) {
            at++;
        }
        Doubt.unless(at > start && byteAt(at) == '}');
        return at + 1;
    }

    private int interpolation(int brace) {
        Doubt.unless(++openInterpolations <= MAX_INTERPOLATION_DEPTH);
        int level = ++openBrackets;
        int at = token(PyKind.LEFT_BRACE, brace, brace + 1);
        while (openBrackets >= level) {
            Doubt.unless(at < limit);
            at = next(at);
            if (openBrackets == level && tokens.lastKind() == PyKind.COLON) {
                at = formatSpecifier(at);
            }
        }
        openInterpolations--;
        return at;
    }

    /** Returns the offset of the brace that closes the interpolation. */
    private int formatSpecifier(int start) {
        int at = start;
        while (byteAt(at) != '}') {
            Doubt.unless(at < limit && text[at] != '\n');
            at = text[at] == '{' ? interpolation(at) : token(PyKind.FORMAT_TEXT, at, at + 1);
        }
        return at;
    }
}
