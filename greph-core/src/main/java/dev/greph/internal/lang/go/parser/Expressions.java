package dev.greph.internal.lang.go.parser;

import dev.greph.internal.code.parser.Doubt;

/** Expressions and composite literals. */
abstract class Expressions extends Types {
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
        while (accept(Kind.COMMA)) {
            expression();
        }
        return close(start, Kind.EXPRESSION_LIST);
    }

    /** Returns 0 for a token that is no binary operator. */
    private static int precedence(int kind) {
        return switch (kind) {
            case Kind.OR -> 1;
            case Kind.AND -> 2;
            case Kind.EQUAL, Kind.NOT_EQUAL, Kind.LESS, Kind.LESS_EQUAL, Kind.GREATER, Kind.GREATER_EQUAL -> 3;
            case Kind.PLUS, Kind.MINUS, Kind.BAR, Kind.CARET -> 4;
            case Kind.STAR, Kind.SLASH, Kind.PERCENT, Kind.SHIFT_LEFT, Kind.SHIFT_RIGHT, Kind.AMPERSAND, Kind.AND_NOT ->
                5;
            default -> 0;
        };
    }

    private int binary(int lowest) {
        descend();
        int start = mark();
        int left = suffixes(start, operand());
        for (int precedence = precedence(peek()); precedence >= lowest; precedence = precedence(peek())) {
            field(Field.LEFT, left);
            field(Field.OPERATOR, take());
            field(Field.RIGHT, binary(precedence + 1));
            left = close(start, Kind.BINARY_EXPRESSION);
        }
        ascend();
        return left;
    }

    /** Reads an operand, or a unary expression, which leaves no suffix unread. */
    private int operand() {
        return switch (peek()) {
            case Kind.IDENTIFIER, Kind.BLANK_IDENTIFIER -> {
                int afterName = peek(1) == Kind.DOT ? peek(3) : peek(1);
                boolean mayBeType = afterName == Kind.LEFT_BRACKET || afterName == Kind.LEFT_BRACE;
                yield mayBeType ? operandLikeType() : takeAs(Kind.IDENTIFIER);
            }
            case Kind.NIL,
                    Kind.TRUE,
                    Kind.FALSE,
                    Kind.IOTA,
                    Kind.INT_LITERAL,
                    Kind.FLOAT_LITERAL,
                    Kind.IMAGINARY_LITERAL,
                    Kind.RUNE_LITERAL -> take();
            case Kind.QUOTE, Kind.BACKQUOTE -> string();
            case Kind.NEW, Kind.MAKE -> peek(1) == Kind.LEFT_PAREN ? callWithType() : takeAs(Kind.IDENTIFIER);
            case Kind.PLUS, Kind.MINUS, Kind.BANG, Kind.CARET, Kind.AMPERSAND -> unary();
            case Kind.STAR, Kind.ARROW, Kind.LEFT_PAREN -> operandLikeType();
            case Kind.FUNC -> functionLiteral();
            case Kind.LEFT_BRACKET, Kind.MAP, Kind.STRUCT -> literalOrConversion();
            case Kind.CHAN, Kind.INTERFACE -> conversion(mark(), type());
            default -> throw new Doubt();
        };
    }

    private int unary() {
        int start = take();
        field(Field.OPERATOR, start);
        field(Field.OPERAND, binary(Integer.MAX_VALUE));
        return close(start, Kind.UNARY_EXPRESSION);
    }

    /** Reads an operand whose first tokens may be a type or an expression. Of two readings that weigh alike, a type wins. */
    private int operandLikeType() {
        int end = afterType(position);
        int next = end == NO_MATCH ? Kind.END : kindAt(end);
        if (next == Kind.LEFT_BRACE && isName(peek()) && !isInHeader) {
            return compositeLiteral(mark(), type());
        } else if (next == Kind.LEFT_PAREN) {
            if (CONVERSION + asType >= asExpression && holdsOneArgument(end)) {
                return conversion(mark(), type());
            }
        } else if (end != NO_MATCH) {
            boolean endsInArguments = isInstantiation;
            if (next == Kind.LEFT_BRACKET && isInstantiatedAt(end)) {
                return instantiation(mark(), type());
            } else if (endsInArguments && (next != Kind.LEFT_BRACE || isInHeader)) {
                return instantiation(mark(), typeWithoutArguments());
            }
        }
        return switch (peek()) {
            case Kind.STAR, Kind.ARROW -> unary();
            case Kind.LEFT_PAREN -> parenthesized();
            default -> takeAs(Kind.IDENTIFIER);
        };
    }

    /** Whether the type that was last passed over, and the brackets after it, weigh the most as an instantiation. */
    private boolean isInstantiatedAt(int bracket) {
        int type = asType;
        int expression = asExpression;
        int end = afterTypeArguments(bracket);
        if (end == NO_MATCH || hasUnion) {
            return false;
        }
        int asCall = kindAt(end) == Kind.LEFT_PAREN ? CALL_WITH_TYPE_ARGUMENTS + asType : IMPOSSIBLE;
        return INSTANTIATION + type + asType >= expression + Math.max(INDEX + asExpression, asCall);
    }

    private int typeWithoutArguments() {
        if (!at(Kind.STAR)) {
            return typeName();
        }
        int start = take();
        typeWithoutArguments();
        return close(start, Kind.POINTER_TYPE);
    }

    private int instantiation(int start, int type) {
        field(Field.TYPE, type);
        expect(Kind.LEFT_BRACKET);
        do {
            type();
            comma(Kind.RIGHT_BRACKET);
        } while (!accept(Kind.RIGHT_BRACKET));
        return close(start, Kind.TYPE_INSTANTIATION_EXPRESSION);
    }

    final int conversion(int start, int type) {
        field(Field.TYPE, type);
        expect(Kind.LEFT_PAREN);
        field(Field.OPERAND, innerExpression());
        accept(Kind.COMMA);
        expect(Kind.RIGHT_PAREN);
        return close(start, Kind.TYPE_CONVERSION_EXPRESSION);
    }

    private int parenthesized() {
        int start = take();
        innerExpression();
        expect(Kind.RIGHT_PAREN);
        return close(start, Kind.PARENTHESIZED_EXPRESSION);
    }

    @Override
    final int string() {
        int quote = peek();
        Doubt.unless(quote == Kind.QUOTE || quote == Kind.BACKQUOTE);
        int start = take();
        while (!accept(quote)) {
            take();
        }
        return close(start, quote == Kind.QUOTE ? Kind.INTERPRETED_STRING_LITERAL : Kind.RAW_STRING_LITERAL);
    }

    private int functionLiteral() {
        int start = take();
        signature();
        field(Field.BODY, block());
        return close(start, Kind.FUNC_LITERAL);
    }

    private int literalOrConversion() {
        int start = mark();
        if (!at(Kind.LEFT_BRACKET) || peek(1) != Kind.ELLIPSIS) {
            int type = type();
            return at(Kind.LEFT_BRACE) ? compositeLiteral(start, type) : conversion(start, type);
        }
        take();
        take();
        expect(Kind.RIGHT_BRACKET);
        field(Field.ELEMENT, type());
        return compositeLiteral(start, close(start, Kind.IMPLICIT_LENGTH_ARRAY_TYPE));
    }

    private int compositeLiteral(int start, int type) {
        field(Field.TYPE, type);
        field(Field.BODY, literalValue());
        return close(start, Kind.COMPOSITE_LITERAL);
    }

    private int literalValue() {
        descend();
        int start = expect(Kind.LEFT_BRACE);
        while (!accept(Kind.RIGHT_BRACE)) {
            element();
        }
        ascend();
        return close(start, Kind.LITERAL_VALUE);
    }

    private void element() {
        int start = mark();
        int key = literalElement();
        if (accept(Kind.COLON)) {
            field(Field.KEY, key);
            field(Field.VALUE, literalElement());
            close(start, Kind.KEYED_ELEMENT);
        }
        comma(Kind.RIGHT_BRACE);
    }

    private int literalElement() {
        int start = mark();
        if (at(Kind.LEFT_BRACE)) {
            literalValue();
        } else {
            innerExpression();
        }
        return close(start, Kind.LITERAL_ELEMENT);
    }

    /** Reads a call of {@code new} or {@code make}, whose first argument is a type. */
    private int callWithType() {
        int start = takeAs(Kind.IDENTIFIER);
        field(Field.FUNCTION, start);
        int arguments = take();
        if (!at(Kind.RIGHT_PAREN)) {
            type();
            while (accept(Kind.COMMA) && !at(Kind.RIGHT_PAREN)) {
                innerExpression();
            }
        }
        expect(Kind.RIGHT_PAREN);
        field(Field.ARGUMENTS, close(arguments, Kind.ARGUMENT_LIST));
        return close(start, Kind.CALL_EXPRESSION);
    }

    /** Reads the selectors, calls and indexes after an operand. It stops at the {@code .(type)} of a type switch. */
    private int suffixes(int start, int operand) {
        int node = operand;
        while (true) {
            if (at(Kind.LEFT_PAREN) || (at(Kind.LEFT_BRACKET) && atTypeArgumentsOfCall())) {
                node = call(start, node);
            } else if (at(Kind.LEFT_BRACKET)) {
                node = indexOrSlice(start, node);
            } else if (at(Kind.DOT) && peek(2) != Kind.TYPE) {
                node = selectorOrAssertion(start, node);
            } else {
                return node;
            }
        }
    }

    private boolean atTypeArgumentsOfCall() {
        int end = afterTypeArguments(position);
        return end != NO_MATCH
                && kindAt(end) == Kind.LEFT_PAREN
                && CALL_WITH_TYPE_ARGUMENTS + asType > INDEX + asExpression;
    }

    private int call(int start, int function) {
        field(Field.FUNCTION, function);
        if (at(Kind.LEFT_BRACKET)) {
            field(Field.TYPE_ARGUMENTS, typeArguments());
        }
        int arguments = expect(Kind.LEFT_PAREN);
        while (!accept(Kind.RIGHT_PAREN)) {
            int argument = mark();
            innerExpression();
            if (accept(Kind.ELLIPSIS)) {
                close(argument, Kind.VARIADIC_ARGUMENT);
            }
            comma(Kind.RIGHT_PAREN);
        }
        field(Field.ARGUMENTS, close(arguments, Kind.ARGUMENT_LIST));
        return close(start, Kind.CALL_EXPRESSION);
    }

    private int indexOrSlice(int start, int operand) {
        field(Field.OPERAND, operand);
        take();
        if (!at(Kind.COLON)) {
            int first = innerExpression();
            if (accept(Kind.RIGHT_BRACKET)) {
                field(Field.INDEX, first);
                return close(start, Kind.INDEX_EXPRESSION);
            }
            field(Field.START, first);
        }
        expect(Kind.COLON);
        if (!at(Kind.RIGHT_BRACKET)) {
            field(Field.END, innerExpression());
            if (accept(Kind.COLON)) {
                field(Field.CAPACITY, innerExpression());
            }
        }
        expect(Kind.RIGHT_BRACKET);
        return close(start, Kind.SLICE_EXPRESSION);
    }

    private int selectorOrAssertion(int start, int operand) {
        field(Field.OPERAND, operand);
        take();
        if (!accept(Kind.LEFT_PAREN)) {
            field(Field.FIELD, name(Kind.FIELD_IDENTIFIER));
            return close(start, Kind.SELECTOR_EXPRESSION);
        }
        field(Field.TYPE, type());
        expect(Kind.RIGHT_PAREN);
        return close(start, Kind.TYPE_ASSERTION_EXPRESSION);
    }
}
