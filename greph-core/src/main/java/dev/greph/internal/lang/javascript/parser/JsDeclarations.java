package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;

/** Declarations of variables, functions and classes, and TypeScript's of types, enums and namespaces. */
abstract class JsDeclarations extends JsExpressions {
    JsDeclarations(Language language) {
        super(language);
    }

    /** Whether a declaration starts at the current token. Most of the words that start one can also be names. */
    final boolean atDeclaration() {
        return switch (token) {
            case JsKind.VAR, JsKind.CONST, JsKind.AT -> true;
            case JsKind.LET -> atLetDeclaration();
            case JsKind.FUNCTION -> isFunctionNamed(1);
            case JsKind.ASYNC -> peekOnLine() == JsKind.FUNCTION && isFunctionNamed(2);
            case JsKind.CLASS_KEYWORD -> JsTokens.isName(peek());
            case JsKind.USING -> !typed && atUsingDeclaration();
            case JsKind.AWAIT -> !typed && peekOnLine() == JsKind.USING;
            case JsKind.ENUM, JsKind.INTERFACE -> typed;
            case JsKind.ABSTRACT -> typed && (peekOnLine() == JsKind.CLASS_KEYWORD || !followsLanguage());
            // The grammar knows "global {}" only after "declare", which a declared module leaves out.
            case JsKind.GLOBAL -> typed && peekOnLine() == JsKind.LEFT_BRACE && followsLanguage();
            case JsKind.DECLARE, JsKind.TYPE, JsKind.NAMESPACE, JsKind.MODULE_KEYWORD ->
                typed && precedesDeclaredName();
            default -> false;
        };
    }

    private boolean isFunctionNamed(int distance) {
        int next = peek(distance);
        return JsTokens.isName(next == JsKind.STAR ? peek(distance + 1) : next);
    }

    private boolean precedesDeclaredName() {
        int next = peekOnLine();
        return JsTokens.isQuote(next) || (JsTokens.isWord(next) && !JsTokens.isOperatorWord(next));
    }

    /** The grammars also know {@code let} as a name, which a line end or an operator could follow. */
    private boolean atLetDeclaration() {
        int next = peekOnLine();
        requireAgreement(next != JsKind.END && !(typed && JsTokens.isOperatorWord(next)));
        return true;
    }

    /** Reads a declaration. The parameter says whether an expression could stand in its place. */
    final int declaration(boolean mayBeExpression) {
        return switch (token) {
            case JsKind.VAR, JsKind.LET, JsKind.USING, JsKind.AWAIT -> variables();
            case JsKind.CONST -> typed && peek() == JsKind.ENUM ? enumDeclaration() : variables();
            case JsKind.FUNCTION, JsKind.ASYNC -> functionDeclaration(mayBeExpression);
            case JsKind.AT, JsKind.ABSTRACT, JsKind.CLASS_KEYWORD -> classDeclaration(mark(), mayBeExpression);
            case JsKind.ENUM -> enumDeclaration();
            case JsKind.INTERFACE -> interfaceDeclaration();
            case JsKind.TYPE -> typeAlias();
            case JsKind.DECLARE, JsKind.GLOBAL -> ambientDeclaration();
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
        if (accept(JsKind.VAR)) {
            return JsKind.VARIABLE_DECLARATION;
        } else if (at(JsKind.AWAIT)) {
            field(JsField.KIND, take());
        }
        int kind = at(JsKind.USING) && !typed ? JsKind.USING_DECLARATION : JsKind.LEXICAL_DECLARATION;
        field(JsField.KIND, take());
        return kind;
    }

    /** Reads the rest of a declaration of variables, whose first name or pattern has been read. */
    final int declarators(int start, int kind, int firstBinding) {
        boolean hasValue = restOfDeclarator(firstBinding);
        while (accept(JsKind.COMMA)) {
            hasValue = restOfDeclarator(binding());
        }
        semicolon(hasValue);
        return close(start, kind);
    }

    /** Returns whether the variable has an initial value. */
    private boolean restOfDeclarator(int binding) {
        field(JsField.NAME, binding);
        declineSemicolonBeforeValue();
        boolean isDefinite = typed && !onNewLine && accept(JsKind.BANG);
        Doubt.unless(!isDefinite || (at(JsKind.COLON) && kindOf(binding) == JsKind.IDENTIFIER));
        optionalTypeAnnotation();
        boolean hasValue = !isDefinite && optionalInitializer();
        close(markOf(binding), JsKind.VARIABLE_DECLARATOR);
        return hasValue;
    }

    private int functionDeclaration(boolean mayBeExpression) {
        int start = mark();
        boolean isGenerator = functionHead();
        if (typed && !isGenerator && !at(JsKind.LEFT_BRACE)) {
            semicolon(false);
            return close(start, JsKind.FUNCTION_SIGNATURE);
        }
        field(JsField.BODY, block(mayBeExpression));
        return close(start, isGenerator ? JsKind.GENERATOR_FUNCTION_DECLARATION : JsKind.FUNCTION_DECLARATION);
    }

    /** Reads a class, some of whose decorators may have been read since the mark. */
    final int classDeclaration(int start, boolean mayBeExpression) {
        decorators();
        boolean isAbstract = typed && accept(JsKind.ABSTRACT);
        Doubt.unless(JsTokens.isName(peek()) && peek() != JsKind.IMPLEMENTS);
        classDefinition();
        if (isAbstract) {
            return close(start, JsKind.ABSTRACT_CLASS_DECLARATION);
        }
        insertSemicolon(mayBeExpression);
        return close(start, JsKind.CLASS_DECLARATION);
    }

    private int enumDeclaration() {
        int start = mark();
        accept(JsKind.CONST);
        take();
        field(JsField.NAME, name(JsKind.IDENTIFIER));
        int body = expect(JsKind.LEFT_BRACE);
        while (!accept(JsKind.RIGHT_BRACE)) {
            int name = propertyName();
            field(JsField.NAME, name);
            if (optionalInitializer()) {
                close(markOf(name), JsKind.ENUM_ASSIGNMENT);
            }
            commaUnlessAt(JsKind.RIGHT_BRACE);
        }
        field(JsField.BODY, close(body, JsKind.ENUM_BODY));
        return close(start, JsKind.ENUM_DECLARATION);
    }

    private int interfaceDeclaration() {
        int start = take();
        field(JsField.NAME, name(JsKind.TYPE_IDENTIFIER));
        optionalTypeParameters();
        if (at(JsKind.EXTENDS)) {
            int clause = take();
            do {
                field(JsField.TYPE, typeReference());
            } while (accept(JsKind.COMMA));
            close(clause, JsKind.EXTENDS_TYPE_CLAUSE);
        }
        field(JsField.BODY, typeMembers(JsKind.INTERFACE_BODY));
        return close(start, JsKind.INTERFACE_DECLARATION);
    }

    private int typeAlias() {
        int start = take();
        field(JsField.NAME, name(JsKind.TYPE_IDENTIFIER));
        optionalTypeParameters();
        expect(JsKind.ASSIGN);
        field(JsField.VALUE, type());
        semicolon(false);
        return close(start, JsKind.TYPE_ALIAS_DECLARATION);
    }

    private int ambientDeclaration() {
        int start = mark();
        accept(JsKind.DECLARE);
        if (accept(JsKind.GLOBAL)) {
            block(false);
        } else {
            Doubt.unless(!at(JsKind.DECLARE) && atDeclaration());
            declaration(false);
        }
        return close(start, JsKind.AMBIENT_DECLARATION);
    }

    private int namespace(boolean mayBeExpression) {
        boolean isModule = at(JsKind.MODULE_KEYWORD);
        int start = take();
        field(JsField.NAME, JsTokens.isQuote(token) ? string() : dottedName(JsKind.NESTED_IDENTIFIER));
        requireAgreement(!onNewLine || (isModule && at(JsKind.SEMICOLON)));
        if (!isModule || at(JsKind.LEFT_BRACE) || !(at(JsKind.SEMICOLON) || onNewLine)) {
            field(JsField.BODY, block(mayBeExpression && !isModule));
        }
        return close(start, isModule ? JsKind.MODULE : JsKind.INTERNAL_MODULE);
    }
}
