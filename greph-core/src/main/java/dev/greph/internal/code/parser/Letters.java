package dev.greph.internal.code.parser;

import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.bytes.Utf8;

/** The facts about characters that every lexer needs. */
public final class Letters {
    private static final int BYTE_ORDER_MARK = 0xFEFF;

    private Letters() {}

    /** Returns the offset at which lexing starts, which is after any byte order mark. Declines a range with a NUL. */
    public static int firstOffset(byte[] text, int from, int to) {
        // tree-sitter takes a NUL for the end of some tokens and not of others.
        Doubt.unless(ByteScans.indexOf(text, from, to, (byte) 0) < 0);
        return from < to && Utf8.at(text, from, to) == BYTE_ORDER_MARK ? from + Utf8.width(BYTE_ORDER_MARK) : from;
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
