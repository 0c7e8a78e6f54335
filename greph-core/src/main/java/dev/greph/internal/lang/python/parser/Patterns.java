package dev.greph.internal.lang.python.parser;

import dev.greph.internal.code.parser.Doubt;

/** The patterns of a {@code match} statement. */
abstract class Patterns extends SimpleStatements {
    final int casePattern() {
        int start = mark();
        if (at(Kind.UNDERSCORE) || peek(1) != Kind.ASSIGN) {
            alternatives();
        } else {
            name();
            take();
            alternatives();
            close(start, Kind.KEYWORD_PATTERN);
        }
        int pattern = close(start, Kind.CASE_PATTERN);
        if (!accept(Kind.AS)) {
            return pattern;
        }
        name();
        close(start, Kind.AS_PATTERN);
        return close(start, Kind.CASE_PATTERN);
    }

    private void alternatives() {
        descend();
        int start = mark();
        closedPattern();
        if (at(Kind.BAR)) {
            while (accept(Kind.BAR)) {
                closedPattern();
            }
            close(start, Kind.UNION_PATTERN);
        }
        ascend();
    }

    /** Returns the pattern's last node. A negative number is two. */
    private int closedPattern() {
        return switch (peek()) {
            case Kind.TRUE, Kind.FALSE, Kind.NONE, Kind.UNDERSCORE -> take();
            case Kind.STRING_START -> strings();
            case Kind.MINUS, Kind.INTEGER, Kind.FLOAT -> numberPattern();
            case Kind.STAR, Kind.DOUBLE_STAR -> splatPattern();
            case Kind.LEFT_PAREN -> restOfSequence(take(), Kind.RIGHT_PAREN, Kind.TUPLE_PATTERN);
            case Kind.LEFT_BRACKET -> restOfSequence(take(), Kind.RIGHT_BRACKET, Kind.LIST_PATTERN);
            case Kind.LEFT_BRACE -> mappingPattern();
            default -> nameOrClassPattern();
        };
    }

    private int numberPattern() {
        int start = mark();
        accept(Kind.MINUS);
        int number = number();
        if (!accept(Kind.PLUS) && !accept(Kind.MINUS)) {
            return number;
        }
        number();
        return close(start, Kind.COMPLEX_PATTERN);
    }

    private int number() {
        return at(Kind.FLOAT) ? take() : expect(Kind.INTEGER);
    }

    private int splatPattern() {
        int start = take();
        if (!accept(Kind.UNDERSCORE)) {
            name();
        }
        return close(start, Kind.SPLAT_PATTERN);
    }

    private int nameOrClassPattern() {
        int start = mark();
        int name = dottedName();
        return accept(Kind.LEFT_PAREN) ? restOfSequence(start, Kind.RIGHT_PAREN, Kind.CLASS_PATTERN) : name;
    }

    private int restOfSequence(int start, int closer, int kind) {
        while (!accept(closer)) {
            casePattern();
            comma(closer);
        }
        return close(start, kind);
    }

    private int mappingPattern() {
        int start = take();
        while (!accept(Kind.RIGHT_BRACE)) {
            if (at(Kind.DOUBLE_STAR)) {
                splatPattern();
            } else {
                Doubt.unless(!at(Kind.MINUS) && !at(Kind.STAR) && !at(Kind.LEFT_BRACE));
                field(Field.KEY, closedPattern());
                expect(Kind.COLON);
                field(Field.VALUE, casePattern());
            }
            comma(Kind.RIGHT_BRACE);
        }
        return close(start, Kind.DICT_PATTERN);
    }
}
