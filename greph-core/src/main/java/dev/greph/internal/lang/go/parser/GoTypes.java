package dev.greph.internal.lang.go.parser;

import dev.greph.internal.code.parser.Doubt;

/** Names, types and signatures. */
abstract class GoTypes extends GoLookahead {
    /** tree-sitter-go follows only so many readings at once, so it takes any earlier names of a parameter for types. */
    private static final int MAX_NAMES = 9;

    /** Reads an expression that stands between brackets of some sort. */
    abstract int innerExpression();

    abstract int string();

    final int name(int kind) {
        Doubt.unless(isName(peek()));
        return takeAs(kind);
    }

    /** Reads names that commas separate, and gives each the field of a name. */
    final void names(int kind) {
        do {
            field(GoField.NAME, name(kind));
        } while (accept(GoKind.COMMA));
    }

    /** Takes a semicolon, or a line break in its place. */
    final boolean acceptTerminator() {
        if (at(GoKind.NEWLINE)) {
            takeHidden();
            return true;
        }
        return accept(GoKind.SEMICOLON);
    }

    /** Takes what ends an item of a list, which the last one before the closing bracket may lack. */
    final void endItem(int closer) {
        Doubt.unless(acceptTerminator() || at(closer));
    }

    /** Takes the comma after an item, which the last one before the closing bracket may lack. */
    final void comma(int closer) {
        Doubt.unless(accept(GoKind.COMMA) || at(closer));
    }

    final int type() {
        if (isPlainName(peek())) {
            return namedType();
        }
        descend();
        int type = switch (peek()) {
            case GoKind.STAR -> prefixedType(GoKind.POINTER_TYPE);
            case GoKind.TILDE -> negatedType();
            case GoKind.LEFT_PAREN -> parenthesizedType();
            case GoKind.LEFT_BRACKET -> arrayOrSliceType();
            case GoKind.MAP -> mapType();
            case GoKind.CHAN, GoKind.ARROW -> channelType();
            case GoKind.FUNC -> functionType();
            case GoKind.STRUCT -> structType();
            case GoKind.INTERFACE -> interfaceType();
            default -> throw new Doubt();
        };
        ascend();
        return type;
    }

    private int namedType() {
        int start = mark();
        int name = typeName();
        if (!at(GoKind.LEFT_BRACKET)) {
            return name;
        }
        field(GoField.TYPE, name);
        field(GoField.TYPE_ARGUMENTS, typeArguments());
        return close(start, GoKind.GENERIC_TYPE);
    }

    final int typeName() {
        Doubt.unless(isPlainName(peek()));
        if (peek(1) != GoKind.DOT) {
            return takeAs(GoKind.TYPE_IDENTIFIER);
        }
        int start = takeAs(GoKind.PACKAGE_IDENTIFIER);
        field(GoField.PACKAGE, start);
        take();
        field(GoField.NAME, name(GoKind.TYPE_IDENTIFIER));
        return close(start, GoKind.QUALIFIED_TYPE);
    }

    final int typeArguments() {
        descend();
        int start = take();
        do {
            union(GoKind.TYPE_ELEM);
            comma(GoKind.RIGHT_BRACKET);
        } while (!accept(GoKind.RIGHT_BRACKET));
        ascend();
        return close(start, GoKind.TYPE_ARGUMENTS);
    }

    private int union(int kind) {
        int start = mark();
        do {
            type();
        } while (accept(GoKind.BAR));
        return close(start, kind);
    }

    private int prefixedType(int kind) {
        int start = take();
        type();
        return close(start, kind);
    }

    private int negatedType() {
        int type = prefixedType(GoKind.NEGATED_TYPE);
        // tree-sitter-go may give type arguments to the whole of "~a.B".
        requireAgreement(kindAt(position - 1) != GoKind.RIGHT_BRACKET);
        return type;
    }

    private int parenthesizedType() {
        int start = take();
        type();
        expect(GoKind.RIGHT_PAREN);
        return close(start, GoKind.PARENTHESIZED_TYPE);
    }

    private int arrayOrSliceType() {
        int start = take();
        boolean isSlice = at(GoKind.RIGHT_BRACKET);
        if (!isSlice) {
            field(GoField.LENGTH, innerExpression());
        }
        expect(GoKind.RIGHT_BRACKET);
        field(GoField.ELEMENT, type());
        return close(start, isSlice ? GoKind.SLICE_TYPE : GoKind.ARRAY_TYPE);
    }

    private int mapType() {
        int start = take();
        expect(GoKind.LEFT_BRACKET);
        field(GoField.KEY, type());
        expect(GoKind.RIGHT_BRACKET);
        field(GoField.VALUE, type());
        return close(start, GoKind.MAP_TYPE);
    }

    private int channelType() {
        int start = mark();
        boolean receives = accept(GoKind.ARROW);
        expect(GoKind.CHAN);
        // In "chan<- chan T", tree-sitter-go may give the arrow to either keyword.
        requireAgreement(receives || !accept(GoKind.ARROW) || !at(GoKind.CHAN));
        field(GoField.VALUE, type());
        return close(start, GoKind.CHANNEL_TYPE);
    }

    private int functionType() {
        int start = take();
        signature();
        return close(start, GoKind.FUNCTION_TYPE);
    }

    final void signature() {
        field(GoField.PARAMETERS, parameters());
        if (at(GoKind.LEFT_PAREN)) {
            field(GoField.RESULT, parameters());
        } else if (startsType(peek())) {
            field(GoField.RESULT, type());
        }
    }

    final int parameters() {
        int start = expect(GoKind.LEFT_PAREN);
        int lastName = NO_MATCH;
        while (!accept(GoKind.RIGHT_PAREN)) {
            lastName = lastName >= position ? lastName : lastOfNames(position);
            parameter(lastName);
            comma(GoKind.RIGHT_PAREN);
        }
        return close(start, GoKind.PARAMETER_LIST);
    }

    /** Returns the index of the last of the names that commas join, or {@link #NO_MATCH} if there is no name. */
    private int lastOfNames(int first) {
        if (!isName(kindAt(first))) {
            return NO_MATCH;
        }
        int name = first;
        while (kindAt(name + 1) == GoKind.COMMA && isName(kindAt(name + 2))) {
            name += 2;
        }
        return name;
    }

    /** Whether a type starts after a name. Brackets may instead hold that name's type arguments. */
    private boolean isBeforeType(int name) {
        return startsType(kindAt(kindAt(name + 1) == GoKind.LEFT_BRACKET ? afterBrackets(name + 1) : name + 1));
    }

    /** Names in a row are those of parameters if a type follows the last, and otherwise those of types. */
    private int parameter(int lastName) {
        int start = mark();
        boolean isNearLast = lastName != NO_MATCH && lastName - position < 2 * MAX_NAMES;
        if (isNearLast && (isBeforeType(lastName) || peek(1) == GoKind.ELLIPSIS)) {
            names(GoKind.IDENTIFIER);
        }
        boolean isVariadic = accept(GoKind.ELLIPSIS);
        field(GoField.TYPE, type());
        return close(start, isVariadic ? GoKind.VARIADIC_PARAMETER_DECLARATION : GoKind.PARAMETER_DECLARATION);
    }

    final int typeParameters() {
        int start = take();
        do {
            int parameter = mark();
            names(GoKind.IDENTIFIER);
            field(GoField.TYPE, union(GoKind.TYPE_CONSTRAINT));
            close(parameter, GoKind.TYPE_PARAMETER_DECLARATION);
            comma(GoKind.RIGHT_BRACKET);
        } while (!accept(GoKind.RIGHT_BRACKET));
        return close(start, GoKind.TYPE_PARAMETER_LIST);
    }

    private int structType() {
        int start = take();
        int list = expect(GoKind.LEFT_BRACE);
        while (!accept(GoKind.RIGHT_BRACE)) {
            fieldDeclaration();
            endItem(GoKind.RIGHT_BRACE);
        }
        close(list, GoKind.FIELD_DECLARATION_LIST);
        return close(start, GoKind.STRUCT_TYPE);
    }

    private int fieldDeclaration() {
        int start = mark();
        if (isName(peek()) && (peek(1) == GoKind.COMMA || isBeforeType(position))) {
            names(GoKind.FIELD_IDENTIFIER);
            field(GoField.TYPE, type());
        } else {
            accept(GoKind.STAR);
            field(GoField.TYPE, namedType());
        }
        if (at(GoKind.QUOTE) || at(GoKind.BACKQUOTE)) {
            field(GoField.TAG, string());
        }
        return close(start, GoKind.FIELD_DECLARATION);
    }

    private int interfaceType() {
        int start = take();
        expect(GoKind.LEFT_BRACE);
        while (!accept(GoKind.RIGHT_BRACE)) {
            if (isName(peek()) && peek(1) == GoKind.LEFT_PAREN) {
                int method = takeAs(GoKind.FIELD_IDENTIFIER);
                field(GoField.NAME, method);
                signature();
                close(method, GoKind.METHOD_ELEM);
            } else {
                union(GoKind.TYPE_ELEM);
            }
            endItem(GoKind.RIGHT_BRACE);
        }
        return close(start, GoKind.INTERFACE_TYPE);
    }
}
