package dev.greph.internal.code.parser;

import java.nio.charset.StandardCharsets;

/** Tells a language's keywords, contextual ones included, from its identifiers. It is filled once, and then only read. */
public final class Keywords {
    /** A power of two that leaves most slots empty, so that most identifiers are settled by one look. */
    private static final int SLOTS = 1024;

    private final int identifier;
    private final char[] kinds = new char[SLOTS];
    private final byte[] lengths = new byte[SLOTS];
    private final byte[][] spellings = new byte[SLOTS][];

    /** Starts with every anonymous kind of a vocabulary whose name begins with a letter. */
    public Keywords(Vocabulary vocabulary, int identifier) {
        this.identifier = identifier;
        for (int kind = 1; kind < vocabulary.kindCount(); kind++) {
            if (vocabulary.isAnonymous(kind)
                    && Character.isLetter(vocabulary.name(kind).charAt(0))) {
                add(vocabulary.name(kind), kind);
            }
        }
    }

    /** Adds a keyword that is a named kind, as {@code true} is. */
    public Keywords add(String keyword, int kind) {
        byte[] spelling = keyword.getBytes(StandardCharsets.US_ASCII);
        int slot = slot(spelling, 0, spelling.length);
        while (kinds[slot] != 0) {
            slot = (slot + 1) & (SLOTS - 1);
        }
        kinds[slot] = (char) kind;
        lengths[slot] = (byte) spelling.length;
        spellings[slot] = spelling;
        return this;
    }

    private static int slot(byte[] text, int start, int end) {
        return (text[start] * 97 + text[end - 1] * 13 + (end - start) * 211) & (SLOTS - 1);
    }

    /** Returns the kind of a word: a keyword's own, or that of identifiers. */
    public int kindOf(byte[] text, int start, int end) {
        int slot = slot(text, start, end);
        return lengths[slot] == 0 ? identifier : probe(slot, text, start, end - start);
    }

    private int probe(int firstSlot, byte[] text, int start, int length) {
        for (int slot = firstSlot; lengths[slot] != 0; slot = (slot + 1) & (SLOTS - 1)) {
            if (lengths[slot] == length && spells(spellings[slot], text, start)) {
                return kinds[slot];
            }
        }
        return identifier;
    }

    private static boolean spells(byte[] spelling, byte[] text, int start) {
        for (int i = 0; i < spelling.length; i++) {
            if (spelling[i] != text[start + i]) {
                return false;
            }
        }
        return true;
    }
}
