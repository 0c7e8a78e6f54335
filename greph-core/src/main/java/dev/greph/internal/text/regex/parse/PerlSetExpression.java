package dev.greph.internal.text.regex.parse;

import dev.greph.internal.text.regex.tree.CharSet;

/** One of PCRE2's extended classes, {@code (?[...])}, which combine classes with set operators. */
final class PerlSetExpression {
    private final PerlParser parser;
    private final PerlEscapes escapes;
    private final Cursor in;

    PerlSetExpression(PerlParser parser) {
        this.parser = parser;
        escapes = new PerlEscapes(parser);
        in = parser.in;
    }

    /** Reads from just after the opening bracket. */
    CharSet read() {
        Modes outer = parser.modes;
        parser.modes = outer.copy();
        parser.modes.verboseClasses = true;
        CharSet set = sum();
        parser.modes = outer;
        if (!in.take("])")) {
            throw in.faultHere("extended character class must end with ])");
        }
        return set;
    }

    private boolean take(char operator) {
        do {
            parser.skipBlanksIf(true);
        } while (in.take("\\E") || in.take("\\Q\\E"));
        return in.take(operator);
    }

    private CharSet sum() {
        CharSet set = intersection();
        while (true) {
            if (take('|') || take('+')) {
                set = set.union(intersection());
            } else if (take('-')) {
                set = set.minus(intersection());
            } else if (take('^')) {
                set = set.symmetricDifference(intersection());
            } else {
                return set;
            }
        }
    }

    private CharSet intersection() {
        CharSet set = complement();
        while (take('&')) {
            set = set.intersect(complement());
        }
        return set;
    }

    private CharSet complement() {
        boolean negated = false;
        while (take('!')) {
            negated = !negated;
        }
        return negated ? parser.modes.universe().minus(operand()) : operand();
    }

    private CharSet operand() {
        if (in.take('(')) {
            parser.enter(in.at - 1);
            CharSet set = sum();
            parser.leave();
            parser.close();
            return set;
        } else if (in.take('[')) {
            var bracket = new PerlClass(parser, escapes);
            CharSet named = bracket.posixClass();
            return named == null ? bracket.members() : named;
        } else if (in.take('\\')) {
            CharSet named = escapes.set();
            return named == null ? parser.spelled(CharSet.of(escapes.member())) : named;
        }
        throw in.faultHere("unexpected character in (?[...]) extended character class");
    }
}
