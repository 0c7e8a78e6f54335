package dev.greph.internal.lang.java.parser;

import dev.greph.internal.code.parser.Doubt;

/** Names, types, annotations and modifiers (JLS 4, 6 and 9.7). */
abstract class Types extends Lookahead {
    abstract int expression();

    final int identifier() {
        Doubt.unless(isName(peek()));
        return takeAs(Kind.IDENTIFIER);
    }

    /** Reads a name that must not be a contextual keyword, in places where tree-sitter-java might read it as the keyword. */
    final int plainIdentifier() {
        return expect(Kind.IDENTIFIER);
    }

    final int qualifiedName() {
        int start = mark();
        int name = identifier();
        while (at(Kind.DOT) && isName(peek(1))) {
            field(Field.SCOPE, name);
            take();
            field(Field.NAME, identifier());
            name = close(start, Kind.SCOPED_IDENTIFIER);
        }
        return name;
    }

    final int type() {
        if (!at(Kind.AT)) {
            return unannotatedType();
        }
        int start = mark();
        annotations();
        unannotatedType();
        return close(start, Kind.ANNOTATED_TYPE);
    }

    final int unannotatedType() {
        int start = mark();
        int element = elementType();
        if (!atDimensions()) {
            return element;
        }
        field(Field.ELEMENT, element);
        optionalDimensions();
        return close(start, Kind.ARRAY_TYPE);
    }

    /** Reads a type up to any brackets. */
    final int elementType() {
        return switch (peek()) {
            case Kind.BYTE, Kind.SHORT, Kind.INT, Kind.LONG, Kind.CHAR -> wrapToken(Kind.INTEGRAL_TYPE);
            case Kind.FLOAT, Kind.DOUBLE -> wrapToken(Kind.FLOATING_POINT_TYPE);
            case Kind.BOOLEAN_TYPE, Kind.VOID_TYPE -> take();
            default -> classType();
        };
    }

    /** Makes a node whose only child is the next token. */
    final int wrapToken(int kind) {
        return close(take(), kind);
    }

    private int classType() {
        int start = mark();
        int type = typeIdentifier();
        while (true) {
            if (at(Kind.LESS)) {
                typeArguments();
                type = close(start, Kind.GENERIC_TYPE);
            }
            if (!continuesName(position)) {
                return type;
            }
            take();
            annotations();
            typeIdentifier();
            type = close(start, Kind.SCOPED_TYPE_IDENTIFIER);
        }
    }

    private int typeIdentifier() {
        Doubt.unless(at(Kind.IDENTIFIER));
        return takeAs(Kind.TYPE_IDENTIFIER);
    }

    final int typeArguments() {
        descend();
        int start = expect(Kind.LESS);
        if (!at(Kind.GREATER)) {
            do {
                typeArgument();
            } while (accept(Kind.COMMA));
        }
        expect(Kind.GREATER);
        ascend();
        return close(start, Kind.TYPE_ARGUMENTS);
    }

    private int typeArgument() {
        if (kindAt(afterAnnotations(position)) != Kind.QUESTION) {
            return type();
        }
        int start = mark();
        annotations();
        expect(Kind.QUESTION);
        if (accept(Kind.EXTENDS) || accept(Kind.SUPER)) {
            type();
        }
        return close(start, Kind.WILDCARD);
    }

    final void optionalTypeArguments() {
        if (at(Kind.LESS)) {
            field(Field.TYPE_ARGUMENTS, typeArguments());
        }
    }

    final void optionalTypeParameters() {
        if (at(Kind.LESS)) {
            int start = take();
            do {
                typeParameter();
            } while (accept(Kind.COMMA));
            expect(Kind.GREATER);
            field(Field.TYPE_PARAMETERS, close(start, Kind.TYPE_PARAMETERS));
        }
    }

    private int typeParameter() {
        int start = mark();
        annotations();
        typeIdentifier();
        if (at(Kind.EXTENDS)) {
            int bound = take();
            types(Kind.AMPERSAND);
            close(bound, Kind.TYPE_BOUND);
        }
        return close(start, Kind.TYPE_PARAMETER);
    }

    final void types(int separator) {
        do {
            type();
        } while (accept(separator));
    }

    final boolean atDimensions() {
        return (at(Kind.LEFT_BRACKET) || at(Kind.AT)) && afterDimensions(position) > position;
    }

    final void optionalDimensions() {
        if (atDimensions()) {
            int start = mark();
            int end = afterDimensions(position);
            while (position < end) {
                annotations();
                expect(Kind.LEFT_BRACKET);
                expect(Kind.RIGHT_BRACKET);
            }
            field(Field.DIMENSIONS, close(start, Kind.DIMENSIONS));
        }
    }

    final void annotations() {
        while (at(Kind.AT)) {
            annotation();
        }
    }

    private int annotation() {
        int start = take();
        field(Field.NAME, qualifiedName());
        if (!at(Kind.LEFT_PAREN)) {
            return close(start, Kind.MARKER_ANNOTATION);
        }
        int arguments = take();
        if (peek(1) == Kind.ASSIGN) {
            do {
                elementValuePair();
            } while (accept(Kind.COMMA));
        } else if (!at(Kind.RIGHT_PAREN)) {
            elementValue();
        }
        expect(Kind.RIGHT_PAREN);
        field(Field.ARGUMENTS, close(arguments, Kind.ANNOTATION_ARGUMENT_LIST));
        return close(start, Kind.ANNOTATION);
    }

    private int elementValuePair() {
        int key = identifier();
        field(Field.KEY, key);
        expect(Kind.ASSIGN);
        field(Field.VALUE, elementValue());
        return close(key, Kind.ELEMENT_VALUE_PAIR);
    }

    final int elementValue() {
        descend();
        int value = at(Kind.AT) ? annotation() : at(Kind.LEFT_BRACE) ? elementValues() : expression();
        ascend();
        return value;
    }

    private int elementValues() {
        int start = take();
        if (!accept(Kind.COMMA)) {
            while (!at(Kind.RIGHT_BRACE)) {
                elementValue();
                Doubt.unless(accept(Kind.COMMA) || at(Kind.RIGHT_BRACE));
            }
        }
        expect(Kind.RIGHT_BRACE);
        return close(start, Kind.ELEMENT_VALUE_ARRAY_INITIALIZER);
    }

    final boolean atModifier() {
        return switch (peek()) {
            case Kind.AT,
                    Kind.PUBLIC,
                    Kind.PROTECTED,
                    Kind.PRIVATE,
                    Kind.ABSTRACT,
                    Kind.STATIC,
                    Kind.FINAL,
                    Kind.STRICTFP,
                    Kind.DEFAULT,
                    Kind.SYNCHRONIZED,
                    Kind.NATIVE,
                    Kind.TRANSIENT,
                    Kind.VOLATILE,
                    Kind.NON_SEALED -> true;
            case Kind.SEALED -> continuesSealedType(peek(1));
            default -> false;
        };
    }

    private static boolean continuesSealedType(int kind) {
        return switch (kind) {
            case Kind.CLASS,
                    Kind.INTERFACE,
                    Kind.AT,
                    Kind.PUBLIC,
                    Kind.PROTECTED,
                    Kind.PRIVATE,
                    Kind.ABSTRACT,
                    Kind.STATIC,
                    Kind.STRICTFP -> true;
            default -> false;
        };
    }

    final void optionalModifiers() {
        if (atModifier()) {
            int start = mark();
            do {
                if (at(Kind.AT)) {
                    annotation();
                } else {
                    take();
                }
            } while (atModifier());
            close(start, Kind.MODIFIERS);
        }
    }
}
