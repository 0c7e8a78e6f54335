package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;

/** Statements and blocks. */
abstract class JsStatements extends JsDeclarations {
    /**
     * Whether the last statement might be read as an expression, or as a property if it has a label. tree-sitter prefers
     * an object to a block where the text could be either, as {@code {a: b}} could.
     */
    private boolean mayBeProperty;

    JsStatements(Language language) {
        super(language);
    }

    abstract int importStatement();

    /** Reads a statement that starts with {@code export}, or with decorators that have been read since the mark. */
    abstract int exportStatement(int start);

    final int statement() {
        descend();
        boolean outerMayBeInTypeArguments = mayBeInTypeArguments;
        mayBeInTypeArguments = false;
        int node = switch (token) {
            case JsKind.IDENTIFIER, JsKind.THIS -> expressionOrLabeled();
            case JsKind.LEFT_BRACE -> blockUnlessObject(false);
            case JsKind.SEMICOLON -> wrapToken(JsKind.EMPTY_STATEMENT);
            case JsKind.IF -> ifStatement();
            case JsKind.SWITCH -> switchStatement();
            case JsKind.FOR -> forStatement();
            case JsKind.WHILE -> headAndBody(JsField.CONDITION, JsKind.WHILE_STATEMENT);
            case JsKind.WITH -> headAndBody(JsField.OBJECT, JsKind.WITH_STATEMENT);
            case JsKind.DO -> doStatement();
            case JsKind.TRY -> tryStatement();
            case JsKind.RETURN -> returnStatement();
            case JsKind.THROW -> throwStatement();
            case JsKind.BREAK -> jump(JsKind.BREAK_STATEMENT);
            case JsKind.CONTINUE -> jump(JsKind.CONTINUE_STATEMENT);
            case JsKind.DEBUGGER -> debuggerStatement();
            case JsKind.IMPORT_KEYWORD ->
                peek() == JsKind.LEFT_PAREN || peek() == JsKind.DOT ? expressionOrLabeled() : importStatement();
            case JsKind.EXPORT -> exportStatement(mark());
            case JsKind.AT -> decorated();
            default -> atDeclaration() ? declarationStatement() : expressionOrLabeled();
        };
        mayBeProperty = switch (kindOf(node)) {
            case JsKind.STATEMENT_BLOCK, JsKind.LABELED_STATEMENT -> mayBeProperty;
            case JsKind.EXPRESSION_STATEMENT, JsKind.LEXICAL_DECLARATION -> !endsInSemicolon(node);
            case JsKind.FUNCTION_DECLARATION, JsKind.GENERATOR_FUNCTION_DECLARATION, JsKind.CLASS_DECLARATION -> true;
            // The grammar of TypeScript reserves no words, so even "{a: break}" is an object.
            default -> typed && !endsInSemicolon(node);
        };
        mayBeInTypeArguments = outerMayBeInTypeArguments;
        ascend();
        return node;
    }

    private boolean endsInSemicolon(int statement) {
        return kindOf(before(statement)) == JsKind.SEMICOLON;
    }

    @Override
    final int block(boolean afterExpression) {
        int start = expect(JsKind.LEFT_BRACE);
        while (!at(JsKind.RIGHT_BRACE)) {
            statement();
        }
        return closeBlock(start, afterExpression);
    }

    @Override
    final int blockUnlessObject(boolean afterExpression) {
        int start = take();
        boolean isEmpty = at(JsKind.RIGHT_BRACE);
        int rivals = atMethodLikeCall() ? 1 : 0;
        rivalReadings += rivals;
        boolean hasLabel = !isEmpty && kindOf(statement()) == JsKind.LABELED_STATEMENT;
        rivalReadings -= rivals;
        boolean mayBeObject = isEmpty || mayBeProperty;
        for (int count = 1; !at(JsKind.RIGHT_BRACE); count++) {
            // A call and a block on the next line could be a method, and a statement before them could be its modifier.
            requireAgreement(!(count <= 2 && mayBeObject && at(JsKind.LEFT_BRACE) && text[previousEnd - 1] == ')'));
            statement();
            mayBeObject &= mayBeProperty;
        }
        requireAgreement(!hasLabel || !mayBeObject);
        mayBeProperty = mayBeObject;
        return closeBlock(start, afterExpression || isEmpty);
    }

    private boolean atMethodLikeCall() {
        int next = byteAt(afterBlanks(tokenEnd));
        return JsTokens.isName(token) && ("<?/".indexOf(next) >= 0 || (next == '(' && !JsTokens.isQuote(peek(2))));
    }

    /** In the grammars a block may end in an inserted semicolon, which takes the comments before it into the block. */
    private int closeBlock(int start, boolean afterExpression) {
        take();
        if (nextComment < commentsEnd) {
            insertSemicolon(afterExpression);
        }
        return close(start, JsKind.STATEMENT_BLOCK);
    }

    private int expressionOrLabeled() {
        // After "{}" or a function, tree-sitter takes these for operators.
        requireAgreement(!typed || !JsTokens.isOperatorWord(token));
        int start = mark();
        int expression = expressions();
        if (at(JsKind.COLON) && kindOf(expression) == JsKind.IDENTIFIER) {
            setKind(expression, JsKind.STATEMENT_IDENTIFIER);
            field(JsField.LABEL, expression);
            take();
            field(JsField.BODY, statement());
            return close(start, JsKind.LABELED_STATEMENT);
        }
        semicolon(true);
        return close(start, JsKind.EXPRESSION_STATEMENT);
    }

    /** A namespace is also an expression in the grammar, and counts as one where a semicolon is inserted after it. */
    private int declarationStatement() {
        int node = declaration(true);
        if (kindOf(node) != JsKind.INTERNAL_MODULE) {
            return node;
        } else if (insertSemicolon(true)) {
            return close(markOf(node), JsKind.EXPRESSION_STATEMENT);
        }
        requireAgreement(at(JsKind.SEMICOLON));
        return node;
    }

    private int decorated() {
        int start = mark();
        decorators();
        return at(JsKind.EXPORT) ? exportStatement(start) : classDeclaration(start, true);
    }

    private int parenthesized() {
        int start = expect(JsKind.LEFT_PAREN);
        expressions();
        expect(JsKind.RIGHT_PAREN);
        return close(start, JsKind.PARENTHESIZED_EXPRESSION);
    }

    private int ifStatement() {
        int start = take();
        field(JsField.CONDITION, parenthesized());
        field(JsField.CONSEQUENCE, statement());
        if (at(JsKind.ELSE)) {
            int clause = take();
            statement();
            field(JsField.ALTERNATIVE, close(clause, JsKind.ELSE_CLAUSE));
        }
        return close(start, JsKind.IF_STATEMENT);
    }

    private int switchStatement() {
        int start = take();
        field(JsField.VALUE, parenthesized());
        int body = expect(JsKind.LEFT_BRACE);
        while (!accept(JsKind.RIGHT_BRACE)) {
            switchClause();
        }
        field(JsField.BODY, close(body, JsKind.SWITCH_BODY));
        return close(start, JsKind.SWITCH_STATEMENT);
    }

    private int switchClause() {
        boolean isCase = at(JsKind.CASE);
        int start = expect(isCase ? JsKind.CASE : JsKind.DEFAULT);
        if (isCase) {
            field(JsField.VALUE, expressions());
        }
        expect(JsKind.COLON);
        while (!at(JsKind.CASE) && !at(JsKind.DEFAULT) && !at(JsKind.RIGHT_BRACE)) {
            field(JsField.BODY, statement());
        }
        return close(start, isCase ? JsKind.SWITCH_CASE : JsKind.SWITCH_DEFAULT);
    }

    private int forStatement() {
        int start = take();
        boolean awaits = accept(JsKind.AWAIT);
        expect(JsKind.LEFT_PAREN);
        // Here, and only here, tree-sitter reads "let [a]" as an element of a variable "let".
        requireAgreement(!awaits || !at(JsKind.LET) || peek() != JsKind.LEFT_BRACKET);
        boolean iterates = forInitializer();
        if (iterates) {
            field(JsField.OPERATOR, take());
            field(JsField.RIGHT, expressions());
        } else {
            Doubt.unless(!awaits);
            forCondition();
            if (!at(JsKind.RIGHT_PAREN)) {
                field(JsField.INCREMENT, expressions());
            }
        }
        expect(JsKind.RIGHT_PAREN);
        field(JsField.BODY, statement());
        return close(start, iterates ? JsKind.FOR_IN_STATEMENT : JsKind.FOR_STATEMENT);
    }

    /** Reads the first part of a {@code for} statement's head, and returns whether {@code in} or {@code of} follows it. */
    private boolean forInitializer() {
        int start = mark();
        if (at(JsKind.SEMICOLON)) {
            field(JsField.INITIALIZER, wrapToken(JsKind.EMPTY_STATEMENT));
            return false;
        } else if (at(JsKind.VAR) || at(JsKind.CONST) || (at(JsKind.LET) && atDeclaration()) || atUsingInForHead()) {
            int kind = variableKeyword();
            requireAgreement(!at(JsKind.OF));
            int binding = binding();
            if (atIteration()) {
                requireAgreement(!onNewLine);
                field(JsField.KIND, start);
                field(JsField.LEFT, binding);
                return true;
            }
            field(JsField.INITIALIZER, declarators(start, kind, binding));
            return false;
        }
        requireAgreement(!at(JsKind.USING) && !at(JsKind.AWAIT));
        int head = forHeadExpressions();
        if (!atIteration()) {
            field(JsField.INITIALIZER, head);
            expect(JsKind.SEMICOLON);
            return false;
        }
        boolean destructures = kindOf(head) == JsKind.OBJECT || kindOf(head) == JsKind.ARRAY;
        Doubt.unless(destructures || isSimpleTarget(head) || kindOf(head) == JsKind.PARENTHESIZED_EXPRESSION);
        field(JsField.LEFT, destructures ? rereadAsPattern(start) : head);
        return true;
    }

    private boolean atUsingInForHead() {
        return (at(JsKind.AWAIT) ? peek() == JsKind.USING && peek(2) == JsKind.IDENTIFIER : atUsingDeclaration())
                && followsLanguage();
    }

    private boolean atIteration() {
        return at(JsKind.IN) || at(JsKind.OF);
    }

    /** The grammars give the field to the semicolon too. */
    private void forCondition() {
        if (at(JsKind.SEMICOLON)) {
            field(JsField.CONDITION, wrapToken(JsKind.EMPTY_STATEMENT));
        } else {
            field(JsField.CONDITION, expressions());
            field(JsField.CONDITION, expect(JsKind.SEMICOLON));
        }
    }

    private int headAndBody(int headField, int kind) {
        int start = take();
        field(headField, parenthesized());
        field(JsField.BODY, statement());
        return close(start, kind);
    }

    private int doStatement() {
        int start = take();
        field(JsField.BODY, statement());
        expect(JsKind.WHILE);
        field(JsField.CONDITION, parenthesized());
        if (!insertSemicolon(false)) {
            accept(JsKind.SEMICOLON);
        }
        return close(start, JsKind.DO_STATEMENT);
    }

    private int tryStatement() {
        int start = take();
        field(JsField.BODY, block(false));
        if (at(JsKind.CATCH)) {
            int clause = take();
            if (accept(JsKind.LEFT_PAREN)) {
                field(JsField.PARAMETER, binding());
                optionalTypeAnnotation();
                expect(JsKind.RIGHT_PAREN);
            }
            field(JsField.BODY, block(false));
            field(JsField.HANDLER, close(clause, JsKind.CATCH_CLAUSE));
        }
        if (at(JsKind.FINALLY)) {
            int clause = take();
            field(JsField.BODY, block(false));
            field(JsField.FINALIZER, close(clause, JsKind.FINALLY_CLAUSE));
        }
        return close(start, JsKind.TRY_STATEMENT);
    }

    private int returnStatement() {
        int start = take();
        if (!acceptEndOfJump()) {
            expressions();
            semicolon(true);
        }
        return close(start, JsKind.RETURN_STATEMENT);
    }

    /** In the language, nothing on the next line belongs to a {@code return}, {@code break} or {@code continue}. */
    private boolean acceptEndOfJump() {
        return insertSemicolon(false) || accept(JsKind.SEMICOLON) || (onNewLine && followsLanguage());
    }

    private int throwStatement() {
        int start = take();
        expressions();
        semicolon(true);
        return close(start, JsKind.THROW_STATEMENT);
    }

    private int jump(int kind) {
        int start = take();
        if (!acceptEndOfJump()) {
            field(JsField.LABEL, name(JsKind.STATEMENT_IDENTIFIER));
            semicolon(false);
        }
        return close(start, kind);
    }

    private int debuggerStatement() {
        int start = take();
        semicolon(false);
        return close(start, JsKind.DEBUGGER_STATEMENT);
    }
}
