package dev.greph.internal.lang.python.parser;

/** Parameters, lambdas and type annotations. */
abstract class PySignatures extends PyExpressions {
    @Override
    final int lambda() {
        descend();
        int start = take();
        if (!at(PyKind.COLON)) {
            int parameters = mark();
            parametersUpTo(PyKind.COLON);
            field(PyField.PARAMETERS, close(parameters, PyKind.LAMBDA_PARAMETERS));
        }
        take();
        field(PyField.BODY, expression());
        ascend();
        return close(start, PyKind.LAMBDA);
    }

    final int parameters() {
        int start = expect(PyKind.LEFT_PAREN);
        parametersUpTo(PyKind.RIGHT_PAREN);
        take();
        return close(start, PyKind.PARAMETERS);
    }

    private void parametersUpTo(int closer) {
        while (!at(closer)) {
            parameter(closer != PyKind.COLON);
            comma(closer);
        }
    }

    private int parameter(boolean mayHaveType) {
        if (at(PyKind.SLASH)) {
            return close(take(), PyKind.POSITIONAL_SEPARATOR);
        } else if (at(PyKind.STAR) && !isName(peek(1))) {
            return close(take(), PyKind.KEYWORD_SEPARATOR);
        }
        int start = mark();
        int name = at(PyKind.STAR)
                ? splatParameter(PyKind.LIST_SPLAT_PATTERN)
                : at(PyKind.DOUBLE_STAR) ? splatParameter(PyKind.DICTIONARY_SPLAT_PATTERN) : name();
        boolean hasType = mayHaveType && accept(PyKind.COLON);
        if (hasType) {
            field(PyField.TYPE, type());
        }
        if (kindOf(name) != PyKind.IDENTIFIER || !accept(PyKind.ASSIGN)) {
            return hasType ? close(start, PyKind.TYPED_PARAMETER) : name;
        }
        field(PyField.NAME, name);
        field(PyField.VALUE, expression());
        return close(start, hasType ? PyKind.TYPED_DEFAULT_PARAMETER : PyKind.DEFAULT_PARAMETER);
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
        while (isGeneric && accept(PyKind.DOT)) {
            name();
            type = closeType(start, PyKind.MEMBER_TYPE);
        }
        while (isGeneric && accept(PyKind.BAR)) {
            isGeneric = atGenericType();
            simpleType();
            type = closeType(start, PyKind.UNION_TYPE);
        }
        return type;
    }

    private int closeType(int start, int kind) {
        close(start, kind);
        return close(start, PyKind.TYPE);
    }

    final boolean atGenericType() {
        return peek(1) == PyKind.LEFT_BRACKET && peek() >= PyKind.IDENTIFIER && peek() <= PyKind.TYPE_KEYWORD;
    }

    private int simpleType() {
        int start = mark();
        if (atGenericType()) {
            name();
            typeParameters();
            return closeType(start, PyKind.GENERIC_TYPE);
        } else if (accept(PyKind.STAR) || accept(PyKind.DOUBLE_STAR)) {
            expect(PyKind.IDENTIFIER);
            return closeType(start, PyKind.SPLAT_TYPE);
        }
        expression();
        return close(start, PyKind.TYPE);
    }

    /** Reads the brackets of a generic type, function or class. */
    final int typeParameters() {
        descend();
        int start = take();
        do {
            int parameter = mark();
            boolean hasBound = at(PyKind.IDENTIFIER) && peek(1) == PyKind.COLON;
            type();
            if (hasBound) {
                take();
                type();
                closeType(parameter, PyKind.CONSTRAINED_TYPE);
            }
            comma(PyKind.RIGHT_BRACKET);
        } while (!accept(PyKind.RIGHT_BRACKET));
        ascend();
        return close(start, PyKind.TYPE_PARAMETER);
    }
}
