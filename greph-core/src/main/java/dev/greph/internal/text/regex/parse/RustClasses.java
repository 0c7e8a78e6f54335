package dev.greph.internal.text.regex.parse;

import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.NamedSets;
import org.jspecify.annotations.Nullable;

/** Bracketed classes in Rust's syntax, which nest and have set operations. */
record RustClasses(RustParser parser, RustEscapes escapes) {
    private static final String BAD_BOUNDARY = "invalid range boundary, must be a literal";
    private static final int LONGEST_NAME = "^xdigit".length();

    /** Reads a class from just after its opening bracket. */
    CharSet bracketed() {
        Cursor in = parser.in;
        int start = in.at - 1;
        parser.enter(start);
        parser.skipSpace();
        boolean negated = in.take('^');
        var members = new CharSet.Builder();
        boolean sawDash = false;
        for (parser.skipSpace(); in.take('-'); parser.skipSpace()) {
            members.add('-', '-');
            sawDash = true;
        }
        if (!sawDash && in.take(']')) {
            members.add(']', ']');
        }
        int openingEnd = in.at;
        CharSet set = union(members);
        while (!in.take(']')) {
            int operator = in.next();
            if (in.next() == Cursor.END) {
                throw new SyntaxFault("unclosed character class", start, openingEnd);
            }
            CharSet right = union(new CharSet.Builder());
            set = operator == '&'
                    ? set.intersect(right)
                    : operator == '-' ? set.minus(right) : set.symmetricDifference(right);
        }
        parser.leave();
        return negated ? parser.modes.universe().minus(set) : set.intersect(parser.modes.universe());
    }

    /** Reads items up to an operator, the closing bracket or the end. */
    private CharSet union(CharSet.Builder members) {
        Cursor in = parser.in;
        for (parser.skipSpace(); !endsUnion(); parser.skipSpace()) {
            if (in.take('[')) {
                CharSet named = posixClass();
                members.add(named == null ? bracketed() : named);
            } else {
                addRange(members);
            }
        }
        return parser.folded(members.build());
    }

    private boolean endsUnion() {
        Cursor in = parser.in;
        return in.atEnd() || in.peek() == ']' || in.sees("&&") || in.sees("--") || in.sees("~~");
    }

    private @Nullable CharSet posixClass() {
        Cursor in = parser.in;
        int end = in.peek() == ':' ? in.text.indexOf(':', in.at + 1) : -1;
        if (end < 0 || end - in.at - 1 > LONGEST_NAME || !in.text.startsWith(":]", end)) {
            return null;
        }
        boolean negated = in.peek(1) == '^';
        CharSet set = NamedSets.ascii(in.text.substring(in.at + (negated ? 2 : 1), end));
        if (set == null) {
            return null;
        }
        in.at = end + 2;
        return negated ? parser.modes.universe().minus(parser.folded(set)) : set;
    }

    private void addRange(CharSet.Builder members) {
        Cursor in = parser.in;
        int start = in.at;
        CharSet named = escapedSet();
        int first = named == null ? character() : 0;
        int firstEnd = in.at;
        if (!takesRangeDash()) {
            members.add(named == null ? CharSet.of(first) : named);
            return;
        }
        int lastStart = in.at;
        if (named != null) {
            throw new SyntaxFault(BAD_BOUNDARY, start, firstEnd);
        } else if (escapedSet() != null) {
            throw in.fault(BAD_BOUNDARY, lastStart);
        }
        int last = character();
        if (first > last) {
            throw in.fault("invalid character class range, the start must be <= the end", start);
        }
        members.add(first, last);
    }

    private boolean takesRangeDash() {
        Cursor in = parser.in;
        parser.skipSpace();
        int start = in.at;
        if (in.take('-')) {
            parser.skipSpace();
            if (!in.atEnd() && in.peek() != ']' && in.peek() != '-') {
                return true;
            }
        }
        in.at = start;
        return false;
    }

    private @Nullable CharSet escapedSet() {
        Cursor in = parser.in;
        int start = in.at;
        CharSet set = in.take('\\') ? escapes.set() : null;
        in.at = set == null ? start : in.at;
        return set;
    }

    private int character() {
        Cursor in = parser.in;
        int start = in.at;
        int c = in.next();
        boolean isByte = false;
        if (c == '\\') {
            if (RustEscapes.ASSERTIONS.indexOf(in.peek()) >= 0) {
                in.next();
                throw in.fault("invalid escape sequence found in character class", start);
            }
            isByte = escapes.isByteEscape();
            c = escapes.character();
        }
        if (c >= 0x80 && !parser.modes.unicode && !isByte) {
            throw in.fault(RustEscapes.NEEDS_UNICODE, start);
        }
        parser.noteLiteral(c);
        return c;
    }
}
