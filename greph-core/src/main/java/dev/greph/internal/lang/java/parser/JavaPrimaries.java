package dev.greph.internal.lang.java.parser;

import dev.greph.internal.code.parser.Doubt;

/** Primary expressions: literals, names, creations, and the accesses and calls that follow them (JLS 15.8 to 15.13). */
abstract class JavaPrimaries extends JavaTypes {
    abstract int classBody();

    /** Reads a primary with all its selectors, but for the {@code .super(...)} of a constructor invocation. */
    final int primary() {
        int start = mark();
        int node = atom();
        while (true) {
            if (at(JavaKind.DOT) && !atSuperConstructor()) {
                node = selector(start, node);
            } else if (at(JavaKind.LEFT_BRACKET)) {
                field(JavaField.ARRAY, node);
                take();
                field(JavaField.INDEX, expression());
                expect(JavaKind.RIGHT_BRACKET);
                node = close(start, JavaKind.ARRAY_ACCESS);
            } else {
                return at(JavaKind.DOUBLE_COLON) ? methodReference(start) : node;
            }
        }
    }

    private int atom() {
        int kind = peek();
        if (isName(kind)) {
            return named();
        }
        return switch (kind) {
            case JavaKind.THIS -> take();
            case JavaKind.SUPER -> superQualifier();
            case JavaKind.QUOTE, JavaKind.TRIPLE_QUOTE -> string();
            case JavaKind.LEFT_PAREN -> parenthesized();
            case JavaKind.NEW -> creation(mark(), false);
            default -> isLiteral(kind) ? take() : typeInExpression();
        };
    }

    private int superQualifier() {
        Doubt.unless(peek(1) == JavaKind.DOUBLE_COLON
                || (peek(1) == JavaKind.DOT && (isName(peek(2)) || peek(2) == JavaKind.LESS)));
        return take();
    }

    private int string() {
        int quote = peek();
        int start = take();
        while (!at(quote)) {
            take();
        }
        take();
        return close(start, JavaKind.STRING_LITERAL);
    }

    final int parenthesized() {
        int start = expect(JavaKind.LEFT_PAREN);
        expression();
        expect(JavaKind.RIGHT_PAREN);
        return close(start, JavaKind.PARENTHESIZED_EXPRESSION);
    }

    /** Reads a variable, a call, or a type that leads an expression. */
    private int named() {
        if (startsWithType()) {
            return typeInExpression();
        }
        Doubt.unless(!at(JavaKind.UNDERSCORE_PATTERN));
        int name = takeAs(JavaKind.IDENTIFIER);
        return at(JavaKind.LEFT_PAREN) ? invocation(name, name) : name;
    }

    /** A plain name before {@code ::} does not count, since tree-sitter-java takes that for a variable. */
    private boolean startsWithType() {
        int end = afterQualifiedName(position);
        return switch (kindAt(end)) {
            case JavaKind.DOT ->
                kindAt(end + 1) == JavaKind.CLASS
                        || (kindAt(end + 1) == JavaKind.SUPER && kindAt(end + 2) == JavaKind.DOUBLE_COLON);
            case JavaKind.LEFT_BRACKET -> kindAt(end + 1) == JavaKind.RIGHT_BRACKET;
            case JavaKind.LESS -> kindAfterType(position) == JavaKind.DOUBLE_COLON;
            default -> false;
        };
    }

    /** Reads a class literal, or the type before the {@code ::} of a method reference. */
    private int typeInExpression() {
        int start = mark();
        int type = unannotatedType();
        if (at(JavaKind.DOUBLE_COLON)) {
            return type;
        }
        expect(JavaKind.DOT);
        if (at(JavaKind.SUPER) && kindOf(type) != JavaKind.ARRAY_TYPE && !isPrimitive(kindAt(position - 2))) {
            // In A.super::b, tree-sitter-java takes super for the name of a nested type.
            takeAs(JavaKind.TYPE_IDENTIFIER);
            return close(start, JavaKind.SCOPED_TYPE_IDENTIFIER);
        }
        expect(JavaKind.CLASS);
        return close(start, JavaKind.CLASS_LITERAL);
    }

    private int methodReference(int start) {
        take();
        if (at(JavaKind.LESS)) {
            typeArguments();
        }
        if (!accept(JavaKind.NEW)) {
            identifier();
        }
        return close(start, JavaKind.METHOD_REFERENCE);
    }

    private boolean atSuperConstructor() {
        int token = peek(1) == JavaKind.LESS ? afterTypeArguments(position + 1) : position + 1;
        return token != NO_MATCH && kindAt(token) == JavaKind.SUPER && kindAt(token + 1) == JavaKind.LEFT_PAREN;
    }

    /** Reads a dot and what it selects from an object. */
    private int selector(int start, int object) {
        take();
        if (at(JavaKind.NEW)) {
            return creation(start, true);
        }
        field(JavaField.OBJECT, object);
        if (at(JavaKind.THIS)) {
            field(JavaField.FIELD, take());
            return close(start, JavaKind.FIELD_ACCESS);
        } else if (accept(JavaKind.SUPER)) {
            expect(JavaKind.DOT);
        }
        if (at(JavaKind.LESS) || peek(1) == JavaKind.LEFT_PAREN) {
            optionalTypeArguments();
            return invocation(start, identifier());
        }
        field(JavaField.FIELD, identifier());
        return close(start, JavaKind.FIELD_ACCESS);
    }

    private int invocation(int start, int name) {
        field(JavaField.NAME, name);
        arguments();
        return close(start, JavaKind.METHOD_INVOCATION);
    }

    final void arguments() {
        int start = expect(JavaKind.LEFT_PAREN);
        if (!at(JavaKind.RIGHT_PAREN)) {
            do {
                expression();
            } while (accept(JavaKind.COMMA));
        }
        expect(JavaKind.RIGHT_PAREN);
        field(JavaField.ARGUMENTS, close(start, JavaKind.ARGUMENT_LIST));
    }

    private int creation(int start, boolean qualified) {
        take();
        boolean generic = at(JavaKind.LESS);
        optionalTypeArguments();
        annotations();
        field(JavaField.TYPE, elementType());
        if (!at(JavaKind.LEFT_PAREN)) {
            Doubt.unless(!qualified && !generic);
            return arrayCreation(start);
        }
        arguments();
        if (at(JavaKind.LEFT_BRACE)) {
            classBody();
        }
        return close(start, JavaKind.OBJECT_CREATION_EXPRESSION);
    }

    private int arrayCreation(int start) {
        if (atDimensions()) {
            optionalDimensions();
            field(JavaField.VALUE, arrayInitializer());
        } else {
            do {
                field(JavaField.DIMENSIONS, dimensionExpression());
            } while ((at(JavaKind.LEFT_BRACKET) || at(JavaKind.AT)) && !atDimensions());
            optionalDimensions();
            Doubt.unless(!at(JavaKind.LEFT_BRACKET));
        }
        return close(start, JavaKind.ARRAY_CREATION_EXPRESSION);
    }

    private int dimensionExpression() {
        int start = mark();
        annotations();
        expect(JavaKind.LEFT_BRACKET);
        expression();
        expect(JavaKind.RIGHT_BRACKET);
        return close(start, JavaKind.DIMENSIONS_EXPR);
    }

    final int variableInitializer() {
        return at(JavaKind.LEFT_BRACE) ? arrayInitializer() : expression();
    }

    private int arrayInitializer() {
        descend();
        int start = expect(JavaKind.LEFT_BRACE);
        if (!accept(JavaKind.COMMA)) {
            while (!at(JavaKind.RIGHT_BRACE)) {
                variableInitializer();
                Doubt.unless(accept(JavaKind.COMMA) || at(JavaKind.RIGHT_BRACE));
            }
        }
        expect(JavaKind.RIGHT_BRACE);
        ascend();
        return close(start, JavaKind.ARRAY_INITIALIZER);
    }
}
