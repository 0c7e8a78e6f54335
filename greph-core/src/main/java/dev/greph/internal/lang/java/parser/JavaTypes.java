package dev.greph.internal.lang.java.parser;

import dev.greph.internal.code.parser.Doubt;

/** Names, types, annotations and modifiers (JLS 4, 6 and 9.7). */
abstract class JavaTypes extends JavaLookahead {
    abstract int expression();

    final int identifier() {
        Doubt.unless(isName(peek()));
        return takeAs(JavaKind.IDENTIFIER);
    }

    /** Reads a name that must not be a contextual keyword, in places where tree-sitter-java might read it as the keyword. */
    final int plainIdentifier() {
        return expect(JavaKind.IDENTIFIER);
    }

    final int qualifiedName() {
        int start = mark();
        int name = identifier();
        while (at(JavaKind.DOT) && isName(peek(1))) {
            field(JavaField.SCOPE, name);
            take();
            field(JavaField.NAME, identifier());
            name = close(start, JavaKind.SCOPED_IDENTIFIER);
        }
        return name;
    }

    final int type() {
        if (!at(JavaKind.AT)) {
            return unannotatedType();
        }
        int start = mark();
        annotations();
        unannotatedType();
        return close(start, JavaKind.ANNOTATED_TYPE);
    }

    final int unannotatedType() {
        int start = mark();
        int element = elementType();
        if (!atDimensions()) {
            return element;
        }
        field(JavaField.ELEMENT, element);
        optionalDimensions();
        return close(start, JavaKind.ARRAY_TYPE);
    }

    /** Reads a type up to any brackets. */
    final int elementType() {
        return switch (peek()) {
            case JavaKind.BYTE, JavaKind.SHORT, JavaKind.INT, JavaKind.LONG, JavaKind.CHAR ->
                wrapToken(JavaKind.INTEGRAL_TYPE);
            case JavaKind.FLOAT, JavaKind.DOUBLE -> wrapToken(JavaKind.FLOATING_POINT_TYPE);
            case JavaKind.BOOLEAN_TYPE, JavaKind.VOID_TYPE -> take();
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
            if (at(JavaKind.LESS)) {
                typeArguments();
                type = close(start, JavaKind.GENERIC_TYPE);
            }
            if (!continuesName(position)) {
                return type;
            }
            take();
            annotations();
            typeIdentifier();
            type = close(start, JavaKind.SCOPED_TYPE_IDENTIFIER);
        }
    }

    private int typeIdentifier() {
        Doubt.unless(at(JavaKind.IDENTIFIER));
        return takeAs(JavaKind.TYPE_IDENTIFIER);
    }

    final int typeArguments() {
        descend();
        int start = expect(JavaKind.LESS);
        if (!at(JavaKind.GREATER)) {
            do {
                typeArgument();
            } while (accept(JavaKind.COMMA));
        }
        expect(JavaKind.GREATER);
        ascend();
        return close(start, JavaKind.TYPE_ARGUMENTS);
    }

    private int typeArgument() {
        if (kindAt(afterAnnotations(position)) != JavaKind.QUESTION) {
            return type();
        }
        int start = mark();
        annotations();
        expect(JavaKind.QUESTION);
        if (accept(JavaKind.EXTENDS) || accept(JavaKind.SUPER)) {
            type();
        }
        return close(start, JavaKind.WILDCARD);
    }

    final void optionalTypeArguments() {
        if (at(JavaKind.LESS)) {
            field(JavaField.TYPE_ARGUMENTS, typeArguments());
        }
    }

    final void optionalTypeParameters() {
        if (at(JavaKind.LESS)) {
            int start = take();
            do {
                typeParameter();
            } while (accept(JavaKind.COMMA));
            expect(JavaKind.GREATER);
            field(JavaField.TYPE_PARAMETERS, close(start, JavaKind.TYPE_PARAMETERS));
        }
    }

    private int typeParameter() {
        int start = mark();
        annotations();
        typeIdentifier();
        if (at(JavaKind.EXTENDS)) {
            int bound = take();
            types(JavaKind.AMPERSAND);
            close(bound, JavaKind.TYPE_BOUND);
        }
        return close(start, JavaKind.TYPE_PARAMETER);
    }

    final void types(int separator) {
        do {
            type();
        } while (accept(separator));
    }

    final boolean atDimensions() {
        return (at(JavaKind.LEFT_BRACKET) || at(JavaKind.AT)) && afterDimensions(position) > position;
    }

    final void optionalDimensions() {
        if (atDimensions()) {
            int start = mark();
            int end = afterDimensions(position);
            while (position < end) {
                annotations();
                expect(JavaKind.LEFT_BRACKET);
                expect(JavaKind.RIGHT_BRACKET);
            }
            field(JavaField.DIMENSIONS, close(start, JavaKind.DIMENSIONS));
        }
    }

    final void annotations() {
        while (at(JavaKind.AT)) {
            annotation();
        }
    }

    private int annotation() {
        int start = take();
        field(JavaField.NAME, qualifiedName());
        if (!at(JavaKind.LEFT_PAREN)) {
            return close(start, JavaKind.MARKER_ANNOTATION);
        }
        int arguments = take();
        if (peek(1) == JavaKind.ASSIGN) {
            do {
                elementValuePair();
            } while (accept(JavaKind.COMMA));
        } else if (!at(JavaKind.RIGHT_PAREN)) {
            elementValue();
        }
        expect(JavaKind.RIGHT_PAREN);
        field(JavaField.ARGUMENTS, close(arguments, JavaKind.ANNOTATION_ARGUMENT_LIST));
        return close(start, JavaKind.ANNOTATION);
    }

    private int elementValuePair() {
        int key = identifier();
        field(JavaField.KEY, key);
        expect(JavaKind.ASSIGN);
        field(JavaField.VALUE, elementValue());
        return close(key, JavaKind.ELEMENT_VALUE_PAIR);
    }

    final int elementValue() {
        descend();
        int value = at(JavaKind.AT) ? annotation() : at(JavaKind.LEFT_BRACE) ? elementValues() : expression();
        ascend();
        return value;
    }

    private int elementValues() {
        int start = take();
        if (!accept(JavaKind.COMMA)) {
            while (!at(JavaKind.RIGHT_BRACE)) {
                elementValue();
                Doubt.unless(accept(JavaKind.COMMA) || at(JavaKind.RIGHT_BRACE));
            }
        }
        expect(JavaKind.RIGHT_BRACE);
        return close(start, JavaKind.ELEMENT_VALUE_ARRAY_INITIALIZER);
    }

    final boolean atModifier() {
        return switch (peek()) {
            case JavaKind.AT,
                    JavaKind.PUBLIC,
                    JavaKind.PROTECTED,
                    JavaKind.PRIVATE,
                    JavaKind.ABSTRACT,
                    JavaKind.STATIC,
                    JavaKind.FINAL,
                    JavaKind.STRICTFP,
                    JavaKind.DEFAULT,
                    JavaKind.SYNCHRONIZED,
                    JavaKind.NATIVE,
                    JavaKind.TRANSIENT,
                    JavaKind.VOLATILE,
                    JavaKind.NON_SEALED -> true;
            case JavaKind.SEALED -> continuesSealedType(peek(1));
            default -> false;
        };
    }

    private static boolean continuesSealedType(int kind) {
        return switch (kind) {
            case JavaKind.CLASS,
                    JavaKind.INTERFACE,
                    JavaKind.AT,
                    JavaKind.PUBLIC,
                    JavaKind.PROTECTED,
                    JavaKind.PRIVATE,
                    JavaKind.ABSTRACT,
                    JavaKind.STATIC,
                    JavaKind.STRICTFP -> true;
            default -> false;
        };
    }

    final void optionalModifiers() {
        if (atModifier()) {
            int start = mark();
            do {
                if (at(JavaKind.AT)) {
                    annotation();
                } else {
                    take();
                }
            } while (atModifier());
            close(start, JavaKind.MODIFIERS);
        }
    }
}
