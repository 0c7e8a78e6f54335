package dev.greph.internal.regex.parse;

import dev.greph.internal.regex.tree.CharSet;
import dev.greph.internal.regex.tree.Family;
import dev.greph.internal.regex.tree.Look;
import dev.greph.internal.regex.tree.NamedSets;
import dev.greph.internal.regex.tree.Node;
import dev.greph.internal.regex.tree.Nodes;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What follows a backslash in PCRE2's syntax. Each method starts just after the backslash. */
final class PerlEscapes {
    private static final CharSet VERTICAL_SPACE = CharSet.ranges("\n\r\u0085\u0085\u2028\u2029");
    private static final String UNCLOSED_REFERENCE = "syntax error in subpattern name (missing terminator?)";

    private final PerlParser parser;

    PerlEscapes(PerlParser parser) {
        this.parser = parser;
    }

    Node atom() {
        Cursor in = parser.in;
        Modes modes = parser.modes;
        CharSet set = set();
        if (set != null) {
            return modes.node(set);
        }
        int start = in.at;
        long number = in.peek() == '0' ? -1 : in.decimal();
        if (number > 0 && (number < 10 || in.text.charAt(start) >= '8' || number <= parser.groupCount)) {
            return backReference(parser.group(parser.earlierGroups + number));
        }
        in.at = start;
        if (in.sees("N{U+") || "AzZbBGKXRNCgk".indexOf(in.peek()) < 0) {
            return parser.numbered(character());
        }
        return switch (in.next()) {
            case 'A' -> Nodes.look(Look.TEXT_START);
            case 'z' -> Nodes.look(Look.TEXT_END);
            case 'Z' -> parser.endOrFinalLineFeed();
            case 'b' -> new Node.Assertion(Look.BOUNDARY, parser.family());
            case 'B' -> new Node.Assertion(Look.NOT_BOUNDARY, parser.family());
            case 'G' -> Node.Verb.SEARCH_START;
            case 'K' -> Node.Verb.KEEP;
            case 'X' -> Node.Verb.GRAPHEME;
            case 'N' -> modes.node(modes.notLineEnd());
            case 'C' -> Nodes.bytes(CharSet.BYTES);
            case 'R' ->
                new Node.Atomic(Nodes.alternate(List.of(
                        Nodes.concat(parser.literal('\r'), parser.literal('\n')),
                        modes.node(VERTICAL_SPACE.intersect(modes.universe())))));
            case 'k' -> backReference(parser.group(reference()));
            default ->
                in.peek() == '<' || in.peek() == '\''
                        ? parser.call(reference())
                        : backReference(parser.group(reference()));
        };
    }

    private Node backReference(int index) {
        return new Node.BackReference(index, parser.modes.ignoreCase);
    }

    private String reference() {
        Cursor in = parser.in;
        int start = in.at;
        int opening = "{<'".indexOf(in.next());
        if (opening >= 0) {
            return in.upTo("}>'".substring(opening, opening + 1), UNCLOSED_REFERENCE)
                    .strip();
        }
        in.decimal();
        return in.text.substring(start, in.at);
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
        CharSet set;
        switch (Character.toLowerCase(letter)) {
            case 'd' -> set = NamedSets.shorthand(parser.modes.asciiDigits ? Family.ASCII : parser.family(), letter);
            case 'h' -> set = Objects.requireNonNull(NamedSets.of(Family.PERL, "blank"));
            case 'v' -> set = VERTICAL_SPACE;
            case 'p' -> {
                String malformed = "malformed \\P or \\p sequence";
                if (in.atEnd()) {
                    throw in.faultHere(malformed);
                }
                String name = in.take('{') ? in.upTo("}", malformed) : Character.toString(in.next());
                negated ^= name.startsWith("^");
                set = property(name.replace("^", "").replace(':', '='));
            }
            default -> set = NamedSets.shorthand(parser.family(), letter);
        }
        CharSet universe = parser.modes.universe();
        return negated ? universe.minus(set) : universe.intersect(set);
    }

    private CharSet property(String name) {
        int equals = name.indexOf('=');
        String property = equals < 0 ? null : NamedSets.propertyName(name.substring(0, equals));
        CharSet set = switch (name.toLowerCase(Locale.ROOT)) {
            case "l&" -> NamedSets.value("gc", "lc");
            case "lu", "ll", "lt" -> NamedSets.value("gc", parser.modes.ignoreCase ? "lc" : name);
            case "xan" -> NamedSets.of(Family.PERL, "alnum");
            case "xsp", "xps" -> NamedSets.of(Family.PERL, "space");
            case "xwd" -> NamedSets.of(Family.PERL, "word");
            default ->
                property == null
                        ? NamedSets.property(name, "scx")
                        : NamedSets.value(property, name.substring(equals + 1));
        };
        if (set == null) {
            throw parser.in.faultHere("unknown property after \\P or \\p");
        }
        return set;
    }

    /** Reads an escape that stands for one character, or outside Unicode mode for one byte. */
    int character() {
        Cursor in = parser.in;
        if (in.peek() >= '0' && in.peek() <= '7') {
            return checked(in.number(8, 3));
        } else if (in.take("x{") || in.take("N{U+") || in.take("o{")) {
            long value = in.number(in.peek(-2) == 'o' ? 8 : 16, Integer.MAX_VALUE);
            if (value < 0 || !in.take('}')) {
                throw in.faultHere("non-hex character in \\x{} (closing brace missing?)");
            }
            return checked(value);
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
            throw in.faultHere("PCRE2 does not support \\F, \\L, \\l, \\N{name}, \\U, or \\u");
        } else if (c < 0x80 && Character.isLetter(c)) {
            throw in.fault("unrecognized character follows \\", in.at - 1);
        }
        return Parser.byteValue(c);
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
