package dev.greph.internal.lang.go.parser;

import dev.greph.internal.code.parser.Doubt;

/** Names, types and signatures. */
abstract class Types extends Lookahead {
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
            field(Field.NAME, name(kind));
        } while (accept(Kind.COMMA));
    }

    /** Takes a semicolon, or a line break in its place. */
    final boolean acceptTerminator() {
        if (at(Kind.NEWLINE)) {
            takeHidden();
            return true;
        }
        return accept(Kind.SEMICOLON);
    }

    /** Takes what ends an item of a list, which the last one before the closing bracket may lack. */
    final void endItem(int closer) {
        Doubt.unless(acceptTerminator() || at(closer));
    }

    /** Takes the comma after an item, which the last one before the closing bracket may lack. */
    final void comma(int closer) {
        Doubt.unless(accept(Kind.COMMA) || at(closer));
    }

    final int type() {
        if (isPlainName(peek())) {
            return namedType();
        }
        descend();
        int type = switch (peek()) {
            case Kind.STAR -> prefixedType(Kind.POINTER_TYPE);
            case Kind.TILDE -> negatedType();
            case Kind.LEFT_PAREN -> parenthesizedType();
            case Kind.LEFT_BRACKET -> arrayOrSliceType();
            case Kind.MAP -> mapType();
            case Kind.CHAN, Kind.ARROW -> channelType();
            case Kind.FUNC -> functionType();
            case Kind.STRUCT -> structType();
            case Kind.INTERFACE -> interfaceType();
            default -> throw new Doubt();
        };
        ascend();
        return type;
    }

    private int namedType() {
        int start = mark();
        int name = typeName();
        if (!at(Kind.LEFT_BRACKET)) {
            return name;
        }
        field(Field.TYPE, name);
        field(Field.TYPE_ARGUMENTS, typeArguments());
        return close(start, Kind.GENERIC_TYPE);
    }

    final int typeName() {
        Doubt.unless(isPlainName(peek()));
        if (peek(1) != Kind.DOT) {
            return takeAs(Kind.TYPE_IDENTIFIER);
        }
        int start = takeAs(Kind.PACKAGE_IDENTIFIER);
        field(Field.PACKAGE, start);
        take();
        field(Field.NAME, name(Kind.TYPE_IDENTIFIER));
        return close(start, Kind.QUALIFIED_TYPE);
    }

    final int typeArguments() {
        descend();
        int start = take();
        do {
            union(Kind.TYPE_ELEM);
            comma(Kind.RIGHT_BRACKET);
        } while (!accept(Kind.RIGHT_BRACKET));
        ascend();
        return close(start, Kind.TYPE_ARGUMENTS);
    }

    private int union(int kind) {
        int start = mark();
        do {
            type();
        } while (accept(Kind.BAR));
        return close(start, kind);
    }

    private int prefixedType(int kind) {
        int start = take();
        type();
        return close(start, kind);
    }

    private int negatedType() {
        int type = prefixedType(Kind.NEGATED_TYPE);
        // tree-sitter-go may give type arguments to the whole of "~a.B".
        Doubt.unless(kindAt(position - 1) != Kind.RIGHT_BRACKET);
        return type;
    }

    private int parenthesizedType() {
        int start = take();
        type();
        expect(Kind.RIGHT_PAREN);
        return close(start, Kind.PARENTHESIZED_TYPE);
    }

    private int arrayOrSliceType() {
        int start = take();
        boolean isSlice = at(Kind.RIGHT_BRACKET);
        if (!isSlice) {
            field(Field.LENGTH, innerExpression());
        }
        expect(Kind.RIGHT_BRACKET);
        field(Field.ELEMENT, type());
        return close(start, isSlice ? Kind.SLICE_TYPE : Kind.ARRAY_TYPE);
    }

    private int mapType() {
        int start = take();
        expect(Kind.LEFT_BRACKET);
        field(Field.KEY, type());
        expect(Kind.RIGHT_BRACKET);
        field(Field.VALUE, type());
        return close(start, Kind.MAP_TYPE);
    }

    private int channelType() {
        int start = mark();
        boolean receives = accept(Kind.ARROW);
        expect(Kind.CHAN);
        // In "chan<- chan T", tree-sitter-go may give the arrow to either keyword.
        Doubt.unless(receives || !accept(Kind.ARROW) || !at(Kind.CHAN));
        field(Field.VALUE, type());
        return close(start, Kind.CHANNEL_TYPE);
    }

    private int functionType() {
        int start = take();
        signature();
        return close(start, Kind.FUNCTION_TYPE);
    }

    final void signature() {
        field(Field.PARAMETERS, parameters());
        if (at(Kind.LEFT_PAREN)) {
            field(Field.RESULT, parameters());
        } else if (startsType(peek())) {
            field(Field.RESULT, type());
        }
    }

    final int parameters() {
        int start = expect(Kind.LEFT_PAREN);
        int lastName = NO_MATCH;
        while (!accept(Kind.RIGHT_PAREN)) {
            lastName = lastName >= position ? lastName : lastOfNames(position);
            parameter(lastName);
            comma(Kind.RIGHT_PAREN);
        }
        return close(start, Kind.PARAMETER_LIST);
    }

    /** Returns the index of the last of the names that commas join, or {@link #NO_MATCH} if there is no name. */
    private int lastOfNames(int first) {
        if (!isName(kindAt(first))) {
            return NO_MATCH;
        }
        int name = first;
        while (kindAt(name + 1) == Kind.COMMA && isName(kindAt(name + 2))) {
            name += 2;
        }
        return name;
    }

    /** Whether a type starts after a name. Brackets may instead hold that name's type arguments. */
    private boolean isBeforeType(int name) {
        return startsType(kindAt(kindAt(name + 1) == Kind.LEFT_BRACKET ? afterBrackets(name + 1) : name + 1));
    }

    /** Names in a row are those of parameters if a type follows the last, and otherwise those of types. */
    private int parameter(int lastName) {
        int start = mark();
        boolean isNearLast = lastName != NO_MATCH && lastName - position < 2 * MAX_NAMES;
        if (isNearLast && (isBeforeType(lastName) || peek(1) == Kind.ELLIPSIS)) {
            names(Kind.IDENTIFIER);
        }
        boolean isVariadic = accept(Kind.ELLIPSIS);
        field(Field.TYPE, type());
        return close(start, isVariadic ? Kind.VARIADIC_PARAMETER_DECLARATION : Kind.PARAMETER_DECLARATION);
    }

    final int typeParameters() {
        int start = take();
        do {
            int parameter = mark();
            names(Kind.IDENTIFIER);
            field(Field.TYPE, union(Kind.TYPE_CONSTRAINT));
            close(parameter, Kind.TYPE_PARAMETER_DECLARATION);
            comma(Kind.RIGHT_BRACKET);
        } while (!accept(Kind.RIGHT_BRACKET));
        return close(start, Kind.TYPE_PARAMETER_LIST);
    }

    private int structType() {
        int start = take();
        int list = expect(Kind.LEFT_BRACE);
        while (!accept(Kind.RIGHT_BRACE)) {
            fieldDeclaration();
            endItem(Kind.RIGHT_BRACE);
        }
        close(list, Kind.FIELD_DECLARATION_LIST);
        return close(start, Kind.STRUCT_TYPE);
    }

    private int fieldDeclaration() {
        int start = mark();
        if (isName(peek()) && (peek(1) == Kind.COMMA || isBeforeType(position))) {
            names(Kind.FIELD_IDENTIFIER);
            field(Field.TYPE, type());
        } else {
            accept(Kind.STAR);
            field(Field.TYPE, namedType());
        }
        if (at(Kind.QUOTE) || at(Kind.BACKQUOTE)) {
            field(Field.TAG, string());
        }
        return close(start, Kind.FIELD_DECLARATION);
    }

    private int interfaceType() {
        int start = take();
        expect(Kind.LEFT_BRACE);
        while (!accept(Kind.RIGHT_BRACE)) {
            if (isName(peek()) && peek(1) == Kind.LEFT_PAREN) {
                int method = takeAs(Kind.FIELD_IDENTIFIER);
                field(Field.NAME, method);
                signature();
                close(method, Kind.METHOD_ELEM);
            } else {
                union(Kind.TYPE_ELEM);
            }
            endItem(Kind.RIGHT_BRACE);
        }
        return close(start, Kind.INTERFACE_TYPE);
    }
}
