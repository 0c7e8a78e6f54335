package dev.greph.internal.text.regex.parse;

import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.Look;
import dev.greph.internal.text.regex.tree.NamedSets;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.RegexNodes;
import org.jspecify.annotations.Nullable;

/** What follows a backslash in Rust's syntax. Each method starts just after the backslash. */
record RustEscapes(RustParser parser) {
    static final String NEEDS_UNICODE = "Unicode not allowed here";
    static final String ASSERTIONS = "AzbB<>";
    private static final String CUT_SHORT = "incomplete escape sequence, reached end of pattern prematurely";

    RegexNode atom() {
        Cursor in = parser.in;
        CharSet set = set();
        if (set != null) {
            return parser.modes.node(set);
        }
        if (ASSERTIONS.indexOf(in.peek()) < 0) {
            boolean mayBeByte = isByteEscape();
            int c = character();
            return mayBeByte ? parser.numbered(c) : parser.literal(c);
        }
        Look look = switch (in.next()) {
            case 'A' -> Look.TEXT_START;
            case 'z' -> Look.TEXT_END;
            case 'B' -> Look.NOT_BOUNDARY;
            case '<' -> Look.WORD_START;
            case '>' -> Look.WORD_END;
            default -> boundary();
        };
        return look.isAboutWords() ? new RegexNode.Assertion(look, parser.family()) : RegexNodes.look(look);
    }

    /** Whether the escape is {@code \xHH}, the only one that means a byte outside Unicode mode. */
    boolean isByteEscape() {
        return parser.in.peek() == 'x' && parser.in.peek(1) != '{';
    }

    private Look boundary() {
        Cursor in = parser.in;
        int start = in.at;
        if (in.peek() != '{' || !isNameCharacter(in.peek(1))) {
            return Look.BOUNDARY;
        }
        do {
            in.next();
        } while (isNameCharacter(in.peek()));
        if (!in.take('}')) {
            throw in.fault(
                    "special word boundary assertion is either unclosed or contains an invalid character", start);
        }
        return switch (in.text.substring(start + 1, in.at - 1)) {
            case "start" -> Look.WORD_START;
            case "end" -> Look.WORD_END;
            case "start-half" -> Look.NO_WORD_BEFORE;
            case "end-half" -> Look.NO_WORD_AFTER;
            default ->
                throw new SyntaxFault(
                        "unrecognized special word boundary assertion, valid choices are: start, end, start-half or "
                                + "end-half",
                        start + 1,
                        in.at - 1);
        };
    }

    private static boolean isNameCharacter(int c) {
        return c == '-' || (c < 0x80 && Character.isLetter(c));
    }

    /** Reads an escape that names a class, if this is one. */
    @Nullable
    CharSet set() {
        Cursor in = parser.in;
        int start = in.at - 1;
        int letter = in.peek();
        if ("dDsSwWpP".indexOf(letter) < 0) {
            return null;
        }
        in.next();
        boolean negated = Character.isUpperCase(letter);
        CharSet set;
        if (letter == 'p' || letter == 'P') {
            parser.skipSpace();
            if (in.atEnd()) {
                throw in.faultHere(CUT_SHORT);
            }
            String name = in.take('{') ? in.upTo("}", CUT_SHORT) : Character.toString(in.next());
            negated ^= name.contains("!=");
            set = parser.folded(property(name.replace("!=", "=").replace(':', '='), start));
        } else {
            set = NamedSets.shorthand(parser.family(), letter);
        }
        return negated ? parser.modes.universe().minus(set) : set;
    }

    private CharSet property(String name, int start) {
        if (!parser.modes.unicode) {
            throw parser.in.fault(NEEDS_UNICODE, start);
        }
        int equals = name.indexOf('=');
        String property = equals < 0 ? null : NamedSets.propertyName(name.substring(0, equals));
        CharSet set = property == null
                ? NamedSets.property(name, "sc")
                : NamedSets.value(property, name.substring(equals + 1));
        if (set == null) {
            throw parser.in.fault("Unicode property " + (property == null ? "" : "value ") + "not found", start);
        }
        return set;
    }

    /** Reads an escape that stands for one character. */
    int character() {
        Cursor in = parser.in;
        int start = in.at - 1;
        int c = in.next();
        int control = "aftnrv".indexOf(c);
        if (control >= 0) {
            return "\7\f\t\n\r\13".charAt(control);
        } else if (c == 'x' || c == 'u' || c == 'U') {
            return hexadecimal(c == 'x' ? 2 : c == 'u' ? 4 : 8);
        } else if (c == Cursor.END) {
            throw in.fault(CUT_SHORT, start);
        } else if (c >= '0' && c <= '9') {
            throw in.needsBacktracking("backreferences are not supported", start);
        } else if (c >= 0x80 || Character.isLetter(c)) {
            throw in.fault("unrecognized escape sequence", start);
        }
        return c;
    }

    private int hexadecimal(int width) {
        Cursor in = parser.in;
        parser.skipSpace();
        boolean braced = in.take('{');
        int start = in.at;
        long value = 0;
        int digits = 0;
        for (; braced || digits < width; digits++) {
            parser.skipSpace();
            if (braced && in.peek() == '}') {
                break;
            }
            long digit = in.number(16, 1);
            if (digit < 0) {
                throw in.faultHere(in.atEnd() ? CUT_SHORT : "invalid hexadecimal digit");
            }
            value = Math.min(Integer.MAX_VALUE, 16 * value + digit);
        }
        if (digits == 0) {
            throw new SyntaxFault("hexadecimal literal empty", start - 1, in.at + 1);
        }
        if (!CharSet.SCALARS.contains((int) value)) {
            throw in.fault("hexadecimal literal is not a Unicode scalar value", start);
        }
        in.at += braced ? 1 : 0;
        return (int) value;
    }
}
