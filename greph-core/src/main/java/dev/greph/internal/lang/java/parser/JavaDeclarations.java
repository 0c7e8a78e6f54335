package dev.greph.internal.lang.java.parser;

import dev.greph.internal.code.parser.Doubt;

/** Classes, interfaces and their members (JLS 8 and 9). */
abstract class JavaDeclarations extends JavaStatements {
    @Override
    final boolean atTypeDeclaration() {
        return switch (peek()) {
            case JavaKind.CLASS, JavaKind.INTERFACE, JavaKind.ENUM, JavaKind.AT_INTERFACE -> true;
            case JavaKind.RECORD -> peek(1) == JavaKind.IDENTIFIER;
            default -> false;
        };
    }

    @Override
    final int typeDeclaration(int start) {
        int keyword = peek();
        take();
        field(JavaField.NAME, plainIdentifier());
        return switch (keyword) {
            case JavaKind.CLASS -> restOfClass(start);
            case JavaKind.RECORD -> restOfRecord(start);
            case JavaKind.ENUM -> restOfEnum(start);
            case JavaKind.INTERFACE -> restOfInterface(start);
            default -> restOfAnnotationType(start);
        };
    }

    private int restOfClass(int start) {
        optionalTypeParameters();
        if (at(JavaKind.EXTENDS)) {
            int superclass = take();
            type();
            field(JavaField.SUPERCLASS, close(superclass, JavaKind.SUPERCLASS));
        }
        optionalImplements();
        optionalPermits();
        field(JavaField.BODY, classBody());
        return close(start, JavaKind.CLASS_DECLARATION);
    }

    private int restOfRecord(int start) {
        optionalTypeParameters();
        field(JavaField.PARAMETERS, formalParameters());
        optionalImplements();
        field(JavaField.BODY, classBody());
        return close(start, JavaKind.RECORD_DECLARATION);
    }

    private int restOfEnum(int start) {
        optionalImplements();
        field(JavaField.BODY, enumBody());
        return close(start, JavaKind.ENUM_DECLARATION);
    }

    private int restOfInterface(int start) {
        optionalTypeParameters();
        if (at(JavaKind.EXTENDS)) {
            keywordAndTypeList(JavaKind.EXTENDS_INTERFACES);
        }
        optionalPermits();
        field(JavaField.BODY, body(JavaKind.INTERFACE_BODY));
        return close(start, JavaKind.INTERFACE_DECLARATION);
    }

    private int restOfAnnotationType(int start) {
        field(JavaField.BODY, body(JavaKind.ANNOTATION_TYPE_BODY));
        return close(start, JavaKind.ANNOTATION_TYPE_DECLARATION);
    }

    private void optionalImplements() {
        if (at(JavaKind.IMPLEMENTS)) {
            field(JavaField.INTERFACES, keywordAndTypeList(JavaKind.SUPER_INTERFACES));
        }
    }

    private void optionalPermits() {
        if (at(JavaKind.PERMITS)) {
            field(JavaField.PERMITS, keywordAndTypeList(JavaKind.PERMITS_CLAUSE));
        }
    }

    private int keywordAndTypeList(int kind) {
        int start = take();
        int list = mark();
        types(JavaKind.COMMA);
        close(list, JavaKind.TYPE_LIST);
        return close(start, kind);
    }

    @Override
    final int classBody() {
        return body(JavaKind.CLASS_BODY);
    }

    private int body(int kind) {
        int start = expect(JavaKind.LEFT_BRACE);
        members(kind);
        take();
        return close(start, kind);
    }

    private int enumBody() {
        int start = expect(JavaKind.LEFT_BRACE);
        if (!accept(JavaKind.COMMA)) {
            while (!at(JavaKind.SEMICOLON) && !at(JavaKind.RIGHT_BRACE)) {
                enumConstant();
                Doubt.unless(accept(JavaKind.COMMA) || at(JavaKind.SEMICOLON) || at(JavaKind.RIGHT_BRACE));
            }
        }
        if (at(JavaKind.SEMICOLON)) {
            int declarations = take();
            members(JavaKind.CLASS_BODY);
            close(declarations, JavaKind.ENUM_BODY_DECLARATIONS);
        }
        expect(JavaKind.RIGHT_BRACE);
        return close(start, JavaKind.ENUM_BODY);
    }

    private int enumConstant() {
        int start = mark();
        optionalModifiers();
        Doubt.unless(!at(JavaKind.SEALED));
        field(JavaField.NAME, identifier());
        if (at(JavaKind.LEFT_PAREN)) {
            arguments();
        }
        if (at(JavaKind.LEFT_BRACE)) {
            field(JavaField.BODY, classBody());
        }
        return close(start, JavaKind.ENUM_CONSTANT);
    }

    /** Reads up to the closing brace of a body of some kind. */
    private void members(int bodyKind) {
        descend();
        while (!at(JavaKind.RIGHT_BRACE)) {
            if (!accept(JavaKind.SEMICOLON)) {
                member(bodyKind);
            }
        }
        ascend();
    }

    private int member(int bodyKind) {
        int start = mark();
        boolean inClass = bodyKind == JavaKind.CLASS_BODY;
        if (inClass && at(JavaKind.LEFT_BRACE)) {
            return block();
        } else if (inClass && at(JavaKind.STATIC) && peek(1) == JavaKind.LEFT_BRACE) {
            take();
            block();
            return close(start, JavaKind.STATIC_INITIALIZER);
        }
        optionalModifiers();
        boolean inAnnotationType = bodyKind == JavaKind.ANNOTATION_TYPE_BODY;
        if (atTypeDeclaration()) {
            // tree-sitter-java knows no record within an annotation type.
            requireAgreement(!inAnnotationType || !at(JavaKind.RECORD));
            return typeDeclaration(start);
        } else if (inClass && at(JavaKind.IDENTIFIER) && peek(1) == JavaKind.LEFT_BRACE) {
            return compactConstructor(start);
        } else if (at(JavaKind.LESS)) {
            Doubt.unless(!inAnnotationType);
            optionalTypeParameters();
            return inClass && atConstructor() ? constructor(start) : genericMethod(start);
        } else if (inClass && atConstructor()) {
            return constructor(start);
        }
        field(JavaField.TYPE, unannotatedType());
        if (peek(1) == JavaKind.LEFT_PAREN) {
            return inAnnotationType ? restOfAnnotationElement(start) : restOfMethod(start);
        }
        return declarators(start, inClass ? JavaKind.FIELD_DECLARATION : JavaKind.CONSTANT_DECLARATION);
    }

    /** Reads what follows a method's type parameters. */
    final int genericMethod(int start) {
        annotations();
        field(JavaField.TYPE, unannotatedType());
        return restOfMethod(start);
    }

    /** Reads what follows a method's result type. */
    final int restOfMethod(int start) {
        methodName();
        field(JavaField.PARAMETERS, formalParameters());
        optionalDimensions();
        optionalThrows();
        if (!accept(JavaKind.SEMICOLON)) {
            field(JavaField.BODY, block());
        }
        return close(start, JavaKind.METHOD_DECLARATION);
    }

    private int restOfAnnotationElement(int start) {
        methodName();
        expect(JavaKind.LEFT_PAREN);
        expect(JavaKind.RIGHT_PAREN);
        optionalDimensions();
        if (accept(JavaKind.DEFAULT)) {
            field(JavaField.VALUE, elementValue());
        }
        expect(JavaKind.SEMICOLON);
        return close(start, JavaKind.ANNOTATION_TYPE_ELEMENT_DECLARATION);
    }

    private void methodName() {
        Doubt.unless(!at(JavaKind.UNDERSCORE_PATTERN));
        field(JavaField.NAME, identifier());
    }

    private void optionalThrows() {
        if (at(JavaKind.THROWS)) {
            int start = take();
            types(JavaKind.COMMA);
            close(start, JavaKind.THROWS_CLAUSE);
        }
    }

    private boolean atConstructor() {
        return at(JavaKind.IDENTIFIER) && peek(1) == JavaKind.LEFT_PAREN;
    }

    private int compactConstructor(int start) {
        field(JavaField.NAME, take());
        field(JavaField.BODY, block());
        return close(start, JavaKind.COMPACT_CONSTRUCTOR_DECLARATION);
    }

    private int constructor(int start) {
        field(JavaField.NAME, take());
        field(JavaField.PARAMETERS, formalParameters());
        optionalThrows();
        int body = expect(JavaKind.LEFT_BRACE);
        if (atConstructorInvocation()) {
            constructorInvocation();
        }
        while (!accept(JavaKind.RIGHT_BRACE)) {
            // The grammar lacks statements before "super(a)", which Java 25 allows.
            if (atUnqualifiedConstructorInvocation() && followsLanguage()) {
                constructorInvocation();
            } else {
                statement();
            }
        }
        field(JavaField.BODY, close(body, JavaKind.CONSTRUCTOR_BODY));
        return close(start, JavaKind.CONSTRUCTOR_DECLARATION);
    }

    private boolean atUnqualifiedConstructorInvocation() {
        return at(JavaKind.LESS) || ((at(JavaKind.THIS) || at(JavaKind.SUPER)) && peek(1) == JavaKind.LEFT_PAREN);
    }

    private boolean atConstructorInvocation() {
        if (atUnqualifiedConstructorInvocation()) {
            return true;
        }
        int token = position;
        while (kindAt(token) != JavaKind.SEMICOLON
                && kindAt(token) != JavaKind.LEFT_BRACE
                && kindAt(token) != JavaKind.RIGHT_BRACE) {
            if (kindAt(token) == JavaKind.SUPER && kindAt(token + 1) == JavaKind.LEFT_PAREN) {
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
            Doubt.unless(kindOf(object) != JavaKind.SUPER);
            field(JavaField.OBJECT, object);
            expect(JavaKind.DOT);
        }
        optionalTypeArguments();
        Doubt.unless(at(JavaKind.THIS) || at(JavaKind.SUPER));
        field(JavaField.CONSTRUCTOR, take());
        arguments();
        expect(JavaKind.SEMICOLON);
        return close(start, JavaKind.EXPLICIT_CONSTRUCTOR_INVOCATION);
    }

    @Override
    final int formalParameters() {
        int start = expect(JavaKind.LEFT_PAREN);
        if (!at(JavaKind.RIGHT_PAREN)) {
            do {
                formalParameter();
            } while (accept(JavaKind.COMMA));
        }
        expect(JavaKind.RIGHT_PAREN);
        return close(start, JavaKind.FORMAL_PARAMETERS);
    }

    private int formalParameter() {
        int start = mark();
        boolean firstAndBare = kindAt(position - 1) == JavaKind.LEFT_PAREN && !atModifier();
        optionalModifiers();
        int type = unannotatedType();
        // The grammar lacks the annotation in "String @Nullable ... a".
        if (at(JavaKind.AT) && kindAt(afterAnnotations(position)) == JavaKind.ELLIPSIS && followsLanguage()) {
            annotations();
        }
        if (accept(JavaKind.ELLIPSIS)) {
            int declarator = mark();
            variableName();
            close(declarator, JavaKind.VARIABLE_DECLARATOR);
            return close(start, JavaKind.SPREAD_PARAMETER);
        } else if (firstAndBare && accept(JavaKind.THIS)) {
            return close(start, JavaKind.RECEIVER_PARAMETER);
        }
        field(JavaField.TYPE, type);
        if (at(JavaKind.THIS) && kindAt(position - 1) == JavaKind.IDENTIFIER) {
            // After an annotation, tree-sitter-java takes a receiver for a parameter that is named "this".
            field(JavaField.NAME, takeAs(JavaKind.IDENTIFIER));
        } else {
            variableName();
        }
        return close(start, JavaKind.FORMAL_PARAMETER);
    }
}
