package dev.greph.internal.lang.java.parser;

import dev.greph.internal.code.parser.Doubt;

/** Blocks, statements and variables (JLS 14). */
abstract class JavaStatements extends JavaExpressions {
    /** How many switch blocks are being read. Outside them, {@code yield(a)} is a call in code from before Java 14. */
    int openSwitches;

    abstract boolean atTypeDeclaration();

    /** Reads the declaration of a class or interface, whose modifiers have been read since a mark. */
    abstract int typeDeclaration(int start);

    @Override
    final int block() {
        int start = expect(JavaKind.LEFT_BRACE);
        while (!accept(JavaKind.RIGHT_BRACE)) {
            statement();
        }
        return close(start, JavaKind.BLOCK);
    }

    final int statement() {
        descend();
        int node = switch (peek()) {
            case JavaKind.LEFT_BRACE -> block();
            case JavaKind.SEMICOLON -> take();
            case JavaKind.IF -> ifStatement();
            case JavaKind.WHILE -> whileStatement();
            case JavaKind.DO -> doStatement();
            case JavaKind.FOR -> forStatement();
            case JavaKind.SWITCH -> switchStatement();
            case JavaKind.TRY -> tryStatement();
            case JavaKind.SYNCHRONIZED -> synchronizedStatement();
            case JavaKind.ASSERT -> assertStatement();
            case JavaKind.RETURN -> returnStatement();
            case JavaKind.THROW -> throwStatement();
            case JavaKind.YIELD -> yieldStatement();
            case JavaKind.BREAK -> jump(JavaKind.BREAK_STATEMENT);
            case JavaKind.CONTINUE -> jump(JavaKind.CONTINUE_STATEMENT);
            default -> statementWithoutKeyword();
        };
        ascend();
        return node;
    }

    private int statementWithoutKeyword() {
        if (at(JavaKind.IDENTIFIER) && peek(1) == JavaKind.COLON) {
            return labeledStatement();
        } else if (!atVariable() && !atTypeDeclaration()) {
            return expressionStatement();
        }
        int start = mark();
        optionalModifiers();
        if (atTypeDeclaration()) {
            return typeDeclaration(start);
        }
        field(JavaField.TYPE, unannotatedType());
        return declarators(start, JavaKind.LOCAL_VARIABLE_DECLARATION);
    }

    /** Whether a modifier is next, or a type and a name. */
    final boolean atVariable() {
        return atModifier() || atTypeAndName();
    }

    private int endStatement(int start, int kind) {
        expect(JavaKind.SEMICOLON);
        return close(start, kind);
    }

    private int expressionStatement() {
        int start = mark();
        int value = expression();
        // If the semicolon is missing, tree-sitter-java reliably recovers a call, but not other expressions.
        boolean isCall =
                kindOf(value) == JavaKind.METHOD_INVOCATION || kindOf(value) == JavaKind.OBJECT_CREATION_EXPRESSION;
        if (isCall && kindAt(position - 1) == JavaKind.RIGHT_PAREN && isWholePattern(start)) {
            return value;
        }
        return endStatement(start, JavaKind.EXPRESSION_STATEMENT);
    }

    private int labeledStatement() {
        int start = take();
        take();
        statement();
        return close(start, JavaKind.LABELED_STATEMENT);
    }

    /** Reads the variables that follow a type, and the semicolon. */
    final int declarators(int start, int kind) {
        do {
            int declarator = mark();
            variableName();
            if (accept(JavaKind.ASSIGN)) {
                field(JavaField.VALUE, variableInitializer());
            }
            field(JavaField.DECLARATOR, close(declarator, JavaKind.VARIABLE_DECLARATOR));
        } while (accept(JavaKind.COMMA));
        return endStatement(start, kind);
    }

    final void variableName() {
        field(JavaField.NAME, at(JavaKind.UNDERSCORE_PATTERN) ? take() : identifier());
        optionalDimensions();
    }

    private int ifStatement() {
        int start = take();
        field(JavaField.CONDITION, parenthesized());
        field(JavaField.CONSEQUENCE, statement());
        if (accept(JavaKind.ELSE)) {
            field(JavaField.ALTERNATIVE, statement());
        }
        return close(start, JavaKind.IF_STATEMENT);
    }

    private int whileStatement() {
        int start = take();
        field(JavaField.CONDITION, parenthesized());
        field(JavaField.BODY, statement());
        return close(start, JavaKind.WHILE_STATEMENT);
    }

    private int doStatement() {
        int start = take();
        field(JavaField.BODY, statement());
        expect(JavaKind.WHILE);
        field(JavaField.CONDITION, parenthesized());
        return endStatement(start, JavaKind.DO_STATEMENT);
    }

    private int forStatement() {
        int start = take();
        expect(JavaKind.LEFT_PAREN);
        if (atVariable()) {
            int variable = mark();
            optionalModifiers();
            field(JavaField.TYPE, unannotatedType());
            requireAgreement(!at(JavaKind.WHEN));
            if (isName(peek()) && kindAt(afterDimensions(position + 1)) == JavaKind.COLON) {
                return restOfEnhancedFor(start);
            }
            field(JavaField.INIT, declarators(variable, JavaKind.LOCAL_VARIABLE_DECLARATION));
        } else {
            expressionsUpTo(JavaKind.SEMICOLON, JavaField.INIT);
        }
        if (!at(JavaKind.SEMICOLON)) {
            field(JavaField.CONDITION, expression());
        }
        expect(JavaKind.SEMICOLON);
        expressionsUpTo(JavaKind.RIGHT_PAREN, JavaField.UPDATE);
        field(JavaField.BODY, statement());
        return close(start, JavaKind.FOR_STATEMENT);
    }

    private void expressionsUpTo(int terminator, int field) {
        if (!at(terminator)) {
            do {
                field(field, expression());
            } while (accept(JavaKind.COMMA));
        }
        expect(terminator);
    }

    private int restOfEnhancedFor(int start) {
        variableName();
        expect(JavaKind.COLON);
        field(JavaField.VALUE, expression());
        expect(JavaKind.RIGHT_PAREN);
        field(JavaField.BODY, statement());
        return close(start, JavaKind.ENHANCED_FOR_STATEMENT);
    }

    /** tree-sitter-java has one kind for both sorts of switch, so an operator or a semicolon could belong to it. */
    private int switchStatement() {
        int node = switchExpression();
        requireAgreement(!at(JavaKind.SEMICOLON));
        Doubt.unless(!mayBeOperator(position));
        return node;
    }

    @Override
    final int switchExpression() {
        int start = take();
        field(JavaField.CONDITION, parenthesized());
        openSwitches++;
        field(JavaField.BODY, switchBlock());
        openSwitches--;
        return close(start, JavaKind.SWITCH_EXPRESSION);
    }

    private int switchBlock() {
        int start = expect(JavaKind.LEFT_BRACE);
        int separator = JavaKind.END;
        while (!accept(JavaKind.RIGHT_BRACE)) {
            int entry = mark();
            switchLabel();
            separator = separator == JavaKind.END ? peek() : separator;
            expect(separator);
            if (separator == JavaKind.ARROW) {
                restOfSwitchRule(entry);
            } else {
                Doubt.unless(separator == JavaKind.COLON);
                restOfSwitchGroup(entry);
            }
        }
        return close(start, JavaKind.SWITCH_BLOCK);
    }

    private int switchLabel() {
        int start = mark();
        if (!accept(JavaKind.DEFAULT)) {
            expect(JavaKind.CASE);
            int outerArrow = labelArrow;
            labelArrow = nextOutsideBrackets(position, JavaKind.ARROW, JavaKind.COLON);
            caseItems();
            if (at(JavaKind.WHEN)) {
                int guard = take();
                expression();
                close(guard, JavaKind.GUARD);
            }
            labelArrow = outerArrow;
        }
        return close(start, JavaKind.SWITCH_LABEL);
    }

    private void caseItems() {
        if (atPattern()) {
            pattern();
            // The grammar lacks "case A _, B _".
            while (at(JavaKind.COMMA) && followsLanguage()) {
                take();
                pattern();
            }
            return;
        }
        do {
            if (at(JavaKind.DEFAULT)) {
                // In "case null, default", tree-sitter-java takes the keyword for a variable.
                takeAs(JavaKind.IDENTIFIER);
            } else {
                expression();
            }
        } while (accept(JavaKind.COMMA));
    }

    private int restOfSwitchRule(int start) {
        if (at(JavaKind.LEFT_BRACE)) {
            block();
        } else {
            // tree-sitter-java reads "case A -> b -> c" as a label that is a lambda. Only "() ->" cannot end one.
            int first = at(JavaKind.LEFT_PAREN) && peek(1) == JavaKind.RIGHT_PAREN ? position + 3 : position;
            requireAgreement(
                    kindAt(nextOutsideBrackets(first, JavaKind.ARROW, JavaKind.SEMICOLON)) == JavaKind.SEMICOLON);
            if (at(JavaKind.THROW)) {
                throwStatement();
            } else {
                expressionStatement();
            }
        }
        return close(start, JavaKind.SWITCH_RULE);
    }

    /** tree-sitter-java gives each label a group of its own. */
    private int restOfSwitchGroup(int start) {
        while (!at(JavaKind.CASE) && !at(JavaKind.DEFAULT) && !at(JavaKind.RIGHT_BRACE)) {
            statement();
        }
        return close(start, JavaKind.SWITCH_BLOCK_STATEMENT_GROUP);
    }

    private int tryStatement() {
        int start = take();
        boolean hasResources = at(JavaKind.LEFT_PAREN);
        if (hasResources) {
            field(JavaField.RESOURCES, resources());
        }
        field(JavaField.BODY, block());
        Doubt.unless(hasResources || at(JavaKind.CATCH) || at(JavaKind.FINALLY));
        while (at(JavaKind.CATCH)) {
            catchClause();
        }
        if (at(JavaKind.FINALLY)) {
            int clause = take();
            block();
            close(clause, JavaKind.FINALLY_CLAUSE);
        }
        return close(start, hasResources ? JavaKind.TRY_WITH_RESOURCES_STATEMENT : JavaKind.TRY_STATEMENT);
    }

    private int resources() {
        int start = take();
        do {
            resource();
        } while (accept(JavaKind.SEMICOLON) && !at(JavaKind.RIGHT_PAREN));
        expect(JavaKind.RIGHT_PAREN);
        return close(start, JavaKind.RESOURCE_SPECIFICATION);
    }

    private int resource() {
        int start = mark();
        if (atVariable()) {
            optionalModifiers();
            field(JavaField.TYPE, unannotatedType());
            variableName();
            expect(JavaKind.ASSIGN);
            field(JavaField.VALUE, expression());
        } else {
            Doubt.unless(at(JavaKind.IDENTIFIER) || at(JavaKind.THIS));
            int kind = kindOf(primary());
            Doubt.unless(kind == JavaKind.IDENTIFIER || kind == JavaKind.FIELD_ACCESS);
        }
        return close(start, JavaKind.RESOURCE);
    }

    private int catchClause() {
        int start = take();
        expect(JavaKind.LEFT_PAREN);
        int parameter = mark();
        optionalModifiers();
        int types = mark();
        do {
            unannotatedType();
        } while (accept(JavaKind.BAR));
        close(types, JavaKind.CATCH_TYPE);
        variableName();
        close(parameter, JavaKind.CATCH_FORMAL_PARAMETER);
        expect(JavaKind.RIGHT_PAREN);
        field(JavaField.BODY, block());
        return close(start, JavaKind.CATCH_CLAUSE);
    }

    private int synchronizedStatement() {
        int start = take();
        parenthesized();
        field(JavaField.BODY, block());
        return close(start, JavaKind.SYNCHRONIZED_STATEMENT);
    }

    private int assertStatement() {
        int start = take();
        expression();
        if (accept(JavaKind.COLON)) {
            expression();
        }
        return endStatement(start, JavaKind.ASSERT_STATEMENT);
    }

    private int returnStatement() {
        int start = take();
        if (!at(JavaKind.SEMICOLON)) {
            expression();
        }
        return endStatement(start, JavaKind.RETURN_STATEMENT);
    }

    private int throwStatement() {
        int start = take();
        expression();
        return endStatement(start, JavaKind.THROW_STATEMENT);
    }

    private int yieldStatement() {
        if (peek(1) == JavaKind.ASSIGN || peek(1) == JavaKind.DOT) {
            return expressionStatement();
        }
        int start = take();
        // tree-sitter-java may take the keyword for a variable or a method, wherever that makes sense too.
        boolean isCertain = at(JavaKind.LEFT_PAREN)
                ? atCast() && !mayBeOperator(afterBrackets(position))
                : !mayBeOperator(position);
        Doubt.unless(isCertain || (openSwitches > 0 && followsLanguage()));
        expression();
        return endStatement(start, JavaKind.YIELD_STATEMENT);
    }

    private int jump(int kind) {
        int start = take();
        if (!at(JavaKind.SEMICOLON)) {
            identifier();
        }
        return endStatement(start, kind);
    }
}
