package dev.greph.internal.lang.java.parser;

import dev.greph.internal.code.parser.Doubt;

/** Classes, interfaces and their members (JLS 8 and 9). */
abstract class Declarations extends Statements {
    @Override
    final boolean atTypeDeclaration() {
        return switch (peek()) {
            case Kind.CLASS, Kind.INTERFACE, Kind.ENUM, Kind.AT_INTERFACE -> true;
            case Kind.RECORD -> peek(1) == Kind.IDENTIFIER;
            default -> false;
        };
    }

    @Override
    final int typeDeclaration(int start) {
        int keyword = peek();
        take();
        field(Field.NAME, plainIdentifier());
        return switch (keyword) {
            case Kind.CLASS -> restOfClass(start);
            case Kind.RECORD -> restOfRecord(start);
            case Kind.ENUM -> restOfEnum(start);
            case Kind.INTERFACE -> restOfInterface(start);
            default -> restOfAnnotationType(start);
        };
    }

    private int restOfClass(int start) {
        optionalTypeParameters();
        if (at(Kind.EXTENDS)) {
            int superclass = take();
            type();
            field(Field.SUPERCLASS, close(superclass, Kind.SUPERCLASS));
        }
        optionalImplements();
        optionalPermits();
        field(Field.BODY, classBody());
        return close(start, Kind.CLASS_DECLARATION);
    }

    private int restOfRecord(int start) {
        optionalTypeParameters();
        field(Field.PARAMETERS, formalParameters());
        optionalImplements();
        field(Field.BODY, classBody());
        return close(start, Kind.RECORD_DECLARATION);
    }

    private int restOfEnum(int start) {
        optionalImplements();
        field(Field.BODY, enumBody());
        return close(start, Kind.ENUM_DECLARATION);
    }

    private int restOfInterface(int start) {
        optionalTypeParameters();
        if (at(Kind.EXTENDS)) {
            keywordAndTypeList(Kind.EXTENDS_INTERFACES);
        }
        optionalPermits();
        field(Field.BODY, body(Kind.INTERFACE_BODY));
        return close(start, Kind.INTERFACE_DECLARATION);
    }

    private int restOfAnnotationType(int start) {
        field(Field.BODY, body(Kind.ANNOTATION_TYPE_BODY));
        return close(start, Kind.ANNOTATION_TYPE_DECLARATION);
    }

    private void optionalImplements() {
        if (at(Kind.IMPLEMENTS)) {
            field(Field.INTERFACES, keywordAndTypeList(Kind.SUPER_INTERFACES));
        }
    }

    private void optionalPermits() {
        if (at(Kind.PERMITS)) {
            field(Field.PERMITS, keywordAndTypeList(Kind.PERMITS_CLAUSE));
        }
    }

    private int keywordAndTypeList(int kind) {
        int start = take();
        int list = mark();
        types(Kind.COMMA);
        close(list, Kind.TYPE_LIST);
        return close(start, kind);
    }

    @Override
    final int classBody() {
        return body(Kind.CLASS_BODY);
    }

    private int body(int kind) {
        int start = expect(Kind.LEFT_BRACE);
        members(kind);
        take();
        return close(start, kind);
    }

    private int enumBody() {
        int start = expect(Kind.LEFT_BRACE);
        if (!accept(Kind.COMMA)) {
            while (!at(Kind.SEMICOLON) && !at(Kind.RIGHT_BRACE)) {
                enumConstant();
                Doubt.unless(accept(Kind.COMMA) || at(Kind.SEMICOLON) || at(Kind.RIGHT_BRACE));
            }
        }
        if (at(Kind.SEMICOLON)) {
            int declarations = take();
            members(Kind.CLASS_BODY);
            close(declarations, Kind.ENUM_BODY_DECLARATIONS);
        }
        expect(Kind.RIGHT_BRACE);
        return close(start, Kind.ENUM_BODY);
    }

    private int enumConstant() {
        int start = mark();
        optionalModifiers();
        Doubt.unless(!at(Kind.SEALED));
        field(Field.NAME, identifier());
        if (at(Kind.LEFT_PAREN)) {
            arguments();
        }
        if (at(Kind.LEFT_BRACE)) {
            field(Field.BODY, classBody());
        }
        return close(start, Kind.ENUM_CONSTANT);
    }

    /** Reads up to the closing brace of a body of some kind. */
    private void members(int bodyKind) {
        descend();
        while (!at(Kind.RIGHT_BRACE)) {
            if (!accept(Kind.SEMICOLON)) {
                member(bodyKind);
            }
        }
        ascend();
    }

    private int member(int bodyKind) {
        int start = mark();
        boolean inClass = bodyKind == Kind.CLASS_BODY;
        if (inClass && at(Kind.LEFT_BRACE)) {
            return block();
        } else if (inClass && at(Kind.STATIC) && peek(1) == Kind.LEFT_BRACE) {
            take();
            block();
            return close(start, Kind.STATIC_INITIALIZER);
        }
        optionalModifiers();
        boolean inAnnotationType = bodyKind == Kind.ANNOTATION_TYPE_BODY;
        if (atTypeDeclaration()) {
            // tree-sitter-java knows no record within an annotation type.
            Doubt.unless(!inAnnotationType || !at(Kind.RECORD));
            return typeDeclaration(start);
        } else if (inClass && at(Kind.IDENTIFIER) && peek(1) == Kind.LEFT_BRACE) {
            return compactConstructor(start);
        } else if (at(Kind.LESS)) {
            Doubt.unless(!inAnnotationType);
            optionalTypeParameters();
            return inClass && atConstructor() ? constructor(start) : genericMethod(start);
        } else if (inClass && atConstructor()) {
            return constructor(start);
        }
        field(Field.TYPE, unannotatedType());
        if (peek(1) == Kind.LEFT_PAREN) {
            return inAnnotationType ? restOfAnnotationElement(start) : restOfMethod(start);
        }
        return declarators(start, inClass ? Kind.FIELD_DECLARATION : Kind.CONSTANT_DECLARATION);
    }

    /** Reads what follows a method's type parameters. */
    final int genericMethod(int start) {
        annotations();
        field(Field.TYPE, unannotatedType());
        return restOfMethod(start);
    }

    /** Reads what follows a method's result type. */
    final int restOfMethod(int start) {
        methodName();
        field(Field.PARAMETERS, formalParameters());
        optionalDimensions();
        optionalThrows();
        if (!accept(Kind.SEMICOLON)) {
            field(Field.BODY, block());
        }
        return close(start, Kind.METHOD_DECLARATION);
    }

    private int restOfAnnotationElement(int start) {
        methodName();
        expect(Kind.LEFT_PAREN);
        expect(Kind.RIGHT_PAREN);
        optionalDimensions();
        if (accept(Kind.DEFAULT)) {
            field(Field.VALUE, elementValue());
        }
        expect(Kind.SEMICOLON);
        return close(start, Kind.ANNOTATION_TYPE_ELEMENT_DECLARATION);
    }

    private void methodName() {
        Doubt.unless(!at(Kind.UNDERSCORE_PATTERN));
        field(Field.NAME, identifier());
    }

    private void optionalThrows() {
        if (at(Kind.THROWS)) {
            int start = take();
            types(Kind.COMMA);
            close(start, Kind.THROWS_CLAUSE);
        }
    }

    private boolean atConstructor() {
        return at(Kind.IDENTIFIER) && peek(1) == Kind.LEFT_PAREN;
    }

    private int compactConstructor(int start) {
        field(Field.NAME, take());
        field(Field.BODY, block());
        return close(start, Kind.COMPACT_CONSTRUCTOR_DECLARATION);
    }

    private int constructor(int start) {
        field(Field.NAME, take());
        field(Field.PARAMETERS, formalParameters());
        optionalThrows();
        int body = expect(Kind.LEFT_BRACE);
        if (atConstructorInvocation()) {
            constructorInvocation();
        }
        restOfBlock();
        field(Field.BODY, close(body, Kind.CONSTRUCTOR_BODY));
        return close(start, Kind.CONSTRUCTOR_DECLARATION);
    }

    private boolean atUnqualifiedConstructorInvocation() {
        return at(Kind.LESS) || ((at(Kind.THIS) || at(Kind.SUPER)) && peek(1) == Kind.LEFT_PAREN);
    }

    private boolean atConstructorInvocation() {
        if (atUnqualifiedConstructorInvocation()) {
            return true;
        }
        int token = position;
        while (kindAt(token) != Kind.SEMICOLON
                && kindAt(token) != Kind.LEFT_BRACE
                && kindAt(token) != Kind.RIGHT_BRACE) {
            if (kindAt(token) == Kind.SUPER && kindAt(token + 1) == Kind.LEFT_PAREN) {
                return true;
            }
            token = afterBrackets(token);
        }
        return false;
    }

    private int constructorInvocation() {
        int start = mark();
        if (!atUnqualifiedConstructorInvocation()) {
            int object = primary();
            Doubt.unless(kindOf(object) != Kind.SUPER);
            field(Field.OBJECT, object);
            expect(Kind.DOT);
        }
        optionalTypeArguments();
        Doubt.unless(at(Kind.THIS) || at(Kind.SUPER));
        field(Field.CONSTRUCTOR, take());
        arguments();
        expect(Kind.SEMICOLON);
        return close(start, Kind.EXPLICIT_CONSTRUCTOR_INVOCATION);
    }

    @Override
    final int formalParameters() {
        int start = expect(Kind.LEFT_PAREN);
        if (!at(Kind.RIGHT_PAREN)) {
            do {
                formalParameter();
            } while (accept(Kind.COMMA));
        }
        expect(Kind.RIGHT_PAREN);
        return close(start, Kind.FORMAL_PARAMETERS);
    }

    private int formalParameter() {
        int start = mark();
        boolean firstAndBare = kindAt(position - 1) == Kind.LEFT_PAREN && !atModifier();
        optionalModifiers();
        int type = unannotatedType();
        if (accept(Kind.ELLIPSIS)) {
            int declarator = mark();
            variableName();
            close(declarator, Kind.VARIABLE_DECLARATOR);
            return close(start, Kind.SPREAD_PARAMETER);
        } else if (firstAndBare && accept(Kind.THIS)) {
            return close(start, Kind.RECEIVER_PARAMETER);
        }
        field(Field.TYPE, type);
        if (at(Kind.THIS) && kindAt(position - 1) == Kind.IDENTIFIER) {
            // After an annotation, tree-sitter-java takes a receiver for a parameter that is named "this".
            field(Field.NAME, takeAs(Kind.IDENTIFIER));
        } else {
            variableName();
        }
        return close(start, Kind.FORMAL_PARAMETER);
    }
}
