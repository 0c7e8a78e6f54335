package dev.greph.internal.text.regex.parse;

import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.NamedSets;
import dev.greph.text.PatternException;

/** One POSIX bracket expression, in a locale that orders characters by their codes. */
final class PosixBracket {
    private static final String UNCLOSED = "Unmatched [, [^, [:, [., or [=";
    private static final String BAD_RANGE = "Invalid range end";
    private static final String BAD_COLLATION = "Invalid collation character";

    /** What {@link #element} returns once it has added a class, which cannot bound a range. */
    private static final int CLASS = -2;

    private final Parser parser;
    private final Cursor in;
    private final CharSet.Builder members = new CharSet.Builder();

    PosixBracket(Parser parser) {
        this.parser = parser;
        this.in = parser.in;
    }

    /** Reads from just after the opening bracket. */
    CharSet read() {
        int start = in.at - 1;
        boolean negated = in.take('^');
        if (in.atEnd()) {
            throw in.fault("Invalid regular expression", start);
        }
        int contentStart = in.at;
        do {
            addRange(in.at == contentStart);
        } while (!in.take(']'));
        String content = in.text.substring(contentStart, in.at - 1);
        if (content.startsWith(":") && content.matches(":+[^:\\[-][^\\[-]*:")) {
            // GNU grep does not attribute this error to a particular pattern, and so names no file and line.
            throw new PatternException("character class syntax is [[:space:]], not [:space:]");
        }
        CharSet set = parser.folded(members.build());
        CharSet universe = parser.modes.universe();
        return negated ? universe.minus(set) : universe.intersect(set);
    }

    private void addRange(boolean leading) {
        int start = in.at;
        if (!leading && seesRangeDash()) {
            throw in.faultHere(BAD_RANGE);
        }
        int first = element();
        int last = first;
        if (seesRangeDash()) {
            in.next();
            last = element();
            if (parser.modes.unicode && Math.max(first, last) >= 0x80) {
                throw in.fault(BAD_COLLATION, start);
            } else if (first == CLASS || last < first) {
                throw in.fault(BAD_RANGE, start);
            }
        }
        if (first != CLASS) {
            members.add(first, last);
        }
    }

    private boolean seesRangeDash() {
        return in.peek() == '-' && in.peek(1) != ']' && in.peek(1) != Cursor.END;
    }

    private int element() {
        int start = in.at;
        if (in.atEnd()) {
            throw in.faultHere(UNCLOSED);
        } else if (in.take("[:")) {
            members.add(namedClass(in.upTo(":]", UNCLOSED), start));
            return CLASS;
        } else if (!in.take("[.") && !in.take("[=")) {
            int c = in.next();
            parser.noteLiteral(c);
            return parser.modes.unicode ? c : Parser.byteValue(c);
        }
        char kind = in.text.charAt(start + 1);
        String name = in.upTo(kind + "]", UNCLOSED);
        int c = name.length() == 1 ? Parser.byteValue(name.charAt(0)) : Integer.MAX_VALUE;
        if (c > (parser.modes.unicode ? 0x7F : 0xFF)) {
            throw in.fault(BAD_COLLATION, start);
        }
        members.add(c, c);
        return kind == '=' ? CLASS : c;
    }

    private CharSet namedClass(String name, int start) {
        boolean eitherCase = parser.modes.ignoreCase && (name.equals("upper") || name.equals("lower"));
        CharSet set = NamedSets.of(parser.family(), eitherCase ? "alpha" : name);
        if (set == null || name.equals("word") || name.equals("ascii")) {
            throw in.fault("Invalid character class name", start);
        }
        return set;
    }
}
