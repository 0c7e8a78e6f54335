package dev.greph.internal.text.regex.automata;

import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.NamedSets;
import dev.greph.internal.text.regex.tree.RegexTraits;
import dev.greph.internal.text.regex.tree.ToolFamily;

/**
 * Defines the input symbols of a program, which are either bytes or code points. With code points, an invalid UTF-8
 * byte becomes a symbol above the last code point, so that no set contains it.
 */
public final class InputSymbols {
    static final int INVALID_BASE = Character.MAX_CODE_POINT + 1;

    final boolean areBytes;
    private final CharSet wordCharacters;
    private final boolean seesWideWords;
    private final boolean nulIsEdge;

    /**
     * Chooses the symbols for a tree.
     *
     * @param nulIsEdge whether each NUL ends the text, as between the lines of {@code grep -z}
     */
    public InputSymbols(RegexTraits traits, boolean areBytes, boolean nulIsEdge) {
        this.areBytes = areBytes;
        this.nulIsEdge = nulIsEdge;
        seesWideWords = traits.wordFamily() != ToolFamily.ASCII;
        wordCharacters = NamedSets.shorthand(traits.wordFamily(), 'w');
    }

    public boolean areBytes() {
        return areBytes;
    }

    /** Whether a symbol alone decides its context, as a DFA needs. One byte of a wide character does not. */
    public boolean suitDfa() {
        return !(areBytes && seesWideWords);
    }

    int at(byte[] bytes, int at, int to) {
        return areBytes ? bytes[at] & 0xFF : orInvalid(Utf8.at(bytes, at, to), bytes[at]);
    }

    int before(byte[] bytes, int from, int at) {
        return areBytes ? bytes[at - 1] & 0xFF : orInvalid(Utf8.before(bytes, from, at), bytes[at - 1]);
    }

    private static int orInvalid(int codePoint, byte stray) {
        return codePoint == Utf8.INVALID ? INVALID_BASE + (stray & 0xFF) : codePoint;
    }

    int width(int symbol) {
        return areBytes || symbol >= INVALID_BASE ? 1 : Utf8.width(symbol);
    }

    CharContext contextBefore(byte[] bytes, int from, int at) {
        if (at == from) {
            return CharContext.EDGE;
        }
        byte last = bytes[at - 1];
        return context(last >= 0 ? last : orInvalid(Utf8.before(bytes, from, at), last));
    }

    CharContext contextAfter(byte[] bytes, int at, int to) {
        return at == to ? CharContext.EDGE : context(orInvalid(Utf8.at(bytes, at, to), bytes[at]));
    }

    CharContext context(int symbol) {
        if (symbol >= 0x80 && !seesWideWords) {
            return CharContext.OTHER;
        } else if (symbol >= INVALID_BASE) {
            return wordCharacters.contains(symbol - INVALID_BASE) ? CharContext.INVALID_LETTER : CharContext.INVALID;
        } else if (symbol == '\n' || symbol == '\r') {
            return symbol == '\n' ? CharContext.LF : CharContext.CR;
        } else if (symbol == 0 && nulIsEdge) {
            return CharContext.EDGE;
        } else if (symbol >= 0x80) {
            return wordCharacters.contains(symbol) ? CharContext.WIDE_WORD : CharContext.OTHER;
        }
        return symbol == '_' || Character.isLetterOrDigit(symbol) ? CharContext.ASCII_WORD : CharContext.OTHER;
    }
}
