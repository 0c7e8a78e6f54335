package dev.greph.internal.lang.java.parser;

import dev.greph.internal.code.parser.Doubt;

/** Operators, casts, lambdas and patterns (JLS 14.30 and 15.14 to 15.27). */
abstract class Expressions extends Primaries {
    private static final int NOT_BINARY = 0;
    private static final int LOWEST_PRECEDENCE = 1;

    /** The token index of the arrow that ends the current switch label, so that it is not mistaken for a lambda's arrow. */
    int labelArrow = NO_MATCH;

    abstract int block();

    abstract int switchExpression();

    abstract int formalParameters();

    @Override
    final int expression() {
        descend();
        int node = atLambda() ? lambda() : assignment();
        ascend();
        return node;
    }

    private int assignment() {
        int start = mark();
        int left = binary(LOWEST_PRECEDENCE);
        if (at(Kind.QUESTION)) {
            return conditional(start, left);
        }
        int operator = peekOperator();
        if (operator < Kind.ASSIGN || operator > Kind.UNSIGNED_SHIFT_ASSIGN) {
            return left;
        }
        int target = kindOf(left);
        Doubt.unless(target == Kind.IDENTIFIER || target == Kind.FIELD_ACCESS || target == Kind.ARRAY_ACCESS);
        field(Field.LEFT, left);
        field(Field.OPERATOR, takeOperator(operator));
        field(Field.RIGHT, expression());
        return close(start, Kind.ASSIGNMENT_EXPRESSION);
    }

    private int conditional(int start, int condition) {
        field(Field.CONDITION, condition);
        take();
        field(Field.CONSEQUENCE, expression());
        expect(Kind.COLON);
        field(Field.ALTERNATIVE, expression());
        return close(start, Kind.TERNARY_EXPRESSION);
    }

    /** Reads operands joined by operators that bind at least so tightly. */
    private int binary(int minimum) {
        int start = mark();
        int left = postfix();
        while (true) {
            int operator = peekOperator();
            int precedence = precedence(operator);
            if (precedence < minimum) {
                return left;
            }
            field(Field.LEFT, left);
            if (operator == Kind.INSTANCEOF) {
                left = instanceOf(start);
            } else {
                field(Field.OPERATOR, takeOperator(operator));
                descend();
                field(Field.RIGHT, binary(precedence + 1));
                ascend();
                left = close(start, Kind.BINARY_EXPRESSION);
            }
        }
    }

    private static int precedence(int operator) {
        return switch (operator) {
            case Kind.OR -> LOWEST_PRECEDENCE;
            case Kind.AND -> 2;
            case Kind.BAR -> 3;
            case Kind.CARET -> 4;
            case Kind.AMPERSAND -> 5;
            case Kind.EQUAL, Kind.NOT_EQUAL -> 6;
            case Kind.LESS, Kind.GREATER, Kind.LESS_EQUAL, Kind.GREATER_EQUAL, Kind.INSTANCEOF -> 7;
            case Kind.SHIFT_LEFT, Kind.SHIFT_RIGHT, Kind.UNSIGNED_SHIFT -> 8;
            case Kind.PLUS, Kind.MINUS -> 9;
            case Kind.STAR, Kind.SLASH, Kind.PERCENT -> 10;
            default -> NOT_BINARY;
        };
    }

    /** Returns the kind of the next token, or of the longer operator that a {@code >} starts. */
    private int peekOperator() {
        return at(Kind.GREATER) ? peekJoinedOperator() : peek();
    }

    private int peekJoinedOperator() {
        if (!adjoins(position + 1, Kind.GREATER)) {
            return adjoins(position + 1, Kind.ASSIGN) ? Kind.GREATER_EQUAL : Kind.GREATER;
        } else if (!adjoins(position + 2, Kind.GREATER)) {
            return adjoins(position + 2, Kind.ASSIGN) ? Kind.SHIFT_RIGHT_ASSIGN : Kind.SHIFT_RIGHT;
        }
        return adjoins(position + 3, Kind.ASSIGN) ? Kind.UNSIGNED_SHIFT_ASSIGN : Kind.UNSIGNED_SHIFT;
    }

    private int takeOperator(int operator) {
        return switch (operator) {
            case Kind.GREATER_EQUAL, Kind.SHIFT_RIGHT -> takeJoined(operator, 2);
            case Kind.SHIFT_RIGHT_ASSIGN, Kind.UNSIGNED_SHIFT -> takeJoined(operator, 3);
            case Kind.UNSIGNED_SHIFT_ASSIGN -> takeJoined(operator, 4);
            default -> take();
        };
    }

    private int instanceOf(int start) {
        take();
        accept(Kind.FINAL);
        if (atRecordPattern()) {
            field(Field.PATTERN, recordPattern());
        } else {
            field(Field.RIGHT, type());
            if (isName(peek())) {
                field(Field.NAME, patternVariable());
            }
        }
        return close(start, Kind.INSTANCEOF_EXPRESSION);
    }

    /** Unlike Java, tree-sitter-java binds a postfix operator last: {@code -a++} is {@code (-a)++}. */
    private int postfix() {
        int start = mark();
        int node = prefix();
        while (atUpdateOperator()) {
            take();
            node = close(start, Kind.UPDATE_EXPRESSION);
        }
        return node;
    }

    private boolean atUpdateOperator() {
        return at(Kind.INCREMENT) || at(Kind.DECREMENT);
    }

    private int prefix() {
        return switch (peek()) {
            case Kind.PLUS, Kind.MINUS, Kind.BANG, Kind.TILDE -> unary();
            case Kind.INCREMENT, Kind.DECREMENT -> prefixUpdate();
            case Kind.LEFT_PAREN -> atCast() ? cast() : primary();
            case Kind.SWITCH -> switchExpression();
            default -> primary();
        };
    }

    private int operand() {
        descend();
        int node = prefix();
        ascend();
        if (atUpdateOperator()) {
            // After several prefix operators, tree-sitter-java is inconsistent about which operand gets a postfix
            // operator.
            int kind = kindOf(node);
            Doubt.unless(kind == Kind.IDENTIFIER || kind == Kind.FIELD_ACCESS || kind == Kind.ARRAY_ACCESS);
        }
        return node;
    }

    private int unary() {
        int operator = take();
        field(Field.OPERATOR, operator);
        field(Field.OPERAND, operand());
        return close(operator, Kind.UNARY_EXPRESSION);
    }

    private int prefixUpdate() {
        int start = take();
        operand();
        return close(start, Kind.UPDATE_EXPRESSION);
    }

    /** Whether the parenthesis that is next opens a cast. */
    final boolean atCast() {
        boolean onlyNames = true;
        int token = position;
        do {
            int end = afterType(token + 1);
            if (end == NO_MATCH) {
                return false;
            }
            onlyNames &= isName(kindAt(token + 1)) && afterQualifiedName(token + 1) == end;
            token = end;
        } while (kindAt(token) == Kind.AMPERSAND);
        if (kindAt(token) != Kind.RIGHT_PAREN) {
            // In "(A.this.b) - c", tree-sitter-java may take the keyword for part of a type's name.
            Doubt.unless(kindAt(token) != Kind.DOT || !mayBeOperator(afterBrackets(position)));
            return false;
        } else if (onlyNames && mayBeOperator(token + 1)) {
            Doubt.unless(afterQualifiedName(position + 1) < token || isSurelyNoCast(token + 1));
            return false;
        }
        return !onlyNames || startsOperand(kindAt(token + 1));
    }

    /**
     * Whether tree-sitter-java is certain to read the operator after {@code (a)} as Java does. It also tries to read a
     * cast of a signed operand, and which reading wins depends on the nearby operators, so only the simplest cases are
     * certain.
     */
    private boolean isSurelyNoCast(int operator) {
        int next = operator + 1;
        if (position == 0 || operator != position + 3) {
            return false;
        } else if (kindAt(operator) == Kind.INCREMENT || kindAt(operator) == Kind.DECREMENT) {
            return endsExpression(kindAt(next));
        } else if (kindAt(next) == Kind.QUOTE) {
            do {
                next++;
            } while (kindAt(next) != Kind.QUOTE);
        } else if (kindAt(next) != Kind.IDENTIFIER && !isLiteral(kindAt(next))) {
            return false;
        }
        boolean standsFirst = switch (kindAt(position - 1)) {
            case Kind.LEFT_PAREN, Kind.LEFT_BRACKET, Kind.COMMA, Kind.ASSIGN, Kind.RETURN -> true;
            case Kind.PLUS -> position > 1 && kindAt(position - 2) == Kind.QUOTE;
            default -> false;
        };
        return standsFirst && (endsExpression(kindAt(next + 1)) || kindAt(next + 1) == Kind.PLUS);
    }

    private static boolean endsExpression(int kind) {
        return kind == Kind.SEMICOLON || kind == Kind.RIGHT_PAREN || kind == Kind.RIGHT_BRACKET || kind == Kind.COMMA;
    }

    /** Whether a token that starts an expression could also continue one. */
    final boolean mayBeOperator(int token) {
        return switch (kindAt(token)) {
            case Kind.INCREMENT, Kind.DECREMENT -> !isName(kindAt(token + 1)) && kindAt(token + 1) != Kind.THIS;
            case Kind.PLUS, Kind.MINUS -> true;
            default -> false;
        };
    }

    private static boolean startsOperand(int kind) {
        return switch (kind) {
            case Kind.LEFT_PAREN,
                    Kind.BANG,
                    Kind.TILDE,
                    Kind.INCREMENT,
                    Kind.DECREMENT,
                    Kind.THIS,
                    Kind.SUPER,
                    Kind.NEW,
                    Kind.SWITCH,
                    Kind.QUOTE,
                    Kind.TRIPLE_QUOTE -> true;
            default -> isName(kind) || isLiteral(kind) || isPrimitive(kind);
        };
    }

    private int cast() {
        int start = take();
        int types = 0;
        do {
            field(Field.TYPE, type());
            types++;
        } while (accept(Kind.AMPERSAND));
        expect(Kind.RIGHT_PAREN);
        // After several types, tree-sitter-java allows no operator.
        field(Field.VALUE, atLambda() ? expression() : types > 1 ? primary() : operand());
        return close(start, Kind.CAST_EXPRESSION);
    }

    private boolean atLambda() {
        if (!at(Kind.LEFT_PAREN)) {
            return !at(Kind.END) && isLambdaArrow(position + 1);
        }
        return atInferredParameters() || atFormalParameters();
    }

    private boolean isLambdaArrow(int token) {
        return kindAt(token) == Kind.ARROW && token != labelArrow;
    }

    private boolean atInferredParameters() {
        return isName(peek(1))
                && (peek(2) == Kind.COMMA || (peek(2) == Kind.RIGHT_PAREN && isLambdaArrow(position + 3)));
    }

    private boolean atFormalParameters() {
        int first = kindAt(afterAnnotations(position + 1));
        if (first == Kind.RIGHT_PAREN || first == Kind.FINAL) {
            return true;
        }
        int following = kindAfterType(position + 1);
        return isName(following) || following == Kind.ELLIPSIS;
    }

    private int lambda() {
        int start = mark();
        if (at(Kind.LEFT_PAREN)) {
            field(Field.PARAMETERS, atInferredParameters() ? inferredParameters() : formalParameters());
        } else {
            field(Field.PARAMETERS, identifier());
        }
        expect(Kind.ARROW);
        field(Field.BODY, at(Kind.LEFT_BRACE) ? block() : expression());
        Doubt.unless(precedence(peek()) == NOT_BINARY && !atUpdateOperator() && !at(Kind.QUESTION));
        return close(start, Kind.LAMBDA_EXPRESSION);
    }

    private int inferredParameters() {
        int start = take();
        do {
            identifier();
        } while (accept(Kind.COMMA));
        expect(Kind.RIGHT_PAREN);
        return close(start, Kind.INFERRED_PARAMETERS);
    }

    final boolean atPattern() {
        return atRecordPattern() || atTypeAndName();
    }

    final int pattern() {
        int start = mark();
        if (atRecordPattern()) {
            recordPattern();
            // Before a guard, tree-sitter-java takes "A()" for a call.
            Doubt.unless(!at(Kind.WHEN) || kindAt(position - 2) != Kind.LEFT_PAREN);
        } else {
            unannotatedType();
            patternVariable();
            close(start, Kind.TYPE_PATTERN);
        }
        return close(start, Kind.PATTERN);
    }

    private int patternVariable() {
        Doubt.unless(!at(Kind.WHEN));
        return identifier();
    }

    private boolean atRecordPattern() {
        return kindAfterType(position) == Kind.LEFT_PAREN;
    }

    /** tree-sitter-java accepts a record pattern with a simple name or a generic type, but not with a qualified name. */
    private int recordPattern() {
        descend();
        int start = mark();
        if (peek(1) == Kind.LEFT_PAREN) {
            plainIdentifier();
        } else {
            Doubt.unless(kindOf(elementType()) == Kind.GENERIC_TYPE);
        }
        int body = expect(Kind.LEFT_PAREN);
        if (!at(Kind.RIGHT_PAREN)) {
            do {
                recordComponentPattern();
            } while (accept(Kind.COMMA));
        }
        expect(Kind.RIGHT_PAREN);
        close(body, Kind.RECORD_PATTERN_BODY);
        ascend();
        return close(start, Kind.RECORD_PATTERN);
    }

    private int recordComponentPattern() {
        if (atRecordPattern()) {
            return recordPattern();
        }
        int start = mark();
        if (!accept(Kind.UNDERSCORE_PATTERN)) {
            unannotatedType();
            identifier();
        }
        return close(start, Kind.RECORD_PATTERN_COMPONENT);
    }
}
