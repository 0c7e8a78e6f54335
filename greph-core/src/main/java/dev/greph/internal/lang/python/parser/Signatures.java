package dev.greph.internal.lang.python.parser;

/** Parameters, lambdas and type annotations. */
abstract class Signatures extends Expressions {
    @Override
    final int lambda() {
        descend();
        int start = take();
        if (!at(Kind.COLON)) {
            int parameters = mark();
            parametersUpTo(Kind.COLON);
            field(Field.PARAMETERS, close(parameters, Kind.LAMBDA_PARAMETERS));
        }
        take();
        field(Field.BODY, expression());
        ascend();
        return close(start, Kind.LAMBDA);
    }

    final int parameters() {
        int start = expect(Kind.LEFT_PAREN);
        parametersUpTo(Kind.RIGHT_PAREN);
        take();
        return close(start, Kind.PARAMETERS);
    }

    private void parametersUpTo(int closer) {
        while (!at(closer)) {
            parameter(closer != Kind.COLON);
            comma(closer);
        }
    }

    private int parameter(boolean mayHaveType) {
        if (at(Kind.SLASH)) {
            return close(take(), Kind.POSITIONAL_SEPARATOR);
        } else if (at(Kind.STAR) && !isName(peek(1))) {
            return close(take(), Kind.KEYWORD_SEPARATOR);
        }
        int start = mark();
        int name = at(Kind.STAR)
                ? splatParameter(Kind.LIST_SPLAT_PATTERN)
                : at(Kind.DOUBLE_STAR) ? splatParameter(Kind.DICTIONARY_SPLAT_PATTERN) : name();
        boolean hasType = mayHaveType && accept(Kind.COLON);
        if (hasType) {
            field(Field.TYPE, type());
        }
        if (kindOf(name) != Kind.IDENTIFIER || !accept(Kind.ASSIGN)) {
            return hasType ? close(start, Kind.TYPED_PARAMETER) : name;
        }
        field(Field.NAME, name);
        field(Field.VALUE, expression());
        return close(start, hasType ? Kind.TYPED_DEFAULT_PARAMETER : Kind.DEFAULT_PARAMETER);
    }

    private int splatParameter(int kind) {
        int start = take();
        name();
        return close(start, kind);
    }

    /**
     * Reads an annotation. To tree-sitter-python it is an expression, unless it starts with a name and brackets: that is a
     * generic type, and only then do a dot and a bar make types too.
     */
    final int type() {
        int start = mark();
        boolean isGeneric = atGenericType();
        int type = simpleType();
        while (isGeneric && accept(Kind.DOT)) {
            name();
            type = closeType(start, Kind.MEMBER_TYPE);
        }
        while (isGeneric && accept(Kind.BAR)) {
            isGeneric = atGenericType();
            simpleType();
            type = closeType(start, Kind.UNION_TYPE);
        }
        return type;
    }

    private int closeType(int start, int kind) {
        close(start, kind);
        return close(start, Kind.TYPE);
    }

    final boolean atGenericType() {
        return peek(1) == Kind.LEFT_BRACKET && peek() >= Kind.IDENTIFIER && peek() <= Kind.TYPE_KEYWORD;
    }

    private int simpleType() {
        int start = mark();
        if (atGenericType()) {
            name();
            typeParameters();
            return closeType(start, Kind.GENERIC_TYPE);
        } else if (accept(Kind.STAR) || accept(Kind.DOUBLE_STAR)) {
            expect(Kind.IDENTIFIER);
            return closeType(start, Kind.SPLAT_TYPE);
        }
        expression();
        return close(start, Kind.TYPE);
    }

    /** Reads the brackets of a generic type, function or class. */
    final int typeParameters() {
        descend();
        int start = take();
        do {
            int parameter = mark();
            boolean hasBound = at(Kind.IDENTIFIER) && peek(1) == Kind.COLON;
            type();
            if (hasBound) {
                take();
                type();
                closeType(parameter, Kind.CONSTRAINED_TYPE);
            }
            comma(Kind.RIGHT_BRACKET);
        } while (!accept(Kind.RIGHT_BRACKET));
        ascend();
        return close(start, Kind.TYPE_PARAMETER);
    }
}
