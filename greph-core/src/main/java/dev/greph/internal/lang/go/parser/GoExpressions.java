package dev.greph.internal.lang.go.parser;

import dev.greph.internal.code.parser.Doubt;

/** Expressions and composite literals. */
abstract class GoExpressions extends GoTypes {
    /** Whether a brace after a name starts a block, as it does in the header of an {@code if}, and no literal. */
    boolean isInHeader;

    abstract int block();

    final int expression() {
        return binary(1);
    }

    @Override
    final int innerExpression() {
        boolean outer = isInHeader;
        isInHeader = false;
        int expression = binary(1);
        isInHeader = outer;
        return expression;
    }

    final int expressionList() {
        int start = mark();
        expression();
        return restOfList(start);
    }

    /** Makes a list of the expression that has been read since a mark, and of any that follow it. */
    final int restOfList(int start) {
        while (accept(GoKind.COMMA)) {
            expression();
        }
        return close(start, GoKind.EXPRESSION_LIST);
    }

    /** Returns 0 for a token that is no binary operator. */
    private static int precedence(int kind) {
        return switch (kind) {
            case GoKind.OR -> 1;
            case GoKind.AND -> 2;
            case GoKind.EQUAL, GoKind.NOT_EQUAL, GoKind.LESS, GoKind.LESS_EQUAL, GoKind.GREATER, GoKind.GREATER_EQUAL ->
                3;
            case GoKind.PLUS, GoKind.MINUS, GoKind.BAR, GoKind.CARET -> 4;
            case GoKind.STAR,
                    GoKind.SLASH,
                    GoKind.PERCENT,
                    GoKind.SHIFT_LEFT,
                    GoKind.SHIFT_RIGHT,
                    GoKind.AMPERSAND,
                    GoKind.AND_NOT -> 5;
            default -> 0;
        };
    }

    private int binary(int lowest) {
        descend();
        int start = mark();
        int left = suffixes(start, operand());
        for (int precedence = precedence(peek()); precedence >= lowest; precedence = precedence(peek())) {
            field(GoField.LEFT, left);
            field(GoField.OPERATOR, take());
            field(GoField.RIGHT, binary(precedence + 1));
            left = close(start, GoKind.BINARY_EXPRESSION);
        }
        ascend();
        return left;
    }

    /** Reads an operand, or a unary expression, which leaves no suffix unread. */
    private int operand() {
        return switch (peek()) {
            case GoKind.IDENTIFIER, GoKind.BLANK_IDENTIFIER -> {
                int afterName = peek(1) == GoKind.DOT ? peek(3) : peek(1);
                boolean mayBeType = afterName == GoKind.LEFT_BRACKET || afterName == GoKind.LEFT_BRACE;
                yield mayBeType ? operandLikeType() : takeAs(GoKind.IDENTIFIER);
            }
            case GoKind.NIL,
                    GoKind.TRUE,
                    GoKind.FALSE,
                    GoKind.IOTA,
                    GoKind.INT_LITERAL,
                    GoKind.FLOAT_LITERAL,
                    GoKind.IMAGINARY_LITERAL,
                    GoKind.RUNE_LITERAL -> take();
            case GoKind.QUOTE, GoKind.BACKQUOTE -> string();
            case GoKind.NEW, GoKind.MAKE -> atCallWithType() ? callWithType() : takeAs(GoKind.IDENTIFIER);
            case GoKind.PLUS, GoKind.MINUS, GoKind.BANG, GoKind.CARET, GoKind.AMPERSAND -> unary();
            case GoKind.STAR, GoKind.ARROW, GoKind.LEFT_PAREN -> operandLikeType();
            case GoKind.FUNC -> functionLiteral();
            case GoKind.LEFT_BRACKET, GoKind.MAP, GoKind.STRUCT -> literalOrConversion();
            case GoKind.CHAN, GoKind.INTERFACE -> conversion(mark(), type());
            default -> throw new Doubt();
        };
    }

    private int unary() {
        int start = take();
        field(GoField.OPERATOR, start);
        field(GoField.OPERAND, binary(Integer.MAX_VALUE));
        return close(start, GoKind.UNARY_EXPRESSION);
    }

    /** Reads an operand whose first tokens may be a type or an expression. Of two readings that weigh alike, a type wins. */
    private int operandLikeType() {
        int end = afterType(position);
        int next = end == NO_MATCH ? GoKind.END : kindAt(end);
        if (next == GoKind.LEFT_BRACE && isName(peek()) && !isInHeader) {
            return compositeLiteral(mark(), type());
        } else if (next == GoKind.LEFT_PAREN) {
            if (CONVERSION + asType >= asExpression && holdsOneArgument(end) && !prefersExpression()) {
                return conversion(mark(), type());
            }
        } else if (end != NO_MATCH) {
            boolean endsInArguments = isInstantiation;
            if (next == GoKind.LEFT_BRACKET && isInstantiatedAt(end) && !prefersExpression()) {
                return instantiation(mark(), type());
            } else if (endsInArguments
                    && (next != GoKind.LEFT_BRACE || isInHeader)
                    && !(mayBeIndex() && prefersExpression())) {
                return instantiation(mark(), typeWithoutArguments());
            }
        }
        return switch (peek()) {
            case GoKind.STAR, GoKind.ARROW -> unary();
            case GoKind.LEFT_PAREN -> parenthesized();
            default -> takeAs(GoKind.IDENTIFIER);
        };
    }

    /** Go's own parser takes whatever starts with a name for an expression, so that {@code fs[i](x)} is a call. */
    private boolean prefersExpression() {
        return isName(peek()) && followsLanguage();
    }

    /** Whether the brackets after the current name, which may be qualified, can hold an expression. */
    private boolean mayBeIndex() {
        int bracket = position + (peek(1) == GoKind.DOT ? 3 : 1);
        return kindAt(bracket) == GoKind.LEFT_BRACKET
                && afterTypeArguments(bracket) != NO_MATCH
                && asExpression > IMPOSSIBLE / 2;
    }

    /** Whether the type that was last passed over, and the brackets after it, weigh the most as an instantiation. */
    private boolean isInstantiatedAt(int bracket) {
        int type = asType;
        int expression = asExpression;
        int end = afterTypeArguments(bracket);
        if (end == NO_MATCH || hasUnion) {
            return false;
        }
        int asCall = kindAt(end) == GoKind.LEFT_PAREN ? CALL_WITH_TYPE_ARGUMENTS + asType : IMPOSSIBLE;
        return INSTANTIATION + type + asType >= expression + Math.max(INDEX + asExpression, asCall);
    }

    private int typeWithoutArguments() {
        if (!at(GoKind.STAR)) {
            return typeName();
        }
        int start = take();
        typeWithoutArguments();
        return close(start, GoKind.POINTER_TYPE);
    }

    private int instantiation(int start, int type) {
        field(GoField.TYPE, type);
        expect(GoKind.LEFT_BRACKET);
        do {
            type();
            comma(GoKind.RIGHT_BRACKET);
        } while (!accept(GoKind.RIGHT_BRACKET));
        return close(start, GoKind.TYPE_INSTANTIATION_EXPRESSION);
    }

    final int conversion(int start, int type) {
        field(GoField.TYPE, type);
        expect(GoKind.LEFT_PAREN);
        field(GoField.OPERAND, innerExpression());
        accept(GoKind.COMMA);
        expect(GoKind.RIGHT_PAREN);
        return close(start, GoKind.TYPE_CONVERSION_EXPRESSION);
    }

    private int parenthesized() {
        int start = take();
        innerExpression();
        expect(GoKind.RIGHT_PAREN);
        return close(start, GoKind.PARENTHESIZED_EXPRESSION);
    }

    @Override
    final int string() {
        int quote = peek();
        Doubt.unless(quote == GoKind.QUOTE || quote == GoKind.BACKQUOTE);
        int start = take();
        while (!accept(quote)) {
            take();
        }
        return close(start, quote == GoKind.QUOTE ? GoKind.INTERPRETED_STRING_LITERAL : GoKind.RAW_STRING_LITERAL);
    }

    private int functionLiteral() {
        int start = take();
        signature();
        field(GoField.BODY, block());
        return close(start, GoKind.FUNC_LITERAL);
    }

    private int literalOrConversion() {
        int start = mark();
        if (!at(GoKind.LEFT_BRACKET) || peek(1) != GoKind.ELLIPSIS) {
            int type = type();
            return at(GoKind.LEFT_BRACE) ? compositeLiteral(start, type) : conversion(start, type);
        }
        take();
        take();
        expect(GoKind.RIGHT_BRACKET);
        field(GoField.ELEMENT, type());
        return compositeLiteral(start, close(start, GoKind.IMPLICIT_LENGTH_ARRAY_TYPE));
    }

    private int compositeLiteral(int start, int type) {
        field(GoField.TYPE, type);
        field(GoField.BODY, literalValue());
        return close(start, GoKind.COMPOSITE_LITERAL);
    }

    private int literalValue() {
        descend();
        int start = expect(GoKind.LEFT_BRACE);
        while (!accept(GoKind.RIGHT_BRACE)) {
            element();
        }
        ascend();
        return close(start, GoKind.LITERAL_VALUE);
    }

    private void element() {
        int start = mark();
        int key = literalElement();
        if (accept(GoKind.COLON)) {
            field(GoField.KEY, key);
            field(GoField.VALUE, literalElement());
            close(start, GoKind.KEYED_ELEMENT);
        }
        comma(GoKind.RIGHT_BRACE);
    }

    private int literalElement() {
        int start = mark();
        if (at(GoKind.LEFT_BRACE)) {
            literalValue();
        } else {
            innerExpression();
        }
        return close(start, GoKind.LITERAL_ELEMENT);
    }

    /** The grammar lacks {@code new(f(a))}, which Go 1.26 allows, and the call of another function that has such a name. */
    private boolean atCallWithType() {
        if (peek(1) != GoKind.LEFT_PAREN) {
            return false;
        }
        int end = peek(2) == GoKind.RIGHT_PAREN ? position + 2 : afterType(position + 2);
        return (end != NO_MATCH && (kindAt(end) == GoKind.COMMA || kindAt(end) == GoKind.RIGHT_PAREN))
                || !followsLanguage();
    }

    /** Reads a call of {@code new} or {@code make}, whose first argument is a type. */
    private int callWithType() {
        int start = takeAs(GoKind.IDENTIFIER);
        field(GoField.FUNCTION, start);
        int arguments = take();
        if (!at(GoKind.RIGHT_PAREN)) {
            type();
            while (accept(GoKind.COMMA) && !at(GoKind.RIGHT_PAREN)) {
                innerExpression();
            }
        }
        expect(GoKind.RIGHT_PAREN);
        field(GoField.ARGUMENTS, close(arguments, GoKind.ARGUMENT_LIST));
        return close(start, GoKind.CALL_EXPRESSION);
    }

    /** Reads the selectors, calls and indexes after an operand. It stops at the {@code .(type)} of a type switch. */
    private int suffixes(int start, int operand) {
        int node = operand;
        while (true) {
            if (at(GoKind.LEFT_PAREN) || (at(GoKind.LEFT_BRACKET) && atTypeArgumentsOfCall())) {
                node = call(start, node);
            } else if (at(GoKind.LEFT_BRACKET)) {
                node = indexOrSlice(start, node);
            } else if (at(GoKind.DOT) && peek(2) != GoKind.TYPE) {
                node = selectorOrAssertion(start, node);
            } else {
                return node;
            }
        }
    }

    private boolean atTypeArgumentsOfCall() {
        int end = afterTypeArguments(position);
        return end != NO_MATCH
                && kindAt(end) == GoKind.LEFT_PAREN
                && CALL_WITH_TYPE_ARGUMENTS + asType > INDEX + asExpression
                && !(asExpression > IMPOSSIBLE / 2 && followsLanguage());
    }

    private int call(int start, int function) {
        field(GoField.FUNCTION, function);
        if (at(GoKind.LEFT_BRACKET)) {
            field(GoField.TYPE_ARGUMENTS, typeArguments());
        }
        int arguments = expect(GoKind.LEFT_PAREN);
        while (!accept(GoKind.RIGHT_PAREN)) {
            int argument = mark();
            innerExpression();
            if (accept(GoKind.ELLIPSIS)) {
                close(argument, GoKind.VARIADIC_ARGUMENT);
            }
            comma(GoKind.RIGHT_PAREN);
        }
        field(GoField.ARGUMENTS, close(arguments, GoKind.ARGUMENT_LIST));
        return close(start, GoKind.CALL_EXPRESSION);
    }

    private int indexOrSlice(int start, int operand) {
        field(GoField.OPERAND, operand);
        take();
        if (!at(GoKind.COLON)) {
            int first = innerExpression();
            if (accept(GoKind.RIGHT_BRACKET)) {
                field(GoField.INDEX, first);
                return close(start, GoKind.INDEX_EXPRESSION);
            }
            field(GoField.START, first);
        }
        expect(GoKind.COLON);
        if (!at(GoKind.RIGHT_BRACKET)) {
            field(GoField.END, innerExpression());
            if (accept(GoKind.COLON)) {
                field(GoField.CAPACITY, innerExpression());
            }
        }
        expect(GoKind.RIGHT_BRACKET);
        return close(start, GoKind.SLICE_EXPRESSION);
    }

    private int selectorOrAssertion(int start, int operand) {
        field(GoField.OPERAND, operand);
        take();
        if (!accept(GoKind.LEFT_PAREN)) {
            field(GoField.FIELD, name(GoKind.FIELD_IDENTIFIER));
            return close(start, GoKind.SELECTOR_EXPRESSION);
        }
        field(GoField.TYPE, type());
        expect(GoKind.RIGHT_PAREN);
        return close(start, GoKind.TYPE_ASSERTION_EXPRESSION);
    }
}
