package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;

/** Declarations of variables, functions and classes, and TypeScript's of types, enums and namespaces. */
abstract class Declarations extends Expressions {
    Declarations(Language language) {
        super(language);
    }

    /** Whether a declaration starts at the current token. Most of the words that start one can also be names. */
    final boolean atDeclaration() {
        return switch (token) {
            case Kind.VAR, Kind.CONST, Kind.AT -> true;
            case Kind.LET -> atLetDeclaration();
            case Kind.FUNCTION -> isFunctionNamed(1);
            case Kind.ASYNC -> peekOnLine() == Kind.FUNCTION && isFunctionNamed(2);
            case Kind.CLASS_KEYWORD -> Kind.isName(peek());
            case Kind.USING -> !typed;
            case Kind.AWAIT -> !typed && peekOnLine() == Kind.USING;
            case Kind.ABSTRACT, Kind.ENUM, Kind.INTERFACE -> typed;
            case Kind.DECLARE, Kind.TYPE, Kind.NAMESPACE, Kind.MODULE_KEYWORD -> typed && precedesDeclaredName();
            default -> false;
        };
    }

    private boolean isFunctionNamed(int distance) {
        int next = peek(distance);
        return Kind.isName(next == Kind.STAR ? peek(distance + 1) : next);
    }

    private boolean precedesDeclaredName() {
        int next = peekOnLine();
        return Kind.isQuote(next) || (Kind.isWord(next) && !Kind.isOperatorWord(next));
    }

    /** The grammars also know {@code let} as a name, which a line end or an operator could follow. */
    private boolean atLetDeclaration() {
        int next = peekOnLine();
        Doubt.unless(next != Kind.END && !(typed && Kind.isOperatorWord(next)));
        return true;
    }

    /** Reads a declaration. The parameter says whether an expression could stand in its place. */
    final int declaration(boolean mayBeExpression) {
        return switch (token) {
            case Kind.VAR, Kind.LET, Kind.USING, Kind.AWAIT -> variables();
            case Kind.CONST -> typed && peek() == Kind.ENUM ? enumDeclaration() : variables();
            case Kind.FUNCTION, Kind.ASYNC -> functionDeclaration(mayBeExpression);
            case Kind.AT, Kind.ABSTRACT, Kind.CLASS_KEYWORD -> classDeclaration(mark(), mayBeExpression);
            case Kind.ENUM -> enumDeclaration();
            case Kind.INTERFACE -> interfaceDeclaration();
            case Kind.TYPE -> typeAlias();
            case Kind.DECLARE -> ambientDeclaration();
            default -> namespace(mayBeExpression);
        };
    }

    private int variables() {
        int start = mark();
        int kind = variableKeyword();
        return declarators(start, kind, binding());
    }

    /** Reads what starts a declaration of variables, and returns the declaration's kind. */
    final int variableKeyword() {
        if (accept(Kind.VAR)) {
            return Kind.VARIABLE_DECLARATION;
        } else if (at(Kind.AWAIT)) {
            field(Field.KIND, take());
        }
        int kind = at(Kind.USING) ? Kind.USING_DECLARATION : Kind.LEXICAL_DECLARATION;
        field(Field.KIND, take());
        return kind;
    }

    /** Reads the rest of a declaration of variables, whose first name or pattern has been read. */
    final int declarators(int start, int kind, int firstBinding) {
        boolean hasValue = restOfDeclarator(firstBinding);
        while (accept(Kind.COMMA)) {
            hasValue = restOfDeclarator(binding());
        }
        semicolon(hasValue);
        return close(start, kind);
    }

    /** Returns whether the variable has an initial value. */
    private boolean restOfDeclarator(int binding) {
        field(Field.NAME, binding);
        declineSemicolonBeforeValue();
        boolean isDefinite = typed && !onNewLine && accept(Kind.BANG);
        Doubt.unless(!isDefinite || (at(Kind.COLON) && kindOf(binding) == Kind.IDENTIFIER));
        optionalTypeAnnotation();
        boolean hasValue = !isDefinite && optionalInitializer();
        close(markOf(binding), Kind.VARIABLE_DECLARATOR);
        return hasValue;
    }

    private int functionDeclaration(boolean mayBeExpression) {
        int start = mark();
        boolean isGenerator = functionHead();
        if (typed && !isGenerator && !at(Kind.LEFT_BRACE)) {
            semicolon(false);
            return close(start, Kind.FUNCTION_SIGNATURE);
        }
        field(Field.BODY, block(mayBeExpression));
        return close(start, isGenerator ? Kind.GENERATOR_FUNCTION_DECLARATION : Kind.FUNCTION_DECLARATION);
    }

    /** Reads a class, some of whose decorators may have been read since the mark. */
    final int classDeclaration(int start, boolean mayBeExpression) {
        decorators();
        boolean isAbstract = typed && accept(Kind.ABSTRACT);
        Doubt.unless(Kind.isName(peek()) && peek() != Kind.IMPLEMENTS);
        classDefinition();
        if (isAbstract) {
            return close(start, Kind.ABSTRACT_CLASS_DECLARATION);
        }
        insertSemicolon(mayBeExpression);
        return close(start, Kind.CLASS_DECLARATION);
    }

    private int enumDeclaration() {
        int start = mark();
        accept(Kind.CONST);
        take();
        field(Field.NAME, name(Kind.IDENTIFIER));
        int body = expect(Kind.LEFT_BRACE);
        while (!accept(Kind.RIGHT_BRACE)) {
            int name = propertyName();
            field(Field.NAME, name);
            if (optionalInitializer()) {
                close(markOf(name), Kind.ENUM_ASSIGNMENT);
            }
            commaUnlessAt(Kind.RIGHT_BRACE);
        }
        field(Field.BODY, close(body, Kind.ENUM_BODY));
        return close(start, Kind.ENUM_DECLARATION);
    }

    private int interfaceDeclaration() {
        int start = take();
        field(Field.NAME, name(Kind.TYPE_IDENTIFIER));
        optionalTypeParameters();
        if (at(Kind.EXTENDS)) {
            int clause = take();
            do {
                field(Field.TYPE, typeReference());
            } while (accept(Kind.COMMA));
            close(clause, Kind.EXTENDS_TYPE_CLAUSE);
        }
        field(Field.BODY, typeMembers(Kind.INTERFACE_BODY));
        return close(start, Kind.INTERFACE_DECLARATION);
    }

    private int typeAlias() {
        int start = take();
        field(Field.NAME, name(Kind.TYPE_IDENTIFIER));
        optionalTypeParameters();
        expect(Kind.ASSIGN);
        field(Field.VALUE, type());
        semicolon(false);
        return close(start, Kind.TYPE_ALIAS_DECLARATION);
    }

    private int ambientDeclaration() {
        int start = take();
        if (accept(Kind.GLOBAL)) {
            block(false);
        } else {
            Doubt.unless(!at(Kind.DECLARE) && atDeclaration());
            declaration(false);
        }
        return close(start, Kind.AMBIENT_DECLARATION);
    }

    private int namespace(boolean mayBeExpression) {
        boolean isModule = at(Kind.MODULE_KEYWORD);
        int start = take();
        field(Field.NAME, Kind.isQuote(token) ? string() : dottedName(Kind.NESTED_IDENTIFIER));
        if (!isModule || !at(Kind.SEMICOLON)) {
            Doubt.unless(!onNewLine);
            field(Field.BODY, block(mayBeExpression && !isModule));
        }
        return close(start, isModule ? Kind.MODULE : Kind.INTERNAL_MODULE);
    }
}
