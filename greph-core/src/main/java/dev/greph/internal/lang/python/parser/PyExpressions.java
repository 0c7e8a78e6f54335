package dev.greph.internal.lang.python.parser;

import dev.greph.internal.code.parser.Doubt;

/** Operators, lists of expressions, and the targets of assignments. */
abstract class PyExpressions extends PyAtoms {
    // The levels of precedence, from the loosest. tree-sitter-python binds ^ tighter than &, unlike Python.
    private static final int DISJUNCTION = 1;
    private static final int CONJUNCTION = 2;
    private static final int NEGATION = 3;
    private static final int COMPARISON = 4;
    private static final int BITWISE_OR = 5;
    private static final int BITWISE_XOR = 6;
    private static final int BITWISE_AND = 7;
    private static final int XOR_OF_GRAMMAR = 8;
    private static final int SHIFT = 9;
    private static final int SUM = 10;
    private static final int PRODUCT = 11;
    private static final int POWER = 12;

    abstract int lambda();

    @Override
    final int expression() {
        if (at(PyKind.LAMBDA_KEYWORD)) {
            return lambda();
        }
        int start = mark();
        int first = peek(1) == PyKind.DEFINE ? namedExpression() : operation(DISJUNCTION);
        return at(PyKind.IF) ? conditional(start) : first;
    }

    private int conditional(int start) {
        descend();
        take();
        disjunction();
        expect(PyKind.ELSE);
        expression();
        ascend();
        return close(start, PyKind.CONDITIONAL_EXPRESSION);
    }

    /** tree-sitter-python reads {@code a := b if c else d} as if the assignment were in parentheses. */
    private int namedExpression() {
        int start = name();
        field(PyField.NAME, start);
        take();
        int valueStart = mark();
        int value = disjunction();
        field(PyField.VALUE, at(PyKind.IF) && followsLanguage() ? conditional(valueStart) : value);
        return close(start, PyKind.NAMED_EXPRESSION);
    }

    @Override
    final int disjunction() {
        return operation(DISJUNCTION);
    }

    /** Returns 0 for a token that is no binary operator. */
    private int precedence(int kind) {
        return switch (kind) {
            case PyKind.OR -> DISJUNCTION;
            case PyKind.AND -> CONJUNCTION;
            case PyKind.EQUAL,
                    PyKind.NOT_EQUAL,
                    PyKind.LESS,
                    PyKind.LESS_EQUAL,
                    PyKind.GREATER,
                    PyKind.GREATER_EQUAL,
                    PyKind.IN,
                    PyKind.IS,
                    PyKind.NOT -> COMPARISON;
            case PyKind.BAR -> BITWISE_OR;
            case PyKind.AMPERSAND -> BITWISE_AND;
            case PyKind.CARET -> followsLanguage() ? BITWISE_XOR : XOR_OF_GRAMMAR;
            case PyKind.SHIFT_LEFT, PyKind.SHIFT_RIGHT -> SHIFT;
            case PyKind.PLUS, PyKind.MINUS -> SUM;
            case PyKind.STAR, PyKind.SLASH, PyKind.DOUBLE_SLASH, PyKind.PERCENT, PyKind.AT -> PRODUCT;
            case PyKind.DOUBLE_STAR -> POWER;
            default -> 0;
        };
    }

    /** Reads an expression whose operators bind at least as tightly as a level. */
    private int operation(int lowest) {
        descend();
        int start = mark();
        int left = switch (peek()) {
            case PyKind.IDENTIFIER -> suffixes(start, take());
            case PyKind.NOT -> negation(lowest);
            case PyKind.PLUS, PyKind.MINUS, PyKind.TILDE -> signed();
            case PyKind.AWAIT_KEYWORD -> await();
            default -> suffixes(start, atom());
        };
        for (int precedence = precedence(peek()); precedence >= lowest; precedence = precedence(peek())) {
            left = precedence == COMPARISON ? comparisons(start) : binary(start, left, precedence);
        }
        ascend();
        return left;
    }

    private int binary(int start, int left, int precedence) {
        field(PyField.LEFT, left);
        field(PyField.OPERATOR, take());
        field(PyField.RIGHT, operation(Math.min(precedence + 1, POWER)));
        return close(start, precedence <= CONJUNCTION ? PyKind.BOOLEAN_OPERATOR : PyKind.BINARY_OPERATOR);
    }

    private int comparisons(int start) {
        while (precedence(peek()) == COMPARISON) {
            int operator = take();
            if (kindOf(operator) == PyKind.NOT) {
                expect(PyKind.IN);
                operator = close(operator, PyKind.NOT_IN);
            } else if (kindOf(operator) == PyKind.IS && accept(PyKind.NOT)) {
                operator = close(operator, PyKind.IS_NOT);
            }
            field(PyField.OPERATORS, operator);
            operation(BITWISE_OR);
        }
        return close(start, PyKind.COMPARISON_OPERATOR);
    }

    private int negation(int lowest) {
        Doubt.unless(lowest <= NEGATION);
        int start = take();
        field(PyField.ARGUMENT, operation(NEGATION));
        return close(start, PyKind.NOT_OPERATOR);
    }

    private int signed() {
        int start = take();
        field(PyField.OPERATOR, start);
        field(PyField.ARGUMENT, operation(POWER));
        return close(start, PyKind.UNARY_OPERATOR);
    }

    /** tree-sitter-python binds {@code await} like a sign, and so more loosely than {@code **}. */
    private int await() {
        int start = take();
        int operandStart = mark();
        int operand = operation(POWER + 1);
        if (at(PyKind.DOUBLE_STAR) && !followsLanguage()) {
            binary(operandStart, operand, POWER);
        }
        return close(start, PyKind.AWAIT);
    }

    final int primary() {
        descend();
        int node = suffixes(mark(), atom());
        ascend();
        return node;
    }

    private int suffixes(int start, int atom) {
        int node = atom;
        while (true) {
            switch (peek()) {
                case PyKind.DOT -> node = attribute(start, node);
                case PyKind.LEFT_PAREN -> node = call(start, node);
                case PyKind.LEFT_BRACKET -> node = subscript(start, node);
                default -> {
                    return node;
                }
            }
        }
    }

    /** Whether a list of expressions ends here, which it may after a comma too. */
    final boolean atEndOfList() {
        return switch (peek()) {
            case PyKind.NEWLINE,
                    PyKind.SEMICOLON,
                    PyKind.ASSIGN,
                    PyKind.COLON,
                    PyKind.IN,
                    PyKind.RIGHT_PAREN,
                    PyKind.RIGHT_BRACE -> true;
            default -> false;
        };
    }

    /** Reads the expressions after the first of a list, and returns whether there was any comma. */
    final boolean restOfList() {
        boolean isList = at(PyKind.COMMA);
        while (accept(PyKind.COMMA) && !atEndOfList()) {
            expressionOrStarredName();
        }
        return isList;
    }

    /** Reads an expression, or a list of them. */
    final int expressions() {
        int start = mark();
        int first = expressionOrStarredName();
        return restOfList() ? close(start, PyKind.EXPRESSION_LIST) : first;
    }

    @Override
    final int yieldOrExpressions() {
        if (!at(PyKind.YIELD_KEYWORD)) {
            int value = expressions();
            requireAgreement(kindOf(value) != PyKind.EXPRESSION_LIST || !hasCollectionAndSplat(value));
            return value;
        }
        int start = take();
        if (accept(PyKind.FROM)) {
            expression();
        } else if (!atEndOfList()) {
            expressions();
        }
        return close(start, PyKind.YIELD);
    }

    /** On the right of an assignment, tree-sitter-python may read {@code [a, *b], (c, d)} as a list of patterns. */
    private boolean hasCollectionAndSplat(int list) {
        boolean hasCollection = false;
        boolean hasSplat = false;
        for (int node = list; node > markOf(list); node = before(node)) {
            hasCollection |= kindOf(node) == PyKind.LIST || kindOf(node) == PyKind.TUPLE;
            hasSplat |= kindOf(node) == PyKind.LIST_SPLAT;
        }
        return hasCollection && hasSplat;
    }

    @Override
    final int loopTargets() {
        int start = mark();
        int target;
        boolean isList = false;
        do {
            target = at(PyKind.STAR) ? starredName() : primary();
            isList |= at(PyKind.COMMA);
        } while (accept(PyKind.COMMA) && !at(PyKind.IN));
        return asTarget(isList ? close(start, PyKind.EXPRESSION_LIST) : target);
    }

    /** Gives an expression that turns out to be assigned to the kinds of a pattern. */
    final int asTarget(int node) {
        switch (kindOf(node)) {
            case PyKind.IDENTIFIER, PyKind.ATTRIBUTE, PyKind.SUBSCRIPT -> {}
            case PyKind.EXPRESSION_LIST -> asTargets(node, PyKind.PATTERN_LIST);
            case PyKind.TUPLE, PyKind.PARENTHESIZED_EXPRESSION -> asTargets(node, PyKind.TUPLE_PATTERN);
            case PyKind.LIST -> asTargets(node, PyKind.LIST_PATTERN);
            case PyKind.LIST_SPLAT -> {
                // tree-sitter-python reads "*a.b" as an attribute of "*a" if it is the first target.
                int operand = kindOf(before(node));
                Doubt.unless(operand == PyKind.IDENTIFIER || operand == PyKind.ATTRIBUTE);
                boolean followsComma = markOf(node) > 0 && kindOf(before(markOf(node))) == PyKind.COMMA;
                requireAgreement(operand == PyKind.IDENTIFIER || followsComma);
                setKind(node, PyKind.LIST_SPLAT_PATTERN);
            }
            default -> throw new Doubt();
        }
        return node;
    }

    private void asTargets(int node, int kind) {
        setKind(node, kind);
        for (int child = before(node); child >= markOf(node); child = before(markOf(child))) {
            boolean isPunctuation = kindOf(child) >= PyKind.COMMA && kindOf(child) <= PyKind.LINE_CONTINUATION;
            if (!isPunctuation) {
                asTarget(child);
            }
        }
    }
}
