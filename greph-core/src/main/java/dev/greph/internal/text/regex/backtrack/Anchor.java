package dev.greph.internal.text.regex.backtrack;

import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.text.regex.tree.Look;
import dev.greph.internal.text.regex.tree.NamedSets;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.ToolFamily;

/** An assertion about lines or words, ready to be tested at a place. */
final class Anchor {
    private final Look look;
    private final CharClass words;
    private final boolean posix;
    private final boolean utf8;

    Anchor(RegexNode.Assertion assertion, Assembler tables, boolean utf8, boolean posix) {
        look = assertion.look();
        this.posix = posix;
        this.utf8 = utf8;
        words = tables.charClass(
                NamedSets.shorthand(look.isAboutWords() ? assertion.family() : ToolFamily.ASCII, 'w'), !utf8);
    }

    boolean holds(byte[] text, int from, int at, int end) {
        if (look == Look.BOUNDARY && at > from && at < end && (text[at - 1] | text[at]) >= 0) {
            return words.precedes(text, from, at) != (words.step(text, at, end) >= 0);
        }
        return look.isAboutWords() ? holdsForWords(text, from, at, end) : holdsForLines(text, from, at, end);
    }

    private boolean holdsForLines(byte[] text, int from, int at, int end) {
        int before = at > from ? text[at - 1] : '\n';
        int after = at < end ? text[at] : '\n';
        // For PCRE2, no line starts after the last line end, but one does between a CR and its LF.
        boolean startsLine = at == from || at < end || posix;
        return switch (look) {
            case TEXT_START -> at == from;
            case TEXT_END -> at == end;
            case LINE_START -> before == '\n' && startsLine;
            case LINE_END -> after == '\n';
            case CRLF_START ->
                (before == '\n' || (before == '\r' && (!posix || at == end || after != '\n'))) && startsLine;
            default -> at == end || after == '\r' || (after == '\n' && before != '\r');
        };
    }

    private boolean holdsForWords(byte[] text, int from, int at, int end) {
        boolean before = words.precedes(text, from, at);
        boolean after = words.step(text, at, end) >= 0;
        if (look == Look.NO_WORD_BEFORE || look == Look.NO_WORD_AFTER) {
            return !(look == Look.NO_WORD_BEFORE ? before : after);
        }
        boolean strayBefore = utf8 && at > from && text[at - 1] < 0 && Utf8.before(text, from, at) == Utf8.INVALID;
        boolean strayAfter = utf8 && at < end && Utf8.at(text, at, end) == Utf8.INVALID;
        if (posix) {
            // The C library treats a byte that is not valid UTF-8 as a Latin-1 character.
            before |= strayBefore && isLatin1Letter(text[at - 1]);
            after |= strayAfter && isLatin1Letter(text[at]);
        } else if (strayBefore && strayAfter) {
            return false;
        }
        return switch (look) {
            case BOUNDARY -> before != after;
            case NOT_BOUNDARY -> before == after;
            case WORD_START -> !before && after;
            default -> before && !after;
        };
    }

    private static boolean isLatin1Letter(byte value) {
        return NamedSets.shorthand(ToolFamily.GNU, 'w').contains(value & 0xFF);
    }
}
