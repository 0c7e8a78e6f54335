package dev.greph.internal.lang.java.parser;

import dev.greph.internal.code.parser.Doubt;

/** Blocks, statements and variables (JLS 14). */
abstract class Statements extends Expressions {
    abstract boolean atTypeDeclaration();

    /** Reads the declaration of a class or interface, whose modifiers have been read since a mark. */
    abstract int typeDeclaration(int start);

    @Override
    final int block() {
        int start = expect(Kind.LEFT_BRACE);
        restOfBlock();
        return close(start, Kind.BLOCK);
    }

    final void restOfBlock() {
        while (!accept(Kind.RIGHT_BRACE)) {
            statement();
        }
    }

    final int statement() {
        descend();
        int node = switch (peek()) {
            case Kind.LEFT_BRACE -> block();
            case Kind.SEMICOLON -> take();
            case Kind.IF -> ifStatement();
            case Kind.WHILE -> whileStatement();
            case Kind.DO -> doStatement();
            case Kind.FOR -> forStatement();
            case Kind.SWITCH -> switchStatement();
            case Kind.TRY -> tryStatement();
            case Kind.SYNCHRONIZED -> synchronizedStatement();
            case Kind.ASSERT -> assertStatement();
            case Kind.RETURN -> returnStatement();
            case Kind.THROW -> throwStatement();
            case Kind.YIELD -> yieldStatement();
            case Kind.BREAK -> jump(Kind.BREAK_STATEMENT);
            case Kind.CONTINUE -> jump(Kind.CONTINUE_STATEMENT);
            default -> statementWithoutKeyword();
        };
        ascend();
        return node;
    }

    private int statementWithoutKeyword() {
        if (at(Kind.IDENTIFIER) && peek(1) == Kind.COLON) {
            return labeledStatement();
        } else if (!atVariable() && !atTypeDeclaration()) {
            return expressionStatement();
        }
        int start = mark();
        optionalModifiers();
        if (atTypeDeclaration()) {
            return typeDeclaration(start);
        }
        field(Field.TYPE, unannotatedType());
        return declarators(start, Kind.LOCAL_VARIABLE_DECLARATION);
    }

    /** Whether a modifier is next, or a type and a name. */
    final boolean atVariable() {
        return atModifier() || atTypeAndName();
    }

    private int endStatement(int start, int kind) {
        expect(Kind.SEMICOLON);
        return close(start, kind);
    }

    private int expressionStatement() {
        int start = mark();
        int value = expression();
        // If the semicolon is missing, tree-sitter-java reliably recovers a call, but not other expressions.
        boolean isCall = kindOf(value) == Kind.METHOD_INVOCATION || kindOf(value) == Kind.OBJECT_CREATION_EXPRESSION;
        if (isCall && kindAt(position - 1) == Kind.RIGHT_PAREN && isWholePattern(start)) {
            return value;
        }
        return endStatement(start, Kind.EXPRESSION_STATEMENT);
    }

    private int labeledStatement() {
        int start = take();
        take();
        statement();
        return close(start, Kind.LABELED_STATEMENT);
    }

    /** Reads the variables that follow a type, and the semicolon. */
    final int declarators(int start, int kind) {
        do {
            int declarator = mark();
            variableName();
            if (accept(Kind.ASSIGN)) {
                field(Field.VALUE, variableInitializer());
            }
            field(Field.DECLARATOR, close(declarator, Kind.VARIABLE_DECLARATOR));
        } while (accept(Kind.COMMA));
        return endStatement(start, kind);
    }

    final void variableName() {
        field(Field.NAME, at(Kind.UNDERSCORE_PATTERN) ? take() : identifier());
        optionalDimensions();
    }

    private int ifStatement() {
        int start = take();
        field(Field.CONDITION, parenthesized());
        field(Field.CONSEQUENCE, statement());
        if (accept(Kind.ELSE)) {
            field(Field.ALTERNATIVE, statement());
        }
        return close(start, Kind.IF_STATEMENT);
    }

    private int whileStatement() {
        int start = take();
        field(Field.CONDITION, parenthesized());
        field(Field.BODY, statement());
        return close(start, Kind.WHILE_STATEMENT);
    }

    private int doStatement() {
        int start = take();
        field(Field.BODY, statement());
        expect(Kind.WHILE);
        field(Field.CONDITION, parenthesized());
        return endStatement(start, Kind.DO_STATEMENT);
    }

    private int forStatement() {
        int start = take();
        expect(Kind.LEFT_PAREN);
        if (atVariable()) {
            int variable = mark();
            optionalModifiers();
            field(Field.TYPE, unannotatedType());
            Doubt.unless(!at(Kind.WHEN));
            if (isName(peek()) && kindAt(afterDimensions(position + 1)) == Kind.COLON) {
                return restOfEnhancedFor(start);
            }
            field(Field.INIT, declarators(variable, Kind.LOCAL_VARIABLE_DECLARATION));
        } else {
            expressionsUpTo(Kind.SEMICOLON, Field.INIT);
        }
        if (!at(Kind.SEMICOLON)) {
            field(Field.CONDITION, expression());
        }
        expect(Kind.SEMICOLON);
        expressionsUpTo(Kind.RIGHT_PAREN, Field.UPDATE);
        field(Field.BODY, statement());
        return close(start, Kind.FOR_STATEMENT);
    }

    private void expressionsUpTo(int terminator, int field) {
        if (!at(terminator)) {
            do {
                field(field, expression());
            } while (accept(Kind.COMMA));
        }
        expect(terminator);
    }

    private int restOfEnhancedFor(int start) {
        variableName();
        expect(Kind.COLON);
        field(Field.VALUE, expression());
        expect(Kind.RIGHT_PAREN);
        field(Field.BODY, statement());
        return close(start, Kind.ENHANCED_FOR_STATEMENT);
    }

    /** tree-sitter-java has one kind for both sorts of switch, so an operator or a semicolon could belong to it. */
    private int switchStatement() {
        int node = switchExpression();
        Doubt.unless(!at(Kind.SEMICOLON) && !mayBeOperator(position));
        return node;
    }

    @Override
    final int switchExpression() {
        int start = take();
        field(Field.CONDITION, parenthesized());
        field(Field.BODY, switchBlock());
        return close(start, Kind.SWITCH_EXPRESSION);
    }

    private int switchBlock() {
        int start = expect(Kind.LEFT_BRACE);
        int separator = Kind.END;
        while (!accept(Kind.RIGHT_BRACE)) {
            int entry = mark();
            switchLabel();
            separator = separator == Kind.END ? peek() : separator;
            expect(separator);
            if (separator == Kind.ARROW) {
                restOfSwitchRule(entry);
            } else {
                Doubt.unless(separator == Kind.COLON);
                restOfSwitchGroup(entry);
            }
        }
        return close(start, Kind.SWITCH_BLOCK);
    }

    private int switchLabel() {
        int start = mark();
        if (!accept(Kind.DEFAULT)) {
            expect(Kind.CASE);
            int outerArrow = labelArrow;
            labelArrow = nextOutsideBrackets(position, Kind.ARROW, Kind.COLON);
            caseItems();
            if (at(Kind.WHEN)) {
                int guard = take();
                expression();
                close(guard, Kind.GUARD);
            }
            labelArrow = outerArrow;
        }
        return close(start, Kind.SWITCH_LABEL);
    }

    private int nextOutsideBrackets(int from, int kind, int otherKind) {
        int token = from;
        while (kindAt(token) != kind && kindAt(token) != otherKind) {
            token = afterBrackets(token);
        }
        return token;
    }

    private void caseItems() {
        if (atPattern()) {
            pattern();
            return;
        }
        do {
            if (at(Kind.DEFAULT)) {
                // In "case null, default", tree-sitter-java takes the keyword for a variable.
                takeAs(Kind.IDENTIFIER);
            } else {
                expression();
            }
        } while (accept(Kind.COMMA));
    }

    private int restOfSwitchRule(int start) {
        if (at(Kind.LEFT_BRACE)) {
            block();
        } else {
            // tree-sitter-java reads "case A -> b -> c" as a label that is a lambda. Only "() ->" cannot end one.
            int first = at(Kind.LEFT_PAREN) && peek(1) == Kind.RIGHT_PAREN ? position + 3 : position;
            Doubt.unless(kindAt(nextOutsideBrackets(first, Kind.ARROW, Kind.SEMICOLON)) == Kind.SEMICOLON);
            if (at(Kind.THROW)) {
                throwStatement();
            } else {
                expressionStatement();
            }
        }
        return close(start, Kind.SWITCH_RULE);
    }

    /** tree-sitter-java gives each label a group of its own. */
    private int restOfSwitchGroup(int start) {
        while (!at(Kind.CASE) && !at(Kind.DEFAULT) && !at(Kind.RIGHT_BRACE)) {
            statement();
        }
        return close(start, Kind.SWITCH_BLOCK_STATEMENT_GROUP);
    }

    private int tryStatement() {
        int start = take();
        boolean hasResources = at(Kind.LEFT_PAREN);
        if (hasResources) {
            field(Field.RESOURCES, resources());
        }
        field(Field.BODY, block());
        Doubt.unless(hasResources || at(Kind.CATCH) || at(Kind.FINALLY));
        while (at(Kind.CATCH)) {
            catchClause();
        }
        if (at(Kind.FINALLY)) {
            int clause = take();
            block();
            close(clause, Kind.FINALLY_CLAUSE);
        }
        return close(start, hasResources ? Kind.TRY_WITH_RESOURCES_STATEMENT : Kind.TRY_STATEMENT);
    }

    private int resources() {
        int start = take();
        do {
            resource();
        } while (accept(Kind.SEMICOLON) && !at(Kind.RIGHT_PAREN));
        expect(Kind.RIGHT_PAREN);
        return close(start, Kind.RESOURCE_SPECIFICATION);
    }

    private int resource() {
        int start = mark();
        if (atVariable()) {
            optionalModifiers();
            field(Field.TYPE, unannotatedType());
            variableName();
            expect(Kind.ASSIGN);
            field(Field.VALUE, expression());
        } else {
            Doubt.unless(at(Kind.IDENTIFIER) || at(Kind.THIS));
            int kind = kindOf(primary());
            Doubt.unless(kind == Kind.IDENTIFIER || kind == Kind.FIELD_ACCESS);
        }
        return close(start, Kind.RESOURCE);
    }

    private int catchClause() {
        int start = take();
        expect(Kind.LEFT_PAREN);
        int parameter = mark();
        optionalModifiers();
        int types = mark();
        do {
            unannotatedType();
        } while (accept(Kind.BAR));
        close(types, Kind.CATCH_TYPE);
        variableName();
        close(parameter, Kind.CATCH_FORMAL_PARAMETER);
        expect(Kind.RIGHT_PAREN);
        field(Field.BODY, block());
        return close(start, Kind.CATCH_CLAUSE);
    }

    private int synchronizedStatement() {
        int start = take();
        parenthesized();
        field(Field.BODY, block());
        return close(start, Kind.SYNCHRONIZED_STATEMENT);
    }

    private int assertStatement() {
        int start = take();
        expression();
        if (accept(Kind.COLON)) {
            expression();
        }
        return endStatement(start, Kind.ASSERT_STATEMENT);
    }

    private int returnStatement() {
        int start = take();
        if (!at(Kind.SEMICOLON)) {
            expression();
        }
        return endStatement(start, Kind.RETURN_STATEMENT);
    }

    private int throwStatement() {
        int start = take();
        expression();
        return endStatement(start, Kind.THROW_STATEMENT);
    }

    private int yieldStatement() {
        if (peek(1) == Kind.ASSIGN || peek(1) == Kind.DOT) {
            return expressionStatement();
        }
        int start = take();
        // tree-sitter-java may take the keyword for a variable or a method, wherever that makes sense too.
        Doubt.unless(
                at(Kind.LEFT_PAREN) ? atCast() && !mayBeOperator(afterBrackets(position)) : !mayBeOperator(position));
        expression();
        return endStatement(start, Kind.YIELD_STATEMENT);
    }

    private int jump(int kind) {
        int start = take();
        if (!at(Kind.SEMICOLON)) {
            identifier();
        }
        return endStatement(start, kind);
    }
}
