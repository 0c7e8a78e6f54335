package dev.greph.internal.regex.parse;

import dev.greph.internal.regex.tree.CharSet;
import dev.greph.internal.regex.tree.Look;
import dev.greph.internal.regex.tree.NamedSets;
import dev.greph.internal.regex.tree.Node;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One bracketed class in PCRE2's syntax. */
final class PerlClass {
    /** What {@link #element} returns once it has added a named class. */
    private static final int CLASS = -2;

    private final PerlParser parser;
    private final PerlEscapes escapes;
    private final Cursor in;

    // Ignoring case widens the characters that are spelled out, and not the named classes.
    private final CharSet.Builder spelled = new CharSet.Builder();
    private final CharSet.Builder named = new CharSet.Builder();

    PerlClass(PerlParser parser, PerlEscapes escapes) {
        this.parser = parser;
        this.escapes = escapes;
        this.in = parser.in;
    }

    /** Reads from just after the opening bracket. */
    Node read() {
        if (in.take("[:<:]]") || in.take("[:>:]]")) {
            return new Node.Assertion(in.peek(-4) == '<' ? Look.WORD_START : Look.WORD_END, parser.family());
        }
        int start = in.at - 1;
        if (posixName() != null) {
            throw in.fault("POSIX named classes are supported only within a class", start);
        }
        boolean negated = in.take('^');
        skipIgnored();
        do {
            addRange();
        } while (parser.quoting || !in.take(']'));
        CharSet set = parser.folded(spelled.build()).union(named.build());
        CharSet universe = parser.modes.universe();
        return parser.modes.node(negated ? universe.minus(set) : universe.intersect(set));
    }

    private void skipIgnored() {
        do {
            if (parser.modes.verboseClasses && !parser.quoting) {
                parser.skipBlanks();
            }
        } while (parser.takeQuoteMark());
    }

    private void addRange() {
        int start = in.at;
        int first = element();
        int last = first;
        skipIgnored();
        if (!parser.quoting && in.peek(1) != ']' && in.take('-')) {
            skipIgnored();
            last = element();
            if (first == CLASS || last == CLASS) {
                throw in.fault("invalid range in character class", start);
            } else if (last < first) {
                throw in.fault("range out of order in character class", start);
            }
            skipIgnored();
        }
        if (first != CLASS) {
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
            return in.take('b') ? '\b' : escapes.character();
        }
        parser.noteLiteral(c);
        return Parser.byteValue(c);
    }

    private @Nullable String posixName() {
        if (in.peek() != ':') {
            return null;
        }
        Matcher name = Pattern.compile(":(\\^?\\w+):]").matcher(in.text).region(in.at, in.text.length());
        if (!name.lookingAt()) {
            return null;
        }
        in.at = name.end();
        return name.group(1);
    }

    private @Nullable CharSet posixClass() {
        int start = in.at - 1;
        String name = posixName();
        if (name == null) {
            return null;
        }
        String bare = name.replace("^", "");
        CharSet set = NamedSets.of(parser.family(), bare);
        if (set == null) {
            throw in.fault("unknown POSIX class name", start);
        }
        if (parser.modes.ignoreCase && (bare.equals("upper") || bare.equals("lower"))) {
            set = parser.modes.unicode ? set : parser.folded(set);
        }
        return name.startsWith("^") ? parser.modes.universe().minus(set) : set;
    }
}
