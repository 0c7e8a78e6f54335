package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;

/** Statements and blocks. */
abstract class Statements extends Declarations {
    /**
     * Whether the last statement might be read as an expression, or as a property if it has a label. tree-sitter prefers
     * an object to a block where the text could be either, as {@code {a: b}} could.
     */
    private boolean mayBeProperty;

    Statements(Language language) {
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
            case Kind.IDENTIFIER, Kind.THIS -> expressionOrLabeled();
            case Kind.LEFT_BRACE -> blockUnlessObject(false);
            case Kind.SEMICOLON -> wrapToken(Kind.EMPTY_STATEMENT);
            case Kind.IF -> ifStatement();
            case Kind.SWITCH -> switchStatement();
            case Kind.FOR -> forStatement();
            case Kind.WHILE -> headAndBody(Field.CONDITION, Kind.WHILE_STATEMENT);
            case Kind.WITH -> headAndBody(Field.OBJECT, Kind.WITH_STATEMENT);
            case Kind.DO -> doStatement();
            case Kind.TRY -> tryStatement();
            case Kind.RETURN -> returnStatement();
            case Kind.THROW -> throwStatement();
            case Kind.BREAK -> jump(Kind.BREAK_STATEMENT);
            case Kind.CONTINUE -> jump(Kind.CONTINUE_STATEMENT);
            case Kind.DEBUGGER -> debuggerStatement();
            case Kind.IMPORT_KEYWORD ->
                peek() == Kind.LEFT_PAREN || peek() == Kind.DOT ? expressionOrLabeled() : importStatement();
            case Kind.EXPORT -> exportStatement(mark());
            case Kind.AT -> decorated();
            default -> atDeclaration() ? declarationStatement() : expressionOrLabeled();
        };
        mayBeProperty = switch (kindOf(node)) {
            case Kind.STATEMENT_BLOCK, Kind.LABELED_STATEMENT -> mayBeProperty;
            case Kind.EXPRESSION_STATEMENT, Kind.LEXICAL_DECLARATION -> !endsInSemicolon(node);
            case Kind.FUNCTION_DECLARATION, Kind.GENERATOR_FUNCTION_DECLARATION, Kind.CLASS_DECLARATION -> true;
            // The grammar of TypeScript reserves no words, so even "{a: break}" is an object.
            default -> typed && !endsInSemicolon(node);
        };
        mayBeInTypeArguments = outerMayBeInTypeArguments;
        ascend();
        return node;
    }

    private boolean endsInSemicolon(int statement) {
        return kindOf(before(statement)) == Kind.SEMICOLON;
    }

    @Override
    final int block(boolean afterExpression) {
        int start = expect(Kind.LEFT_BRACE);
        while (!at(Kind.RIGHT_BRACE)) {
            statement();
        }
        return closeBlock(start, afterExpression);
    }

    @Override
    final int blockUnlessObject(boolean afterExpression) {
        int start = take();
        boolean isEmpty = at(Kind.RIGHT_BRACE);
        int rivals = atMethodLikeCall() ? 1 : 0;
        rivalReadings += rivals;
        boolean hasLabel = !isEmpty && kindOf(statement()) == Kind.LABELED_STATEMENT;
        rivalReadings -= rivals;
        boolean mayBeObject = isEmpty || mayBeProperty;
        for (int count = 1; !at(Kind.RIGHT_BRACE); count++) {
            // A call and a block on the next line could be a method, and a statement before them could be its modifier.
            Doubt.unless(!(count <= 2 && mayBeObject && at(Kind.LEFT_BRACE) && text[previousEnd - 1] == ')'));
            statement();
            mayBeObject &= mayBeProperty;
        }
        Doubt.unless(!hasLabel || !mayBeObject);
        mayBeProperty = mayBeObject;
        return closeBlock(start, afterExpression || isEmpty);
    }

    private boolean atMethodLikeCall() {
        int next = byteAt(afterBlanks(tokenEnd));
        return Kind.isName(token) && ("<?/".indexOf(next) >= 0 || (next == '(' && !Kind.isQuote(peek(2))));
    }

    /** In the grammars a block may end in an inserted semicolon, which takes the comments before it into the block. */
    private int closeBlock(int start, boolean afterExpression) {
        take();
        if (nextComment < commentsEnd) {
            insertSemicolon(afterExpression);
        }
        return close(start, Kind.STATEMENT_BLOCK);
    }

    private int expressionOrLabeled() {
        // After "{}" or a function, tree-sitter takes these for operators.
        Doubt.unless(!typed || !Kind.isOperatorWord(token));
        int start = mark();
        int expression = expressions();
        if (at(Kind.COLON) && kindOf(expression) == Kind.IDENTIFIER) {
            setKind(expression, Kind.STATEMENT_IDENTIFIER);
            field(Field.LABEL, expression);
            take();
            field(Field.BODY, statement());
            return close(start, Kind.LABELED_STATEMENT);
        }
        semicolon(true);
        return close(start, Kind.EXPRESSION_STATEMENT);
    }

    /** A namespace is also an expression in the grammar, and counts as one where a semicolon is inserted after it. */
    private int declarationStatement() {
        int node = declaration(true);
        if (kindOf(node) != Kind.INTERNAL_MODULE) {
            return node;
        } else if (insertSemicolon(true)) {
            return close(markOf(node), Kind.EXPRESSION_STATEMENT);
        }
        Doubt.unless(at(Kind.SEMICOLON));
        return node;
    }

    private int decorated() {
        int start = mark();
        decorators();
        return at(Kind.EXPORT) ? exportStatement(start) : classDeclaration(start, true);
    }

    private int parenthesized() {
        int start = expect(Kind.LEFT_PAREN);
        expressions();
        expect(Kind.RIGHT_PAREN);
        return close(start, Kind.PARENTHESIZED_EXPRESSION);
    }

    private int ifStatement() {
        int start = take();
        field(Field.CONDITION, parenthesized());
        field(Field.CONSEQUENCE, statement());
        if (at(Kind.ELSE)) {
            int clause = take();
            statement();
            field(Field.ALTERNATIVE, close(clause, Kind.ELSE_CLAUSE));
        }
        return close(start, Kind.IF_STATEMENT);
    }

    private int switchStatement() {
        int start = take();
        field(Field.VALUE, parenthesized());
        int body = expect(Kind.LEFT_BRACE);
        while (!accept(Kind.RIGHT_BRACE)) {
            switchClause();
        }
        field(Field.BODY, close(body, Kind.SWITCH_BODY));
        return close(start, Kind.SWITCH_STATEMENT);
    }

    private int switchClause() {
        boolean isCase = at(Kind.CASE);
        int start = expect(isCase ? Kind.CASE : Kind.DEFAULT);
        if (isCase) {
            field(Field.VALUE, expressions());
        }
        expect(Kind.COLON);
        while (!at(Kind.CASE) && !at(Kind.DEFAULT) && !at(Kind.RIGHT_BRACE)) {
            field(Field.BODY, statement());
        }
        return close(start, isCase ? Kind.SWITCH_CASE : Kind.SWITCH_DEFAULT);
    }

    private int forStatement() {
        int start = take();
        boolean awaits = accept(Kind.AWAIT);
        expect(Kind.LEFT_PAREN);
        // Here, and only here, tree-sitter reads "let [a]" as an element of a variable "let".
        Doubt.unless(!awaits || !at(Kind.LET) || peek() != Kind.LEFT_BRACKET);
        boolean iterates = forInitializer();
        if (iterates) {
            field(Field.OPERATOR, take());
            field(Field.RIGHT, expressions());
        } else {
            Doubt.unless(!awaits);
            forCondition();
            if (!at(Kind.RIGHT_PAREN)) {
                field(Field.INCREMENT, expressions());
            }
        }
        expect(Kind.RIGHT_PAREN);
        field(Field.BODY, statement());
        return close(start, iterates ? Kind.FOR_IN_STATEMENT : Kind.FOR_STATEMENT);
    }

    /** Reads the first part of a {@code for} statement's head, and returns whether {@code in} or {@code of} follows it. */
    private boolean forInitializer() {
        int start = mark();
        if (at(Kind.SEMICOLON)) {
            field(Field.INITIALIZER, wrapToken(Kind.EMPTY_STATEMENT));
            return false;
        } else if (at(Kind.VAR) || at(Kind.CONST) || (at(Kind.LET) && atDeclaration())) {
            int kind = variableKeyword();
            Doubt.unless(!at(Kind.OF));
            int binding = binding();
            if (atIteration()) {
                Doubt.unless(!onNewLine);
                field(Field.KIND, start);
                field(Field.LEFT, binding);
                return true;
            }
            field(Field.INITIALIZER, declarators(start, kind, binding));
            return false;
        }
        Doubt.unless(!at(Kind.USING) && !at(Kind.AWAIT));
        int head = forHeadExpressions();
        if (!atIteration()) {
            field(Field.INITIALIZER, head);
            expect(Kind.SEMICOLON);
            return false;
        }
        boolean destructures = kindOf(head) == Kind.OBJECT || kindOf(head) == Kind.ARRAY;
        Doubt.unless(destructures || isSimpleTarget(head) || kindOf(head) == Kind.PARENTHESIZED_EXPRESSION);
        field(Field.LEFT, destructures ? rereadAsPattern(start) : head);
        return true;
    }

    private boolean atIteration() {
        return at(Kind.IN) || at(Kind.OF);
    }

    /** The grammars give the field to the semicolon too. */
    private void forCondition() {
        if (at(Kind.SEMICOLON)) {
            field(Field.CONDITION, wrapToken(Kind.EMPTY_STATEMENT));
        } else {
            field(Field.CONDITION, expressions());
            field(Field.CONDITION, expect(Kind.SEMICOLON));
        }
    }

    private int headAndBody(int headField, int kind) {
        int start = take();
        field(headField, parenthesized());
        field(Field.BODY, statement());
        return close(start, kind);
    }

    private int doStatement() {
        int start = take();
        field(Field.BODY, statement());
        expect(Kind.WHILE);
        field(Field.CONDITION, parenthesized());
        if (!insertSemicolon(false)) {
            accept(Kind.SEMICOLON);
        }
        return close(start, Kind.DO_STATEMENT);
    }

    private int tryStatement() {
        int start = take();
        field(Field.BODY, block(false));
        if (at(Kind.CATCH)) {
            int clause = take();
            if (accept(Kind.LEFT_PAREN)) {
                field(Field.PARAMETER, binding());
                optionalTypeAnnotation();
                expect(Kind.RIGHT_PAREN);
            }
            field(Field.BODY, block(false));
            field(Field.HANDLER, close(clause, Kind.CATCH_CLAUSE));
        }
        if (at(Kind.FINALLY)) {
            int clause = take();
            field(Field.BODY, block(false));
            field(Field.FINALIZER, close(clause, Kind.FINALLY_CLAUSE));
        }
        return close(start, Kind.TRY_STATEMENT);
    }

    private int returnStatement() {
        int start = take();
        if (!insertSemicolon(false) && !accept(Kind.SEMICOLON)) {
            expressions();
            semicolon(true);
        }
        return close(start, Kind.RETURN_STATEMENT);
    }

    private int throwStatement() {
        int start = take();
        expressions();
        semicolon(true);
        return close(start, Kind.THROW_STATEMENT);
    }

    private int jump(int kind) {
        int start = take();
        if (!insertSemicolon(false) && !accept(Kind.SEMICOLON)) {
            field(Field.LABEL, name(Kind.STATEMENT_IDENTIFIER));
            semicolon(false);
        }
        return close(start, kind);
    }

    private int debuggerStatement() {
        int start = take();
        semicolon(false);
        return close(start, Kind.DEBUGGER_STATEMENT);
    }
}
