package dev.greph.internal.lang.java.parser;

import dev.greph.internal.code.parser.Doubt;

/** Primary expressions: literals, names, creations, and the accesses and calls that follow them (JLS 15.8 to 15.13). */
abstract class Primaries extends Types {
    abstract int classBody();

    /** Reads a primary with all its selectors, but for the {@code .super(...)} of a constructor invocation. */
    final int primary() {
        int start = mark();
        int node = atom();
        while (true) {
            if (at(Kind.DOT) && !atSuperConstructor()) {
                node = selector(start, node);
            } else if (at(Kind.LEFT_BRACKET)) {
                field(Field.ARRAY, node);
                take();
                field(Field.INDEX, expression());
                expect(Kind.RIGHT_BRACKET);
                node = close(start, Kind.ARRAY_ACCESS);
            } else {
                return at(Kind.DOUBLE_COLON) ? methodReference(start) : node;
            }
        }
    }

    private int atom() {
        int kind = peek();
        if (isName(kind)) {
            return named();
        }
        return switch (kind) {
            case Kind.THIS -> take();
            case Kind.SUPER -> superQualifier();
            case Kind.QUOTE, Kind.TRIPLE_QUOTE -> string();
            case Kind.LEFT_PAREN -> parenthesized();
            case Kind.NEW -> creation(mark(), false);
            default -> isLiteral(kind) ? take() : typeInExpression();
        };
    }

    private int superQualifier() {
        Doubt.unless(
                peek(1) == Kind.DOUBLE_COLON || (peek(1) == Kind.DOT && (isName(peek(2)) || peek(2) == Kind.LESS)));
        return take();
    }

    private int string() {
        int quote = peek();
        int start = take();
        while (!at(quote)) {
            take();
        }
        take();
        return close(start, Kind.STRING_LITERAL);
    }

    final int parenthesized() {
        int start = expect(Kind.LEFT_PAREN);
        expression();
        expect(Kind.RIGHT_PAREN);
        return close(start, Kind.PARENTHESIZED_EXPRESSION);
    }

    /** Reads a variable, a call, or a type that leads an expression. */
    private int named() {
        if (startsWithType()) {
            return typeInExpression();
        }
        Doubt.unless(!at(Kind.UNDERSCORE_PATTERN));
        int name = takeAs(Kind.IDENTIFIER);
        return at(Kind.LEFT_PAREN) ? invocation(name, name) : name;
    }

    /** A plain name before {@code ::} does not count, since tree-sitter-java takes that for a variable. */
    private boolean startsWithType() {
        int end = afterQualifiedName(position);
        return switch (kindAt(end)) {
            case Kind.DOT ->
                kindAt(end + 1) == Kind.CLASS
                        || (kindAt(end + 1) == Kind.SUPER && kindAt(end + 2) == Kind.DOUBLE_COLON);
            case Kind.LEFT_BRACKET -> kindAt(end + 1) == Kind.RIGHT_BRACKET;
            case Kind.LESS -> kindAfterType(position) == Kind.DOUBLE_COLON;
            default -> false;
        };
    }

    /** Reads a class literal, or the type before the {@code ::} of a method reference. */
    private int typeInExpression() {
        int start = mark();
        int type = unannotatedType();
        if (at(Kind.DOUBLE_COLON)) {
            return type;
        }
        expect(Kind.DOT);
        if (at(Kind.SUPER) && kindOf(type) != Kind.ARRAY_TYPE && !isPrimitive(kindAt(position - 2))) {
            // In A.super::b, tree-sitter-java takes super for the name of a nested type.
            takeAs(Kind.TYPE_IDENTIFIER);
            return close(start, Kind.SCOPED_TYPE_IDENTIFIER);
        }
        expect(Kind.CLASS);
        return close(start, Kind.CLASS_LITERAL);
    }

    private int methodReference(int start) {
        take();
        if (at(Kind.LESS)) {
            typeArguments();
        }
        if (!accept(Kind.NEW)) {
            identifier();
        }
        return close(start, Kind.METHOD_REFERENCE);
    }

    private boolean atSuperConstructor() {
        int token = peek(1) == Kind.LESS ? afterTypeArguments(position + 1) : position + 1;
        return token != NO_MATCH && kindAt(token) == Kind.SUPER && kindAt(token + 1) == Kind.LEFT_PAREN;
    }

    /** Reads a dot and what it selects from an object. */
    private int selector(int start, int object) {
        take();
        if (at(Kind.NEW)) {
            return creation(start, true);
        }
        field(Field.OBJECT, object);
        if (at(Kind.THIS)) {
            field(Field.FIELD, take());
            return close(start, Kind.FIELD_ACCESS);
        } else if (accept(Kind.SUPER)) {
            expect(Kind.DOT);
        }
        if (at(Kind.LESS) || peek(1) == Kind.LEFT_PAREN) {
            optionalTypeArguments();
            return invocation(start, identifier());
        }
        field(Field.FIELD, identifier());
        return close(start, Kind.FIELD_ACCESS);
    }

    private int invocation(int start, int name) {
        field(Field.NAME, name);
        arguments();
        return close(start, Kind.METHOD_INVOCATION);
    }

    final void arguments() {
        int start = expect(Kind.LEFT_PAREN);
        if (!at(Kind.RIGHT_PAREN)) {
            do {
                expression();
            } while (accept(Kind.COMMA));
        }
        expect(Kind.RIGHT_PAREN);
        field(Field.ARGUMENTS, close(start, Kind.ARGUMENT_LIST));
    }

    private int creation(int start, boolean qualified) {
        take();
        boolean generic = at(Kind.LESS);
        optionalTypeArguments();
        annotations();
        field(Field.TYPE, elementType());
        if (!at(Kind.LEFT_PAREN)) {
            Doubt.unless(!qualified && !generic);
            return arrayCreation(start);
        }
        arguments();
        if (at(Kind.LEFT_BRACE)) {
            classBody();
        }
        return close(start, Kind.OBJECT_CREATION_EXPRESSION);
    }

    private int arrayCreation(int start) {
        if (atDimensions()) {
            optionalDimensions();
            field(Field.VALUE, arrayInitializer());
        } else {
            do {
                field(Field.DIMENSIONS, dimensionExpression());
            } while ((at(Kind.LEFT_BRACKET) || at(Kind.AT)) && !atDimensions());
            optionalDimensions();
            Doubt.unless(!at(Kind.LEFT_BRACKET));
        }
        return close(start, Kind.ARRAY_CREATION_EXPRESSION);
    }

    private int dimensionExpression() {
        int start = mark();
        annotations();
        expect(Kind.LEFT_BRACKET);
        expression();
        expect(Kind.RIGHT_BRACKET);
        return close(start, Kind.DIMENSIONS_EXPR);
    }

    final int variableInitializer() {
        return at(Kind.LEFT_BRACE) ? arrayInitializer() : expression();
    }

    private int arrayInitializer() {
        descend();
        int start = expect(Kind.LEFT_BRACE);
        if (!accept(Kind.COMMA)) {
            while (!at(Kind.RIGHT_BRACE)) {
                variableInitializer();
                Doubt.unless(accept(Kind.COMMA) || at(Kind.RIGHT_BRACE));
            }
        }
        expect(Kind.RIGHT_BRACE);
        ascend();
        return close(start, Kind.ARRAY_INITIALIZER);
    }
}
