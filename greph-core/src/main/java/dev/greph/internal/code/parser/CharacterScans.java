package dev.greph.internal.code.parser;

import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.bytes.Utf8;

/** The scans of words, digits and comments that lexers share. */
public final class CharacterScans {
    private static final int BYTE_ORDER_MARK = 0xFEFF;

    private static final boolean[] IS_ASCII_WORD_PART = new boolean[256];

    static {
        for (char c = '0'; c <= 'z'; c++) {
            IS_ASCII_WORD_PART[c] = c == '_' || Character.isLetterOrDigit(c);
        }
    }

    private CharacterScans() {}

    /** Returns the offset at which lexing starts, which is after any byte order mark. Declines a range with a NUL. */
    public static int firstOffset(byte[] text, int from, int to) {
        // tree-sitter takes a NUL for the end of some tokens and not of others.
        Doubt.unless(ByteScans.indexOf(text, from, to, (byte) 0) < 0);
        return from < to && Utf8.at(text, from, to) == BYTE_ORDER_MARK ? from + Utf8.width(BYTE_ORDER_MARK) : from;
    }

    /** Whether a byte is an ASCII letter, an underscore, or part of a character outside ASCII. */
    public static boolean startsWord(int c) {
        return c < 0 || (c > '9' && IS_ASCII_WORD_PART[c]);
    }

    /** Passes over letters, digits and underscores. */
    public static int afterWord(byte[] text, int start, int limit) {
        boolean[] isWordPart = IS_ASCII_WORD_PART;
        int at = start;
        while (at < limit) {
            int c = text[at];
            if (isWordPart[c & 0xFF]) {
                at++;
            } else if (c >= 0) {
                break;
            } else {
                at = afterLetter(text, at, limit);
            }
        }
        return at;
    }

    /** Passes over one character. Declines bytes that are not UTF-8. */
    public static int afterCharacter(byte[] text, int at, int limit) {
        int character = Utf8.at(text, at, limit);
        Doubt.unless(character >= 0);
        return at + Utf8.width(character);
    }

    /** Returns the radix that the letter after a leading zero stands for, as the x of {@code 0xFF} does, or else 10. */
    public static int radixOf(int letter) {
        return switch (letter) {
            case 'x', 'X' -> 16;
            case 'o', 'O' -> 8;
            case 'b', 'B' -> 2;
            default -> 10;
        };
    }

    public static boolean isDigit(int c, int radix) {
        if (c >= '0' && c <= '9') {
            return c - '0' < radix;
        }
        return radix == 16 && (c | ' ') >= 'a' && (c | ' ') <= 'f';
    }

    /** Whether at least a number of digits start at an offset. */
    public static boolean hasDigits(byte[] text, int start, int limit, int count, int radix) {
        int at = start;
        while (at < limit && at < start + count && isDigit(text[at], radix)) {
            at++;
        }
        return at == start + count;
    }

    /** Passes over any digits, with single underscores between them. */
    public static int afterDigits(byte[] text, int start, int limit, int radix) {
        int at = start;
        while (at < limit
                && (isDigit(text[at], radix)
                        || (text[at] == '_' && at > start && hasDigits(text, at + 1, limit, 1, radix)))) {
            at++;
        }
        return at;
    }

    /** Passes over the letter of an exponent, any sign, and the digits, which must be there. */
    public static int afterExponent(byte[] text, int letter, int limit) {
        boolean isSigned = letter + 1 < limit && (text[letter + 1] == '+' || text[letter + 1] == '-');
        int first = isSigned ? letter + 2 : letter + 1;
        int end = afterDigits(text, first, limit, 10);
        Doubt.unless(end > first);
        return end;
    }

    /** Returns the offset of the next line feed, or the limit. */
    public static int lineEnd(byte[] text, int start, int limit) {
        int lineFeed = ByteScans.indexOf(text, start, limit, (byte) '\n');
        return lineFeed < 0 ? limit : lineFeed;
    }

    /** Passes over a comment in either of C's styles, or returns -1 if it is never closed. A line comment includes a CR. */
    public static int afterSlashComment(byte[] text, int start, int limit) {
        if (text[start + 1] == '/') {
            return lineEnd(text, start, limit);
        }
        int slash = start + 2;
        do {
            slash = slash + 1 < limit ? ByteScans.indexOf(text, slash + 1, limit, (byte) '/') : -1;
        } while (slash >= 0 && text[slash - 1] != '*');
        return slash < 0 ? -1 : slash + 1;
    }

    /** Passes over a character outside ASCII in a name. Declines one that might not be a letter to tree-sitter. */
    public static int afterLetter(byte[] text, int at, int limit) {
        int letter = Utf8.at(text, at, limit);
        Doubt.unless(isCommonLetter(letter));
        return at + Utf8.width(letter);
    }

    /** Whether a character is a Latin, Greek, Cyrillic, Japanese, Chinese or Korean letter in every version of Unicode. */
    private static boolean isCommonLetter(int c) {
        return c == 0xB5
                || (c >= 0xC0 && c <= 0x24F && c != 0xD7 && c != 0xF7)
                || (c >= 0x391 && c <= 0x3C9 && c != 0x3A2)
                || (c >= 0x400 && c <= 0x45F)
                || (c >= 0x3041 && c <= 0x3096)
                || (c >= 0x30A1 && c <= 0x30FA)
                || (c >= 0x4E00 && c <= 0x9FA5)
                || (c >= 0xAC00 && c <= 0xD7A3);
    }
}
