package dev.greph.internal.lang.go.parser;

import dev.greph.internal.code.parser.Doubt;

/** Blocks and statements. */
abstract class GoStatements extends GoExpressions {
    /** Reads a declaration of constants, variables or types. */
    abstract int declaration();

    @Override
    final int block() {
        boolean outer = isInHeader;
        isInHeader = false;
        int start = expect(GoKind.LEFT_BRACE);
        statementList();
        expect(GoKind.RIGHT_BRACE);
        isInHeader = outer;
        return close(start, GoKind.BLOCK);
    }

    private static boolean endsList(int kind) {
        return kind == GoKind.RIGHT_BRACE || kind == GoKind.CASE || kind == GoKind.DEFAULT;
    }

    /** The list includes the line break after its last statement, and a comment before that. An empty list is no node. */
    private void statementList() {
        if (endsList(peek())) {
            return;
        }
        int start = mark();
        do {
            if (isPlainName(peek()) && peek(1) == GoKind.COLON && endsList(peek(2))) {
                close(label(), GoKind.LABELED_STATEMENT);
            } else {
                statement();
            }
        } while (acceptTerminator() && !endsList(peek()));
        close(start, GoKind.STATEMENT_LIST);
    }

    final int statement() {
        descend();
        int node = switch (peek()) {
            case GoKind.CONST, GoKind.VAR, GoKind.TYPE -> declaration();
            case GoKind.LEFT_BRACE -> block();
            case GoKind.IF -> ifStatement();
            case GoKind.FOR -> forStatement();
            case GoKind.SWITCH -> switchStatement();
            case GoKind.SELECT -> selectStatement();
            case GoKind.RETURN -> returnStatement();
            case GoKind.GO -> keywordAndCall(GoKind.GO_STATEMENT);
            case GoKind.DEFER -> keywordAndCall(GoKind.DEFER_STATEMENT);
            case GoKind.BREAK -> jump(GoKind.BREAK_STATEMENT);
            case GoKind.CONTINUE -> jump(GoKind.CONTINUE_STATEMENT);
            case GoKind.GOTO -> jump(GoKind.GOTO_STATEMENT);
            case GoKind.FALLTHROUGH -> close(take(), GoKind.FALLTHROUGH_STATEMENT);
            default -> isPlainName(peek()) && peek(1) == GoKind.COLON ? labeledStatement() : simpleStatement();
        };
        if (at(GoKind.NEWLINE) && mayContinue(position)) {
            // Two assignments cannot be read as one statement.
            boolean assigns =
                    kindOf(node) == GoKind.ASSIGNMENT_STATEMENT || kindOf(node) == GoKind.SHORT_VAR_DECLARATION;
            requireAgreement(assigns && startsAssignment(position + 1));
        }
        ascend();
        return node;
    }

    private int label() {
        int label = takeAs(GoKind.LABEL_NAME);
        field(GoField.LABEL, label);
        take();
        return label;
    }

    private int labeledStatement() {
        int start = label();
        statement();
        return close(start, GoKind.LABELED_STATEMENT);
    }

    private int simpleStatement() {
        return restOfSimpleStatement(mark(), expression());
    }

    /** Completes a statement whose first expression has been read since a mark. */
    private int restOfSimpleStatement(int start, int first) {
        if (atAssignment()) {
            return restOfAssignment(start, restOfList(start));
        } else if (at(GoKind.ARROW)) {
            return restOfSend(start, first);
        }
        return close(
                start,
                accept(GoKind.INCREMENT)
                        ? GoKind.INC_STATEMENT
                        : accept(GoKind.DECREMENT) ? GoKind.DEC_STATEMENT : GoKind.EXPRESSION_STATEMENT);
    }

    private boolean atAssignment() {
        return at(GoKind.COMMA) || at(GoKind.DEFINE) || isAssignment(peek());
    }

    private int restOfAssignment(int start, int left) {
        field(GoField.LEFT, left);
        boolean declares = accept(GoKind.DEFINE);
        if (!declares) {
            Doubt.unless(isAssignment(peek()));
            field(GoField.OPERATOR, take());
        }
        field(GoField.RIGHT, expressionList());
        return close(start, declares ? GoKind.SHORT_VAR_DECLARATION : GoKind.ASSIGNMENT_STATEMENT);
    }

    private int restOfSend(int start, int channel) {
        field(GoField.CHANNEL, channel);
        take();
        field(GoField.VALUE, expression());
        return close(start, GoKind.SEND_STATEMENT);
    }

    private int returnStatement() {
        int start = take();
        if (!at(GoKind.NEWLINE) && !at(GoKind.SEMICOLON) && !at(GoKind.RIGHT_BRACE) && !at(GoKind.END)) {
            expressionList();
        }
        return close(start, GoKind.RETURN_STATEMENT);
    }

    private int keywordAndCall(int kind) {
        int start = take();
        expression();
        return close(start, kind);
    }

    private int jump(int kind) {
        int start = take();
        if (kind == GoKind.GOTO_STATEMENT || isName(peek())) {
            name(GoKind.LABEL_NAME);
        }
        return close(start, kind);
    }

    /** Takes the keyword that starts a header. */
    private int startHeader() {
        isInHeader = true;
        return take();
    }

    /** Reads the block after a header. */
    private int body() {
        isInHeader = false;
        int brace = position;
        int block = block();
        requireAgreement(!mayBeLiteral(brace, position));
        return block;
    }

    private int ifStatement() {
        descend();
        int start = startHeader();
        int first = mark();
        int condition = expression();
        if (!at(GoKind.LEFT_BRACE)) {
            field(GoField.INITIALIZER, restOfSimpleStatement(first, condition));
            expect(GoKind.SEMICOLON);
            condition = expression();
        }
        field(GoField.CONDITION, condition);
        field(GoField.CONSEQUENCE, body());
        if (accept(GoKind.ELSE)) {
            field(GoField.ALTERNATIVE, at(GoKind.IF) ? ifStatement() : block());
        }
        ascend();
        return close(start, GoKind.IF_STATEMENT);
    }

    private int forStatement() {
        int start = startHeader();
        if (!at(GoKind.LEFT_BRACE)) {
            forHeader();
        }
        field(GoField.BODY, body());
        return close(start, GoKind.FOR_STATEMENT);
    }

    private int forHeader() {
        int start = mark();
        if (at(GoKind.RANGE)) {
            return restOfRangeClause(start);
        } else if (at(GoKind.SEMICOLON)) {
            return restOfForClause(start);
        }
        int first = expression();
        if (at(GoKind.LEFT_BRACE)) {
            return first;
        } else if (!atAssignment()) {
            field(GoField.INITIALIZER, restOfSimpleStatement(start, first));
            return restOfForClause(start);
        }
        int left = restOfList(start);
        if (peek(1) == GoKind.RANGE) {
            field(GoField.LEFT, left);
            Doubt.unless(accept(GoKind.DEFINE) || accept(GoKind.ASSIGN));
            return restOfRangeClause(start);
        }
        field(GoField.INITIALIZER, restOfAssignment(start, left));
        return restOfForClause(start);
    }

    private int restOfRangeClause(int start) {
        take();
        field(GoField.RIGHT, expression());
        return close(start, GoKind.RANGE_CLAUSE);
    }

    private int restOfForClause(int start) {
        expect(GoKind.SEMICOLON);
        if (!at(GoKind.SEMICOLON)) {
            field(GoField.CONDITION, expression());
        }
        expect(GoKind.SEMICOLON);
        if (!at(GoKind.LEFT_BRACE)) {
            field(GoField.UPDATE, simpleStatement());
        }
        return close(start, GoKind.FOR_CLAUSE);
    }

    private int switchStatement() {
        int start = startHeader();
        if (hasInitializer()) {
            field(GoField.INITIALIZER, simpleStatement());
            expect(GoKind.SEMICOLON);
        }
        boolean isTypeSwitch = !at(GoKind.LEFT_BRACE) && switchSubject();
        isInHeader = false;
        int brace = position;
        clauses(isTypeSwitch ? GoKind.TYPE_CASE : GoKind.EXPRESSION_CASE);
        requireAgreement(!mayBeLiteral(brace, position));
        return close(start, isTypeSwitch ? GoKind.TYPE_SWITCH_STATEMENT : GoKind.EXPRESSION_SWITCH_STATEMENT);
    }

    /** Whether a semicolon comes before the body of a switch, which is the first brace that could not open a literal. */
    private boolean hasInitializer() {
        int token = position;
        while (kindAt(token) != GoKind.SEMICOLON
                && (kindAt(token) != GoKind.LEFT_BRACE || !endsList(kindAt(token + 1)))) {
            token = afterBrackets(token);
        }
        return kindAt(token) == GoKind.SEMICOLON;
    }

    /** Reads what a switch examines, and returns whether that is the type of a value. */
    private boolean switchSubject() {
        int start = mark();
        int value = expression();
        boolean hasAlias = atAssignment();
        if (hasAlias) {
            field(GoField.ALIAS, restOfList(start));
            expect(GoKind.DEFINE);
            value = expression();
        }
        field(GoField.VALUE, value);
        if (!hasAlias && !at(GoKind.DOT)) {
            return false;
        }
        // After an operator, tree-sitter-go reads ".(type)" as an assertion on the last operand.
        Doubt.unless(kindOf(value) != GoKind.UNARY_EXPRESSION && kindOf(value) != GoKind.BINARY_EXPRESSION);
        expect(GoKind.DOT);
        expect(GoKind.LEFT_PAREN);
        expect(GoKind.TYPE);
        expect(GoKind.RIGHT_PAREN);
        return true;
    }

    private int selectStatement() {
        int start = take();
        clauses(GoKind.COMMUNICATION_CASE);
        return close(start, GoKind.SELECT_STATEMENT);
    }

    private void clauses(int caseKind) {
        expect(GoKind.LEFT_BRACE);
        while (!accept(GoKind.RIGHT_BRACE)) {
            int start = mark();
            int kind = accept(GoKind.DEFAULT) ? GoKind.DEFAULT_CASE : caseKind;
            if (kind != GoKind.DEFAULT_CASE) {
                expect(GoKind.CASE);
                switch (kind) {
                    case GoKind.EXPRESSION_CASE -> field(GoField.VALUE, expressionList());
                    case GoKind.TYPE_CASE -> caseTypes();
                    default -> field(GoField.COMMUNICATION, communication());
                }
            }
            expect(GoKind.COLON);
            statementList();
            close(start, kind);
        }
    }

    /** tree-sitter-go gives the commas the field of the types. */
    private void caseTypes() {
        while (true) {
            field(GoField.TYPE, at(GoKind.NIL) ? takeAs(GoKind.TYPE_IDENTIFIER) : type());
            if (!at(GoKind.COMMA)) {
                return;
            }
            field(GoField.TYPE, take());
        }
    }

    private int communication() {
        int start = mark();
        int right = expression();
        if (at(GoKind.ARROW)) {
            return restOfSend(start, right);
        } else if (atAssignment()) {
            field(GoField.LEFT, restOfList(start));
            Doubt.unless(accept(GoKind.DEFINE) || accept(GoKind.ASSIGN));
            right = expression();
        }
        field(GoField.RIGHT, right);
        return close(start, GoKind.RECEIVE_STATEMENT);
    }
}
