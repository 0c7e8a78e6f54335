package dev.greph.internal.lang.python.parser;

import dev.greph.internal.code.parser.Doubt;

/** The patterns of a {@code match} statement. */
abstract class PyPatterns extends PySimpleStatements {
    final int casePattern() {
        int start = mark();
        if (at(PyKind.UNDERSCORE) || peek(1) != PyKind.ASSIGN) {
            alternatives();
        } else {
            name();
            take();
            alternatives();
            close(start, PyKind.KEYWORD_PATTERN);
        }
        int pattern = close(start, PyKind.CASE_PATTERN);
        if (!accept(PyKind.AS)) {
            return pattern;
        }
        name();
        close(start, PyKind.AS_PATTERN);
        return close(start, PyKind.CASE_PATTERN);
    }

    private void alternatives() {
        descend();
        int start = mark();
        closedPattern();
        if (at(PyKind.BAR)) {
            while (accept(PyKind.BAR)) {
                closedPattern();
            }
            close(start, PyKind.UNION_PATTERN);
        }
        ascend();
    }

    /** Returns the pattern's last node. A negative number is two. */
    private int closedPattern() {
        return switch (peek()) {
            case PyKind.TRUE, PyKind.FALSE, PyKind.NONE, PyKind.UNDERSCORE -> take();
            case PyKind.STRING_START -> strings();
            case PyKind.MINUS, PyKind.INTEGER, PyKind.FLOAT -> numberPattern();
            case PyKind.STAR, PyKind.DOUBLE_STAR -> splatPattern();
            case PyKind.LEFT_PAREN -> restOfSequence(take(), PyKind.RIGHT_PAREN, PyKind.TUPLE_PATTERN);
            case PyKind.LEFT_BRACKET -> restOfSequence(take(), PyKind.RIGHT_BRACKET, PyKind.LIST_PATTERN);
            case PyKind.LEFT_BRACE -> mappingPattern();
            default -> nameOrClassPattern();
        };
    }

    private int numberPattern() {
        int start = mark();
        accept(PyKind.MINUS);
        int number = number();
        if (!accept(PyKind.PLUS) && !accept(PyKind.MINUS)) {
            return number;
        }
        number();
        return close(start, PyKind.COMPLEX_PATTERN);
    }

    private int number() {
        return at(PyKind.FLOAT) ? take() : expect(PyKind.INTEGER);
    }

    private int splatPattern() {
        int start = take();
        if (!accept(PyKind.UNDERSCORE)) {
            name();
        }
        return close(start, PyKind.SPLAT_PATTERN);
    }

    private int nameOrClassPattern() {
        int start = mark();
        int name = dottedName();
        return accept(PyKind.LEFT_PAREN) ? restOfSequence(start, PyKind.RIGHT_PAREN, PyKind.CLASS_PATTERN) : name;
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
        while (!accept(PyKind.RIGHT_BRACE)) {
            if (at(PyKind.DOUBLE_STAR)) {
                splatPattern();
            } else {
                Doubt.unless(!at(PyKind.MINUS) && !at(PyKind.STAR) && !at(PyKind.LEFT_BRACE));
                field(PyField.KEY, closedPattern());
                expect(PyKind.COLON);
                field(PyField.VALUE, casePattern());
            }
            comma(PyKind.RIGHT_BRACE);
        }
        return close(start, PyKind.DICT_PATTERN);
    }
}
