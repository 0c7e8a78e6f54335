package dev.greph.internal.text.regex.parse;

import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.Look;
import dev.greph.internal.text.regex.tree.NamedSets;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.ToolFamily;
import org.jspecify.annotations.Nullable;

/** One bracketed class in PCRE2's syntax. */
final class PerlClass {
    /** What {@link #element} returns once it has added a named class. */
    private static final int CLASS = -2;

    private final PerlParser parser;
    private final PerlEscapes escapes;
    private final Cursor in;

    // Case folding applies to the characters that are listed explicitly, but not to the named classes.
    private final CharSet.Builder spelled = new CharSet.Builder();
    private final CharSet.Builder named = new CharSet.Builder();

    PerlClass(PerlParser parser, PerlEscapes escapes) {
        this.parser = parser;
        this.escapes = escapes;
        this.in = parser.in;
    }

    /** Reads from just after the opening bracket. */
    RegexNode read() {
        if (in.take("[:<:]]") || in.take("[:>:]]")) {
            return parser.wordAssertion(in.peek(-4) == '<' ? Look.WORD_START : Look.WORD_END);
        }
        int start = in.at - 1;
        if (posixName() != null) {
            throw in.fault("POSIX named classes are supported only within a class", start);
        }
        return parser.modes.node(members());
    }

    /** Reads the members and the closing bracket. */
    CharSet members() {
        skipIgnored();
        boolean negated = !parser.quoting && in.take('^');
        skipIgnored();
        do {
            addRange();
        } while (parser.quoting || !in.take(']'));
        CharSet set = parser.spelled(spelled.build()).union(named.build());
        return negated ? parser.modes.universe().minus(set) : set;
    }

    private void skipIgnored() {
        do {
            parser.skipBlanksIf(parser.modes.verboseClasses && !parser.quoting);
        } while (parser.takeQuoteMark());
    }

    private void addRange() {
        int start = in.at;
        int first = element();
        int last = first;
        skipIgnored();
        if (!parser.quoting && in.peek(1) != ']' && in.take('-')) {
            skipIgnored();
            if (!parser.quoting && in.peek() == ']') {
                spelled.add('-', '-');
                if (first != CLASS) {
                    spelled.add(first, first);
                }
                return;
            }
            last = element();
            if (first == CLASS || last == CLASS) {
                throw in.fault("invalid range in character class", start);
            } else if (last < first) {
                throw in.fault("range out of order in character class", start);
            }
            skipIgnored();
        }
        if (first != CLASS) {
            parser.noteCharacter(first);
            parser.noteCharacter(last);
            spelled.add(first, last);
        }
    }

    private int element() {
        if (in.atEnd()) {
            throw in.faultHere("missing terminating ] for character class");
        }
        int c = in.next();
        CharSet set = parser.quoting ? null : c == '[' ? posixClass() : c == '\\' ? escapes.set() : null;
        if (set != null) {
            named.add(set);
            return CLASS;
        } else if (c == '\\' && !parser.quoting) {
            return escapes.member();
        }
        return Parser.byteValue(c);
    }

    /** Reads the rest of a {@code [:name:]}, if that is what the bracket before the cursor opens. */
    private @Nullable String posixName() {
        int mark = in.peek();
        if (mark != ':' && mark != '.' && mark != '=') {
            return null;
        }
        for (int ahead = 1; in.peek(ahead + 1) != Cursor.END; ahead++) {
            int c = in.peek(ahead);
            int next = in.peek(ahead + 1);
            if (c == '\\' && (next == ']' || next == '\\')) {
                ahead++;
            } else if (c == ']' || (c == '[' && next == mark)) {
                break;
            } else if (c == mark && next == ']') {
                if (mark != ':') {
                    throw in.fault("POSIX collating elements are not supported", in.at - 1);
                }
                String name = in.text.substring(in.at + 1, in.at + ahead);
                in.at += ahead + 2;
                return name;
            }
        }
        return null;
    }

    /** Reads a class such as {@code [:alpha:]} from just after its bracket, if this is one. */
    @Nullable
    CharSet posixClass() {
        int start = in.at - 1;
        String name = posixName();
        if (name == null) {
            return null;
        }
        Modes modes = parser.modes;
        boolean negated = name.startsWith("^");
        String bare = name.substring(negated ? 1 : 0);
        ToolFamily family = parser.classes(modes.asciiPosix || (modes.asciiPosixDigits && bare.endsWith("digit")));
        boolean eitherCase =
                modes.ignoreCase && family == ToolFamily.ASCII && (bare.equals("upper") || bare.equals("lower"));
        CharSet set = NamedSets.of(family, eitherCase ? "alpha" : bare);
        if (set == null) {
            throw in.fault("unknown POSIX class name", start);
        }
        return negated ? modes.universe().minus(set) : modes.universe().intersect(set);
    }
}
