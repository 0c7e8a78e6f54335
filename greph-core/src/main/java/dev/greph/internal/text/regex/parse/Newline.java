package dev.greph.internal.text.regex.parse;

import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.Look;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.RegexNode.Around;
import dev.greph.internal.text.regex.tree.RegexNodes;
import java.util.List;

/** PCRE2's conventions for what ends a line, under the names that a pattern chooses them by. */
enum Newline {
    LF("\n\n", false),
    CR("\r\r", false),
    NUL("\0\0", false),
    CRLF("", true),
    ANYCRLF("\n\n\r\r", true),
    ANY("\n\r\u0085\u0085\u2028\u2029", true);

    /** The characters that end a line on their own. */
    @SuppressWarnings("ImmutableEnumChecker") // A CharSet never changes.
    final CharSet singles;

    /** Whether CR and LF together are one line end. */
    final boolean hasPair;

    Newline(String singles, boolean hasPair) {
        this.singles = CharSet.ranges(singles);
        this.hasPair = hasPair;
    }

    /** Returns a node that matches one line end, and never only the CR of a pair. */
    RegexNode sequence(Modes modes) {
        return hasPair ? new RegexNode.Atomic(pairOrSingle(modes)) : pairOrSingle(modes);
    }

    private RegexNode pairOrSingle(Modes modes) {
        RegexNode single = modes.node(singles.intersect(modes.universe()));
        RegexNode pair =
                RegexNodes.concat(new RegexNode.Chars(CharSet.of('\r')), new RegexNode.Chars(CharSet.of('\n')));
        return hasPair ? RegexNodes.alternate(List.of(pair, single)) : single;
    }

    /** Returns what {@code \N} means. */
    RegexNode otherCharacter(Modes modes) {
        RegexNode other = modes.node(modes.universe().minus(singles));
        return this == CRLF ? RegexNodes.concat(new Around(pairOrSingle(modes), false, true), other) : other;
    }

    /** Returns what {@code ^} means in multi-line mode. No line starts after the text's last line end. */
    RegexNode lineStart(Modes modes) {
        RegexNode afterLineEnd = RegexNodes.concat(
                new Around(pairOrSingle(modes), true, false), new Around(RegexNodes.look(Look.TEXT_END), false, true));
        return RegexNodes.alternate(List.of(RegexNodes.look(Look.TEXT_START), afterLineEnd));
    }

    /** Returns what {@code $} means in multi-line mode. */
    RegexNode lineEnd(Modes modes) {
        return new Around(
                RegexNodes.alternate(List.of(pairOrSingle(modes), RegexNodes.look(Look.TEXT_END))), false, false);
    }

    /** Returns what {@code \Z} means. */
    RegexNode lastLineEnd(Modes modes) {
        RegexNode optional = new RegexNode.Repeat(pairOrSingle(modes), 0, 1, true);
        return new Around(RegexNodes.concat(optional, RegexNodes.look(Look.TEXT_END)), false, false);
    }
}
