package dev.greph.internal.lang.python.parser;

import dev.greph.internal.code.parser.Doubt;

/** Operators, lists of expressions, and the targets of assignments. */
abstract class Expressions extends Atoms {
    // The levels of precedence, from the loosest. tree-sitter-python binds ^ tighter than &, unlike Python.
    private static final int DISJUNCTION = 1;
    private static final int CONJUNCTION = 2;
    private static final int NEGATION = 3;
    private static final int COMPARISON = 4;
    private static final int BITWISE_OR = 5;
    private static final int BITWISE_AND = 6;
    private static final int BITWISE_XOR = 7;
    private static final int SHIFT = 8;
    private static final int SUM = 9;
    private static final int PRODUCT = 10;
    private static final int POWER = 11;

    abstract int lambda();

    @Override
    final int expression() {
        if (at(Kind.LAMBDA_KEYWORD)) {
            return lambda();
        }
        int start = mark();
        int first = peek(1) == Kind.DEFINE ? namedExpression() : operation(DISJUNCTION);
        if (!at(Kind.IF)) {
            return first;
        }
        descend();
        take();
        disjunction();
        expect(Kind.ELSE);
        expression();
        ascend();
        return close(start, Kind.CONDITIONAL_EXPRESSION);
    }

    /** tree-sitter-python reads {@code a := b if c else d} as if the assignment were in parentheses. */
    private int namedExpression() {
        int start = name();
        field(Field.NAME, start);
        take();
        field(Field.VALUE, disjunction());
        return close(start, Kind.NAMED_EXPRESSION);
    }

    @Override
    final int disjunction() {
        return operation(DISJUNCTION);
    }

    /** Returns 0 for a token that is no binary operator. */
    private static int precedence(int kind) {
        return switch (kind) {
            case Kind.OR -> DISJUNCTION;
            case Kind.AND -> CONJUNCTION;
            case Kind.EQUAL,
                    Kind.NOT_EQUAL,
                    Kind.LESS,
                    Kind.LESS_EQUAL,
                    Kind.GREATER,
                    Kind.GREATER_EQUAL,
                    Kind.IN,
                    Kind.IS,
                    Kind.NOT -> COMPARISON;
            case Kind.BAR -> BITWISE_OR;
            case Kind.AMPERSAND -> BITWISE_AND;
            case Kind.CARET -> BITWISE_XOR;
            case Kind.SHIFT_LEFT, Kind.SHIFT_RIGHT -> SHIFT;
            case Kind.PLUS, Kind.MINUS -> SUM;
            case Kind.STAR, Kind.SLASH, Kind.DOUBLE_SLASH, Kind.PERCENT, Kind.AT -> PRODUCT;
            case Kind.DOUBLE_STAR -> POWER;
            default -> 0;
        };
    }

    /** Reads an expression whose operators bind at least as tightly as a level. */
    private int operation(int lowest) {
        descend();
        int start = mark();
        int left = switch (peek()) {
            case Kind.IDENTIFIER -> suffixes(start, take());
            case Kind.NOT -> negation(lowest);
            case Kind.PLUS, Kind.MINUS, Kind.TILDE -> signed();
            case Kind.AWAIT_KEYWORD -> await();
            default -> suffixes(start, atom());
        };
        for (int precedence = precedence(peek()); precedence >= lowest; precedence = precedence(peek())) {
            left = precedence == COMPARISON ? comparisons(start) : binary(start, left, precedence);
        }
        ascend();
        return left;
    }

    private int binary(int start, int left, int precedence) {
        field(Field.LEFT, left);
        field(Field.OPERATOR, take());
        field(Field.RIGHT, operation(Math.min(precedence + 1, POWER)));
        return close(start, precedence <= CONJUNCTION ? Kind.BOOLEAN_OPERATOR : Kind.BINARY_OPERATOR);
    }

    private int comparisons(int start) {
        while (precedence(peek()) == COMPARISON) {
            int operator = take();
            if (kindOf(operator) == Kind.NOT) {
                expect(Kind.IN);
                operator = close(operator, Kind.NOT_IN);
            } else if (kindOf(operator) == Kind.IS && accept(Kind.NOT)) {
                operator = close(operator, Kind.IS_NOT);
            }
            field(Field.OPERATORS, operator);
            operation(BITWISE_OR);
        }
        return close(start, Kind.COMPARISON_OPERATOR);
    }

    private int negation(int lowest) {
        Doubt.unless(lowest <= NEGATION);
        int start = take();
        field(Field.ARGUMENT, operation(NEGATION));
        return close(start, Kind.NOT_OPERATOR);
    }

    private int signed() {
        int start = take();
        field(Field.OPERATOR, start);
        field(Field.ARGUMENT, operation(POWER));
        return close(start, Kind.UNARY_OPERATOR);
    }

    /** tree-sitter-python binds {@code await} like a sign, and so more loosely than {@code **}. */
    private int await() {
        int start = take();
        operation(POWER);
        return close(start, Kind.AWAIT);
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
                case Kind.DOT -> node = attribute(start, node);
                case Kind.LEFT_PAREN -> node = call(start, node);
                case Kind.LEFT_BRACKET -> node = subscript(start, node);
                default -> {
                    return node;
                }
            }
        }
    }

    /** Whether a list of expressions ends here, which it may after a comma too. */
    final boolean atEndOfList() {
        return switch (peek()) {
            case Kind.NEWLINE, Kind.SEMICOLON, Kind.ASSIGN, Kind.COLON, Kind.IN, Kind.RIGHT_PAREN, Kind.RIGHT_BRACE ->
                true;
            default -> false;
        };
    }

    /** Reads the expressions after the first of a list, and returns whether there was any comma. */
    final boolean restOfList() {
        boolean isList = at(Kind.COMMA);
        while (accept(Kind.COMMA) && !atEndOfList()) {
            expressionOrStarredName();
        }
        return isList;
    }

    /** Reads an expression, or a list of them. */
    final int expressions() {
        int start = mark();
        int first = expressionOrStarredName();
        return restOfList() ? close(start, Kind.EXPRESSION_LIST) : first;
    }

    @Override
    final int yieldOrExpressions() {
        if (!at(Kind.YIELD_KEYWORD)) {
            int value = expressions();
            Doubt.unless(kindOf(value) != Kind.EXPRESSION_LIST || !hasCollectionAndSplat(value));
            return value;
        }
        int start = take();
        if (accept(Kind.FROM)) {
            expression();
        } else if (!atEndOfList()) {
            expressions();
        }
        return close(start, Kind.YIELD);
    }

    /** On the right of an assignment, tree-sitter-python may read {@code [a, *b], (c, d)} as a list of patterns. */
    private boolean hasCollectionAndSplat(int list) {
        boolean hasCollection = false;
        boolean hasSplat = false;
        for (int node = list; node > markOf(list); node = before(node)) {
            hasCollection |= kindOf(node) == Kind.LIST || kindOf(node) == Kind.TUPLE;
            hasSplat |= kindOf(node) == Kind.LIST_SPLAT;
        }
        return hasCollection && hasSplat;
    }

    @Override
    final int loopTargets() {
        int start = mark();
        int target;
        boolean isList = false;
        do {
            target = at(Kind.STAR) ? starredName() : primary();
            isList |= at(Kind.COMMA);
        } while (accept(Kind.COMMA) && !at(Kind.IN));
        return asTarget(isList ? close(start, Kind.EXPRESSION_LIST) : target);
    }

    /** Gives an expression that turns out to be assigned to the kinds of a pattern. */
    final int asTarget(int node) {
        switch (kindOf(node)) {
            case Kind.IDENTIFIER, Kind.ATTRIBUTE, Kind.SUBSCRIPT -> {}
            case Kind.EXPRESSION_LIST -> asTargets(node, Kind.PATTERN_LIST);
            case Kind.TUPLE, Kind.PARENTHESIZED_EXPRESSION -> asTargets(node, Kind.TUPLE_PATTERN);
            case Kind.LIST -> asTargets(node, Kind.LIST_PATTERN);
            case Kind.LIST_SPLAT -> {
                // tree-sitter-python reads "*a.b" as an attribute of "*a" if it is the first target.
                int operand = kindOf(before(node));
                Doubt.unless(operand == Kind.IDENTIFIER
                        || (operand == Kind.ATTRIBUTE && kindOf(before(markOf(node))) == Kind.COMMA));
                setKind(node, Kind.LIST_SPLAT_PATTERN);
            }
            default -> throw new Doubt();
        }
        return node;
    }

    private void asTargets(int node, int kind) {
        setKind(node, kind);
        for (int child = before(node); child >= markOf(node); child = before(markOf(child))) {
            boolean isPunctuation = kindOf(child) >= Kind.COMMA && kindOf(child) <= Kind.LINE_CONTINUATION;
            if (!isPunctuation) {
                asTarget(child);
            }
        }
    }
}
