package dev.greph.internal.lang.java.parser;

import java.nio.charset.StandardCharsets;

/** Tells keywords, contextual ones included, from identifiers. */
final class Keywords {
    /** A power of two that leaves most slots empty, so that most identifiers are settled by one look. */
    private static final int SLOTS = 1024;

    private static final byte[] KINDS = new byte[SLOTS];
    private static final byte[][] SPELLINGS = new byte[SLOTS][];

    static {
        for (int kind = Kind.INSTANCEOF; kind <= Kind.THROWS; kind++) {
            String name = Vocabulary.name(kind);
            if (!Vocabulary.isNamed(kind) && Character.isLetter(name.charAt(0))) {
                add(name, kind);
            }
        }
        add("true", Kind.TRUE);
        add("false", Kind.FALSE);
        add("null", Kind.NULL_LITERAL);
        add("boolean", Kind.BOOLEAN_TYPE);
        add("void", Kind.VOID_TYPE);
        add("this", Kind.THIS);
        add("super", Kind.SUPER);
        add("_", Kind.UNDERSCORE_PATTERN);
    }

    private Keywords() {}

    private static void add(String keyword, int kind) {
        byte[] spelling = keyword.getBytes(StandardCharsets.US_ASCII);
        int slot = slot(spelling, 0, spelling.length);
        while (KINDS[slot] != 0) {
            slot = (slot + 1) & (SLOTS - 1);
        }
        KINDS[slot] = (byte) kind;
        SPELLINGS[slot] = spelling;
    }

    private static int slot(byte[] text, int start, int end) {
        return (text[start] * 97 + text[end - 1] * 13 + (end - start) * 211) & (SLOTS - 1);
    }

    /** Returns the kind of a word: a keyword's own, or {@link Kind#IDENTIFIER}. */
    static int kindOf(byte[] text, int start, int end) {
        for (int slot = slot(text, start, end); KINDS[slot] != 0; slot = (slot + 1) & (SLOTS - 1)) {
            if (spells(SPELLINGS[slot], text, start, end)) {
                return KINDS[slot] & 0xFF;
            }
        }
        return Kind.IDENTIFIER;
    }

    private static boolean spells(byte[] spelling, byte[] text, int start, int end) {
        if (spelling.length != end - start) {
            return false;
        }
        for (int i = 0; i < spelling.length; i++) {
            if (spelling[i] != text[start + i]) {
                return false;
            }
        }
        return true;
    }
}
