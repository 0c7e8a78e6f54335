package dev.greph.internal.lang.java.parser;

import dev.greph.internal.code.parser.Doubt;

/** Operators, casts, lambdas and patterns (JLS 14.30 and 15.14 to 15.27). */
abstract class JavaExpressions extends JavaPrimaries {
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
        if (at(JavaKind.QUESTION)) {
            return conditional(start, left);
        }
        int operator = peekOperator();
        if (operator < JavaKind.ASSIGN || operator > JavaKind.UNSIGNED_SHIFT_ASSIGN) {
            return left;
        }
        // The grammar lacks "(a) = b".
        Doubt.unless(isVariable(left) || (kindOf(left) == JavaKind.PARENTHESIZED_EXPRESSION && followsLanguage()));
        field(JavaField.LEFT, left);
        field(JavaField.OPERATOR, takeOperator(operator));
        field(JavaField.RIGHT, expression());
        return close(start, JavaKind.ASSIGNMENT_EXPRESSION);
    }

    private int conditional(int start, int condition) {
        field(JavaField.CONDITION, condition);
        take();
        field(JavaField.CONSEQUENCE, expression());
        expect(JavaKind.COLON);
        field(JavaField.ALTERNATIVE, expression());
        return close(start, JavaKind.TERNARY_EXPRESSION);
    }

    /** Reads operands joined by operators that bind at least so tightly. */
    private int binary(int minimum) {
        int start = mark();
        int left = postfix(start, prefix());
        while (true) {
            int operator = peekOperator();
            int precedence = precedence(operator);
            if (precedence < minimum) {
                return left;
            }
            field(JavaField.LEFT, left);
            if (operator == JavaKind.INSTANCEOF) {
                left = instanceOf(start);
            } else {
                field(JavaField.OPERATOR, takeOperator(operator));
                descend();
                field(JavaField.RIGHT, binary(precedence + 1));
                ascend();
                left = close(start, JavaKind.BINARY_EXPRESSION);
            }
        }
    }

    private static int precedence(int operator) {
        return switch (operator) {
            case JavaKind.OR -> LOWEST_PRECEDENCE;
            case JavaKind.AND -> 2;
            case JavaKind.BAR -> 3;
            case JavaKind.CARET -> 4;
            case JavaKind.AMPERSAND -> 5;
            case JavaKind.EQUAL, JavaKind.NOT_EQUAL -> 6;
            case JavaKind.LESS, JavaKind.GREATER, JavaKind.LESS_EQUAL, JavaKind.GREATER_EQUAL, JavaKind.INSTANCEOF -> 7;
            case JavaKind.SHIFT_LEFT, JavaKind.SHIFT_RIGHT, JavaKind.UNSIGNED_SHIFT -> 8;
            case JavaKind.PLUS, JavaKind.MINUS -> 9;
            case JavaKind.STAR, JavaKind.SLASH, JavaKind.PERCENT -> 10;
            default -> NOT_BINARY;
        };
    }

    /** Returns the kind of the next token, or of the longer operator that a {@code >} starts. */
    private int peekOperator() {
        return at(JavaKind.GREATER) ? peekJoinedOperator() : peek();
    }

    private int peekJoinedOperator() {
        if (!adjoins(position + 1, JavaKind.GREATER)) {
            return adjoins(position + 1, JavaKind.ASSIGN) ? JavaKind.GREATER_EQUAL : JavaKind.GREATER;
        } else if (!adjoins(position + 2, JavaKind.GREATER)) {
            return adjoins(position + 2, JavaKind.ASSIGN) ? JavaKind.SHIFT_RIGHT_ASSIGN : JavaKind.SHIFT_RIGHT;
        }
        return adjoins(position + 3, JavaKind.ASSIGN) ? JavaKind.UNSIGNED_SHIFT_ASSIGN : JavaKind.UNSIGNED_SHIFT;
    }

    private int takeOperator(int operator) {
        return switch (operator) {
            case JavaKind.GREATER_EQUAL, JavaKind.SHIFT_RIGHT -> takeJoined(operator, 2);
            case JavaKind.SHIFT_RIGHT_ASSIGN, JavaKind.UNSIGNED_SHIFT -> takeJoined(operator, 3);
            case JavaKind.UNSIGNED_SHIFT_ASSIGN -> takeJoined(operator, 4);
            default -> take();
        };
    }

    private int instanceOf(int start) {
        take();
        accept(JavaKind.FINAL);
        if (atRecordPattern()) {
            field(JavaField.PATTERN, recordPattern());
        } else {
            field(JavaField.RIGHT, type());
            if (isName(peek())) {
                field(JavaField.NAME, patternVariable());
            }
        }
        return close(start, JavaKind.INSTANCEOF_EXPRESSION);
    }

    /** Applies any {@code ++} and {@code --} that follow to an operand, which has been read since the mark. */
    private int postfix(int start, int operand) {
        int node = operand;
        while (atUpdateOperator()) {
            take();
            node = close(start, JavaKind.UPDATE_EXPRESSION);
        }
        return node;
    }

    private boolean atUpdateOperator() {
        return at(JavaKind.INCREMENT) || at(JavaKind.DECREMENT);
    }

    private int prefix() {
        return switch (peek()) {
            case JavaKind.PLUS, JavaKind.MINUS, JavaKind.BANG, JavaKind.TILDE -> unary();
            case JavaKind.INCREMENT, JavaKind.DECREMENT -> prefixUpdate();
            case JavaKind.LEFT_PAREN -> atCast() ? cast() : primary();
            case JavaKind.SWITCH -> switchExpression();
            default -> primary();
        };
    }

    /** Reads the operand of a prefix operator or a cast. Unlike Java, tree-sitter-java reads {@code -a++} as {@code (-a)++}. */
    private int operand() {
        descend();
        int start = mark();
        int node = prefix();
        ascend();
        if (!atUpdateOperator()) {
            return node;
        } else if (followsLanguage()) {
            return postfix(start, node);
        }
        // After several prefix operators, tree-sitter-java is inconsistent about which operand gets a postfix operator.
        Doubt.unless(isVariable(node));
        return node;
    }

    private boolean isVariable(int node) {
        int kind = kindOf(node);
        return kind == JavaKind.IDENTIFIER || kind == JavaKind.FIELD_ACCESS || kind == JavaKind.ARRAY_ACCESS;
    }

    private int unary() {
        int operator = take();
        field(JavaField.OPERATOR, operator);
        field(JavaField.OPERAND, operand());
        return close(operator, JavaKind.UNARY_EXPRESSION);
    }

    private int prefixUpdate() {
        int start = take();
        operand();
        return close(start, JavaKind.UPDATE_EXPRESSION);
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
        } while (kindAt(token) == JavaKind.AMPERSAND);
        if (kindAt(token) != JavaKind.RIGHT_PAREN) {
            // In "(A.this.b) - c", tree-sitter-java may take the keyword for part of a type's name.
            requireAgreement(kindAt(token) != JavaKind.DOT || !mayBeOperator(afterBrackets(position)));
            return false;
        } else if (onlyNames && mayBeOperator(token + 1)) {
            requireAgreement(afterQualifiedName(position + 1) < token || isSurelyNoCast(token + 1));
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
        } else if (kindAt(operator) == JavaKind.INCREMENT || kindAt(operator) == JavaKind.DECREMENT) {
            return endsExpression(kindAt(next));
        } else if (kindAt(next) == JavaKind.QUOTE) {
            do {
                next++;
            } while (kindAt(next) != JavaKind.QUOTE);
        } else if (kindAt(next) != JavaKind.IDENTIFIER && !isLiteral(kindAt(next))) {
            return false;
        }
        boolean standsFirst = switch (kindAt(position - 1)) {
            case JavaKind.LEFT_PAREN, JavaKind.LEFT_BRACKET, JavaKind.COMMA, JavaKind.ASSIGN, JavaKind.RETURN -> true;
            case JavaKind.PLUS -> position > 1 && kindAt(position - 2) == JavaKind.QUOTE;
            default -> false;
        };
        return standsFirst && (endsExpression(kindAt(next + 1)) || kindAt(next + 1) == JavaKind.PLUS);
    }

    private static boolean endsExpression(int kind) {
        return kind == JavaKind.SEMICOLON
                || kind == JavaKind.RIGHT_PAREN
                || kind == JavaKind.RIGHT_BRACKET
                || kind == JavaKind.COMMA;
    }

    /** Whether a token that starts an expression could also continue one. */
    final boolean mayBeOperator(int token) {
        return switch (kindAt(token)) {
            case JavaKind.INCREMENT, JavaKind.DECREMENT ->
                !isName(kindAt(token + 1)) && kindAt(token + 1) != JavaKind.THIS;
            case JavaKind.PLUS, JavaKind.MINUS -> true;
            default -> false;
        };
    }

    private static boolean startsOperand(int kind) {
        return switch (kind) {
            case JavaKind.LEFT_PAREN,
                    JavaKind.BANG,
                    JavaKind.TILDE,
                    JavaKind.INCREMENT,
                    JavaKind.DECREMENT,
                    JavaKind.THIS,
                    JavaKind.SUPER,
                    JavaKind.NEW,
                    JavaKind.SWITCH,
                    JavaKind.QUOTE,
                    JavaKind.TRIPLE_QUOTE -> true;
            default -> isName(kind) || isLiteral(kind) || isPrimitive(kind);
        };
    }

    private int cast() {
        int start = take();
        int types = 0;
        do {
            field(JavaField.TYPE, type());
            types++;
        } while (accept(JavaKind.AMPERSAND));
        expect(JavaKind.RIGHT_PAREN);
        // After several types, tree-sitter-java allows no operator.
        field(JavaField.VALUE, atLambda() ? expression() : types > 1 && !followsLanguage() ? primary() : operand());
        return close(start, JavaKind.CAST_EXPRESSION);
    }

    private boolean atLambda() {
        if (!at(JavaKind.LEFT_PAREN)) {
            return !at(JavaKind.END) && isLambdaArrow(position + 1);
        }
        return atInferredParameters() || atFormalParameters();
    }

    private boolean isLambdaArrow(int token) {
        return kindAt(token) == JavaKind.ARROW && token != labelArrow;
    }

    private boolean atInferredParameters() {
        return isName(peek(1))
                && (peek(2) == JavaKind.COMMA || (peek(2) == JavaKind.RIGHT_PAREN && isLambdaArrow(position + 3)));
    }

    private boolean atFormalParameters() {
        int first = kindAt(afterAnnotations(position + 1));
        if (first == JavaKind.RIGHT_PAREN || first == JavaKind.FINAL) {
            return true;
        }
        int following = kindAfterType(position + 1);
        return isName(following) || following == JavaKind.ELLIPSIS;
    }

    private int lambda() {
        int start = mark();
        if (at(JavaKind.LEFT_PAREN)) {
            field(JavaField.PARAMETERS, atInferredParameters() ? inferredParameters() : formalParameters());
        } else {
            field(JavaField.PARAMETERS, identifier());
        }
        expect(JavaKind.ARROW);
        field(JavaField.BODY, at(JavaKind.LEFT_BRACE) ? block() : expression());
        Doubt.unless(precedence(peek()) == NOT_BINARY && !atUpdateOperator() && !at(JavaKind.QUESTION));
        return close(start, JavaKind.LAMBDA_EXPRESSION);
    }

    private int inferredParameters() {
        int start = take();
        do {
            identifier();
        } while (accept(JavaKind.COMMA));
        expect(JavaKind.RIGHT_PAREN);
        return close(start, JavaKind.INFERRED_PARAMETERS);
    }

    final boolean atPattern() {
        return atRecordPattern() || atTypeAndName();
    }

    final int pattern() {
        int start = mark();
        if (atRecordPattern()) {
            recordPattern();
            // Before a guard, tree-sitter-java takes "A()" for a call.
            requireAgreement(!at(JavaKind.WHEN) || kindAt(position - 2) != JavaKind.LEFT_PAREN);
        } else {
            unannotatedType();
            patternVariable();
            close(start, JavaKind.TYPE_PATTERN);
        }
        return close(start, JavaKind.PATTERN);
    }

    private int patternVariable() {
        requireAgreement(!at(JavaKind.WHEN));
        return identifier();
    }

    private boolean atRecordPattern() {
        return kindAfterType(position) == JavaKind.LEFT_PAREN;
    }

    /** tree-sitter-java accepts a record pattern with a simple name or a generic type, but not with a qualified name. */
    private int recordPattern() {
        descend();
        int start = mark();
        if (peek(1) == JavaKind.LEFT_PAREN) {
            plainIdentifier();
        } else {
            requireAgreement(kindOf(elementType()) == JavaKind.GENERIC_TYPE);
        }
        int body = expect(JavaKind.LEFT_PAREN);
        if (!at(JavaKind.RIGHT_PAREN)) {
            do {
                recordComponentPattern();
            } while (accept(JavaKind.COMMA));
        }
        expect(JavaKind.RIGHT_PAREN);
        close(body, JavaKind.RECORD_PATTERN_BODY);
        ascend();
        return close(start, JavaKind.RECORD_PATTERN);
    }

    private int recordComponentPattern() {
        if (atRecordPattern()) {
            return recordPattern();
        }
        int start = mark();
        if (!accept(JavaKind.UNDERSCORE_PATTERN)) {
            unannotatedType();
            identifier();
        }
        return close(start, JavaKind.RECORD_PATTERN_COMPONENT);
    }
}
