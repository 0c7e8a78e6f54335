package dev.greph.internal.text.regex.parse;

import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.Look;
import dev.greph.internal.text.regex.tree.NamedSets;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.RegexNodes;
import dev.greph.internal.text.regex.tree.ToolFamily;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What follows a backslash in PCRE2's syntax. Each method starts just after the backslash. */
record PerlEscapes(PerlParser parser) {
    private static final String UNSUPPORTED = "PCRE2 does not support \\F, \\L, \\l, \\N{name}, \\U, or \\u";

    RegexNode atom() {
        Cursor in = parser.in;
        Modes modes = parser.modes;
        PerlReferences references = parser.references;
        CharSet set = set();
        if (set != null) {
            return modes.node(set);
        }
        int start = in.at;
        long number = in.peek() == '0' ? -1 : in.decimal();
        if (number > 0 && (number < 10 || in.text.charAt(start) >= '8' || number <= references.opened())) {
            return references.backReference(List.of(references.group(number)));
        }
        in.at = start;
        if (takeCodePointOpening()) {
            return parser.character(braced(16));
        } else if ("AzZbBGKXRNCgk".indexOf(in.peek()) < 0) {
            return parser.character(character());
        }
        return switch (in.next()) {
            case 'A' -> RegexNodes.look(Look.TEXT_START);
            case 'z' -> RegexNodes.look(Look.TEXT_END);
            case 'Z' -> parser.options.newline.lastLineEnd(modes);
            case 'b' -> parser.wordAssertion(Look.BOUNDARY);
            case 'B' -> parser.wordAssertion(Look.NOT_BOUNDARY);
            case 'G' -> RegexNode.Verb.SEARCH_START;
            case 'K' -> keep();
            case 'X' -> RegexNode.Verb.GRAPHEME;
            case 'N' -> notLineEnd();
            case 'C' -> RegexNodes.bytes(CharSet.BYTES);
            case 'R' -> parser.options.lineBreak.sequence(modes);
            case 'k' -> references.afterK();
            default -> references.afterG();
        };
    }

    private RegexNode keep() {
        if (parser.isInLookAround()) {
            throw parser.in.faultHere("\\K is not allowed in lookarounds (but see PCRE2_EXTRA_ALLOW_LOOKAROUND_BSK)");
        }
        return RegexNode.Verb.KEEP;
    }

    private RegexNode notLineEnd() {
        if (parser.in.peek() == '{' && !parser.seesQuantifier()) {
            throw parser.in.faultHere(UNSUPPORTED);
        }
        return parser.options.newline.otherCharacter(parser.modes);
    }

    /** Reads an escape that names a class, if this is one. */
    @Nullable
    CharSet set() {
        Cursor in = parser.in;
        int letter = in.peek();
        if ("dDsSwWhHvVpP".indexOf(letter) < 0) {
            return null;
        }
        in.next();
        boolean negated = Character.isUpperCase(letter);
        Modes modes = parser.modes;
        CharSet set = switch (Character.toLowerCase(letter)) {
            case 'd' -> NamedSets.shorthand(parser.classes(modes.asciiDigits), letter);
            case 's' -> NamedSets.shorthand(parser.classes(modes.asciiSpaces), letter);
            case 'w' -> NamedSets.shorthand(parser.classes(modes.asciiWords), letter);
            case 'h' -> Objects.requireNonNull(NamedSets.of(ToolFamily.PERL, "blank"));
            case 'v' -> Newline.ANY.singles;
            default -> PerlProperties.read(in, modes.ignoreCase);
        };
        return negated ? modes.universe().minus(set) : modes.universe().intersect(set);
    }

    /** Reads an escape that stands for one character within a class. */
    int member() {
        Cursor in = parser.in;
        if (takeCodePointOpening()) {
            return braced(16);
        } else if ("ABCGKNRXZz".indexOf(in.peek()) >= 0) {
            throw in.faultHere("escape sequence is invalid in character class");
        }
        return in.take('b') ? '\b' : in.peek() == 'g' || in.peek() == 'k' ? in.next() : character();
    }

    private boolean takeCodePointOpening() {
        Cursor in = parser.in;
        int start = in.at;
        if (in.take("N{")) {
            parser.skipBlanksIf(true);
            if (in.take("U+")) {
                if (!parser.modes.unicode) {
                    throw in.faultHere("\\N{U+dddd} is supported only in Unicode (UTF) mode");
                }
                return true;
            }
        }
        in.at = start;
        return false;
    }

    /** Reads an escape that stands for one character, or outside Unicode mode for one byte. */
    private int character() {
        Cursor in = parser.in;
        if (in.peek() >= '0' && in.peek() <= '7') {
            return checked(in.number(8, 3));
        } else if (in.take("x{")) {
            return braced(16);
        } else if (in.take("o{")) {
            return braced(8);
        }
        int c = in.next();
        int control = "aefnrt".indexOf(c);
        if (control >= 0) {
            return "\7\33\f\n\r\t".charAt(control);
        } else if (c == 'x') {
            return checked(in.number(16, 2));
        } else if (c == 'c' && in.peek() >= ' ' && in.peek() <= '~') {
            return Character.toUpperCase(in.next()) ^ 0x40;
        } else if (c == Cursor.END) {
            throw in.faultHere("\\ at end of pattern");
        } else if ("FLlUu".indexOf(c) >= 0) {
            throw in.faultHere(UNSUPPORTED);
        } else if (c < 0x80 && Character.isLetter(c)) {
            throw in.fault("unrecognized character follows \\", in.at - 1);
        }
        return Parser.byteValue(c);
    }

    private int braced(int radix) {
        parser.skipBlanksIf(true);
        int value = checked(parser.in.number(radix, Integer.MAX_VALUE));
        parser.skipBlanksIf(true);
        if (!parser.in.take('}')) {
            throw parser.in.faultHere((radix == 8 ? "non-octal character in \\o{}" : "non-hex character in \\x{}")
                    + " (closing brace missing?)");
        }
        return value;
    }

    private int checked(long value) {
        if (value < 0) {
            throw parser.in.faultHere("digits missing after \\x or in \\x{} or \\o{} or \\N{U+}");
        } else if (value > Character.MAX_CODE_POINT || !parser.modes.universe().contains((int) value)) {
            throw parser.in.faultHere("character code point value in \\x{} or \\o{} is too large");
        }
        return (int) value;
    }
}
