package dev.greph.internal.lang.go.parser;

import dev.greph.internal.code.parser.Doubt;

/** Blocks and statements. */
abstract class Statements extends Expressions {
    /** Reads a declaration of constants, variables or types. */
    abstract int declaration();

    @Override
    final int block() {
        boolean outer = isInHeader;
        isInHeader = false;
        int start = expect(Kind.LEFT_BRACE);
        statementList();
        expect(Kind.RIGHT_BRACE);
        isInHeader = outer;
        return close(start, Kind.BLOCK);
    }

    private static boolean endsList(int kind) {
        return kind == Kind.RIGHT_BRACE || kind == Kind.CASE || kind == Kind.DEFAULT;
    }

    /** The list includes the line break after its last statement, and a comment before that. An empty list is no node. */
    private void statementList() {
        if (endsList(peek())) {
            return;
        }
        int start = mark();
        do {
            if (isPlainName(peek()) && peek(1) == Kind.COLON && endsList(peek(2))) {
                close(label(), Kind.LABELED_STATEMENT);
            } else {
                statement();
            }
        } while (acceptTerminator() && !endsList(peek()));
        close(start, Kind.STATEMENT_LIST);
    }

    final int statement() {
        descend();
        int node = switch (peek()) {
            case Kind.CONST, Kind.VAR, Kind.TYPE -> declaration();
            case Kind.LEFT_BRACE -> block();
            case Kind.IF -> ifStatement();
            case Kind.FOR -> forStatement();
            case Kind.SWITCH -> switchStatement();
            case Kind.SELECT -> selectStatement();
            case Kind.RETURN -> returnStatement();
            case Kind.GO -> keywordAndCall(Kind.GO_STATEMENT);
            case Kind.DEFER -> keywordAndCall(Kind.DEFER_STATEMENT);
            case Kind.BREAK -> jump(Kind.BREAK_STATEMENT);
            case Kind.CONTINUE -> jump(Kind.CONTINUE_STATEMENT);
            case Kind.GOTO -> jump(Kind.GOTO_STATEMENT);
            case Kind.FALLTHROUGH -> close(take(), Kind.FALLTHROUGH_STATEMENT);
            default -> isPlainName(peek()) && peek(1) == Kind.COLON ? labeledStatement() : simpleStatement();
        };
        if (at(Kind.NEWLINE) && mayContinue(position)) {
            // Two assignments cannot be read as one statement.
            boolean assigns = kindOf(node) == Kind.ASSIGNMENT_STATEMENT || kindOf(node) == Kind.SHORT_VAR_DECLARATION;
            Doubt.unless(assigns && startsAssignment(position + 1));
        }
        ascend();
        return node;
    }

    private int label() {
        int label = takeAs(Kind.LABEL_NAME);
        field(Field.LABEL, label);
        take();
        return label;
    }

    private int labeledStatement() {
        int start = label();
        statement();
        return close(start, Kind.LABELED_STATEMENT);
    }

    private int simpleStatement() {
        return restOfSimpleStatement(mark(), expression());
    }

    /** Completes a statement whose first expression has been read since a mark. */
    private int restOfSimpleStatement(int start, int first) {
        if (atAssignment()) {
            return restOfAssignment(start, restOfList(start));
        } else if (at(Kind.ARROW)) {
            return restOfSend(start, first);
        }
        return close(
                start,
                accept(Kind.INCREMENT)
                        ? Kind.INC_STATEMENT
                        : accept(Kind.DECREMENT) ? Kind.DEC_STATEMENT : Kind.EXPRESSION_STATEMENT);
    }

    private boolean atAssignment() {
        return at(Kind.COMMA) || at(Kind.DEFINE) || isAssignment(peek());
    }

    private int restOfAssignment(int start, int left) {
        field(Field.LEFT, left);
        boolean declares = accept(Kind.DEFINE);
        if (!declares) {
            Doubt.unless(isAssignment(peek()));
            field(Field.OPERATOR, take());
        }
        field(Field.RIGHT, expressionList());
        return close(start, declares ? Kind.SHORT_VAR_DECLARATION : Kind.ASSIGNMENT_STATEMENT);
    }

    private int restOfSend(int start, int channel) {
        field(Field.CHANNEL, channel);
        take();
        field(Field.VALUE, expression());
        return close(start, Kind.SEND_STATEMENT);
    }

    private int returnStatement() {
        int start = take();
        if (!at(Kind.NEWLINE) && !at(Kind.SEMICOLON) && !at(Kind.RIGHT_BRACE) && !at(Kind.END)) {
            expressionList();
        }
        return close(start, Kind.RETURN_STATEMENT);
    }

    private int keywordAndCall(int kind) {
        int start = take();
        expression();
        return close(start, kind);
    }

    private int jump(int kind) {
        int start = take();
        if (kind == Kind.GOTO_STATEMENT || isName(peek())) {
            name(Kind.LABEL_NAME);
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
        Doubt.unless(!mayBeLiteral(brace, position));
        return block;
    }

    private int ifStatement() {
        descend();
        int start = startHeader();
        int first = mark();
        int condition = expression();
        if (!at(Kind.LEFT_BRACE)) {
            field(Field.INITIALIZER, restOfSimpleStatement(first, condition));
            expect(Kind.SEMICOLON);
            condition = expression();
        }
        field(Field.CONDITION, condition);
        field(Field.CONSEQUENCE, body());
        if (accept(Kind.ELSE)) {
            field(Field.ALTERNATIVE, at(Kind.IF) ? ifStatement() : block());
        }
        ascend();
        return close(start, Kind.IF_STATEMENT);
    }

    private int forStatement() {
        int start = startHeader();
        if (!at(Kind.LEFT_BRACE)) {
            forHeader();
        }
        field(Field.BODY, body());
        return close(start, Kind.FOR_STATEMENT);
    }

    private int forHeader() {
        int start = mark();
        if (at(Kind.RANGE)) {
            return restOfRangeClause(start);
        } else if (at(Kind.SEMICOLON)) {
            return restOfForClause(start);
        }
        int first = expression();
        if (at(Kind.LEFT_BRACE)) {
            return first;
        } else if (!atAssignment()) {
            field(Field.INITIALIZER, restOfSimpleStatement(start, first));
            return restOfForClause(start);
        }
        int left = restOfList(start);
        if (peek(1) == Kind.RANGE) {
            field(Field.LEFT, left);
            Doubt.unless(accept(Kind.DEFINE) || accept(Kind.ASSIGN));
            return restOfRangeClause(start);
        }
        field(Field.INITIALIZER, restOfAssignment(start, left));
        return restOfForClause(start);
    }

    private int restOfRangeClause(int start) {
        take();
        field(Field.RIGHT, expression());
        return close(start, Kind.RANGE_CLAUSE);
    }

    private int restOfForClause(int start) {
        expect(Kind.SEMICOLON);
        if (!at(Kind.SEMICOLON)) {
            field(Field.CONDITION, expression());
        }
        expect(Kind.SEMICOLON);
        if (!at(Kind.LEFT_BRACE)) {
            field(Field.UPDATE, simpleStatement());
        }
        return close(start, Kind.FOR_CLAUSE);
    }

    private int switchStatement() {
        int start = startHeader();
        if (hasInitializer()) {
            field(Field.INITIALIZER, simpleStatement());
            expect(Kind.SEMICOLON);
        }
        boolean isTypeSwitch = !at(Kind.LEFT_BRACE) && switchSubject();
        isInHeader = false;
        int brace = position;
        clauses(isTypeSwitch ? Kind.TYPE_CASE : Kind.EXPRESSION_CASE);
        Doubt.unless(!mayBeLiteral(brace, position));
        return close(start, isTypeSwitch ? Kind.TYPE_SWITCH_STATEMENT : Kind.EXPRESSION_SWITCH_STATEMENT);
    }

    /** Whether a semicolon comes before the body of a switch, which is the first brace that could not be a literal's. */
    private boolean hasInitializer() {
        int token = position;
        while (kindAt(token) != Kind.SEMICOLON && (kindAt(token) != Kind.LEFT_BRACE || !endsList(kindAt(token + 1)))) {
            token = afterBrackets(token);
        }
        return kindAt(token) == Kind.SEMICOLON;
    }

    /** Reads what a switch examines, and returns whether that is the type of a value. */
    private boolean switchSubject() {
        int start = mark();
        int value = expression();
        boolean hasAlias = atAssignment();
        if (hasAlias) {
            field(Field.ALIAS, restOfList(start));
            expect(Kind.DEFINE);
            value = expression();
        }
        field(Field.VALUE, value);
        if (!hasAlias && !at(Kind.DOT)) {
            return false;
        }
        // After an operator, tree-sitter-go reads ".(type)" as an assertion on the last operand.
        Doubt.unless(kindOf(value) != Kind.UNARY_EXPRESSION && kindOf(value) != Kind.BINARY_EXPRESSION);
        expect(Kind.DOT);
        expect(Kind.LEFT_PAREN);
        expect(Kind.TYPE);
        expect(Kind.RIGHT_PAREN);
        return true;
    }

    private int selectStatement() {
        int start = take();
        clauses(Kind.COMMUNICATION_CASE);
        return close(start, Kind.SELECT_STATEMENT);
    }

    private void clauses(int caseKind) {
        expect(Kind.LEFT_BRACE);
        while (!accept(Kind.RIGHT_BRACE)) {
            int start = mark();
            int kind = accept(Kind.DEFAULT) ? Kind.DEFAULT_CASE : caseKind;
            if (kind != Kind.DEFAULT_CASE) {
                expect(Kind.CASE);
                switch (kind) {
                    case Kind.EXPRESSION_CASE -> field(Field.VALUE, expressionList());
                    case Kind.TYPE_CASE -> caseTypes();
                    default -> field(Field.COMMUNICATION, communication());
                }
            }
            expect(Kind.COLON);
            statementList();
            close(start, kind);
        }
    }

    /** tree-sitter-go gives the commas the field of the types. */
    private void caseTypes() {
        while (true) {
            field(Field.TYPE, at(Kind.NIL) ? takeAs(Kind.TYPE_IDENTIFIER) : type());
            if (!at(Kind.COMMA)) {
                return;
            }
            field(Field.TYPE, take());
        }
    }

    private int communication() {
        int start = mark();
        int right = expression();
        if (at(Kind.ARROW)) {
            return restOfSend(start, right);
        } else if (atAssignment()) {
            field(Field.LEFT, restOfList(start));
            Doubt.unless(accept(Kind.DEFINE) || accept(Kind.ASSIGN));
            right = expression();
        }
        field(Field.RIGHT, right);
        return close(start, Kind.RECEIVE_STATEMENT);
    }
}
