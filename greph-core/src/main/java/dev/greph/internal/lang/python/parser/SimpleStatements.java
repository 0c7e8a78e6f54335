package dev.greph.internal.lang.python.parser;

import dev.greph.internal.code.parser.Doubt;

/** The statements that fit on one logical line. */
abstract class SimpleStatements extends Signatures {
    /** Reads statements that semicolons separate, and the end of their line. */
    final void simpleStatements() {
        do {
            simpleStatement();
        } while (accept(Kind.SEMICOLON) && !at(Kind.NEWLINE));
        endLine();
    }

    final void endLine() {
        Doubt.unless(at(Kind.NEWLINE));
        takeHidden();
    }

    private int simpleStatement() {
        return switch (peek()) {
            case Kind.PASS -> close(take(), Kind.PASS_STATEMENT);
            case Kind.BREAK -> close(take(), Kind.BREAK_STATEMENT);
            case Kind.CONTINUE -> close(take(), Kind.CONTINUE_STATEMENT);
            case Kind.RETURN -> returnStatement();
            case Kind.DEL -> deleteStatement();
            case Kind.RAISE -> raiseStatement();
            case Kind.ASSERT -> assertStatement();
            case Kind.GLOBAL -> scopeStatement(Kind.GLOBAL_STATEMENT);
            case Kind.NONLOCAL -> scopeStatement(Kind.NONLOCAL_STATEMENT);
            case Kind.IMPORT -> importStatement();
            case Kind.FROM -> fromStatement();
            case Kind.TYPE_KEYWORD, Kind.MATCH, Kind.PRINT -> statementAfterSoftKeyword();
            default -> expressionStatement();
        };
    }

    private int returnStatement() {
        int start = take();
        if (!atEndOfList()) {
            expressions();
        }
        return close(start, Kind.RETURN_STATEMENT);
    }

    private int deleteStatement() {
        int start = take();
        expressions();
        return close(start, Kind.DELETE_STATEMENT);
    }

    private int raiseStatement() {
        int start = take();
        if (!atEndOfList()) {
            expressions();
            if (accept(Kind.FROM)) {
                field(Field.CAUSE, expression());
            }
        }
        return close(start, Kind.RAISE_STATEMENT);
    }

    private int assertStatement() {
        int start = take();
        do {
            expression();
        } while (accept(Kind.COMMA));
        return close(start, Kind.ASSERT_STATEMENT);
    }

    private int scopeStatement(int kind) {
        int start = take();
        do {
            name();
        } while (accept(Kind.COMMA));
        return close(start, kind);
    }

    private int importStatement() {
        int start = take();
        importedNames();
        return close(start, Kind.IMPORT_STATEMENT);
    }

    private int fromStatement() {
        int start = take();
        boolean isFuture = accept(Kind.FUTURE);
        if (!isFuture) {
            field(Field.MODULE_NAME, at(Kind.DOT) ? relativeModule() : dottedName());
        }
        expect(Kind.IMPORT);
        if (at(Kind.STAR) && !isFuture) {
            close(take(), Kind.WILDCARD_IMPORT);
        } else if (accept(Kind.LEFT_PAREN)) {
            importedNames();
            expect(Kind.RIGHT_PAREN);
        } else {
            importedNames();
        }
        return close(start, isFuture ? Kind.FUTURE_IMPORT_STATEMENT : Kind.IMPORT_FROM_STATEMENT);
    }

    private int relativeModule() {
        int start = mark();
        while (at(Kind.DOT)) {
            take();
        }
        close(start, Kind.IMPORT_PREFIX);
        if (!at(Kind.IMPORT)) {
            dottedName();
        }
        return close(start, Kind.RELATIVE_IMPORT);
    }

    private void importedNames() {
        do {
            int start = mark();
            field(Field.NAME, dottedName());
            if (accept(Kind.AS)) {
                field(Field.ALIAS, name());
                field(Field.NAME, close(start, Kind.ALIASED_IMPORT));
            }
        } while (accept(Kind.COMMA) && !at(Kind.RIGHT_PAREN));
    }

    private int statementAfterSoftKeyword() {
        if (at(Kind.PRINT) && peek(1) == Kind.LEFT_PAREN) {
            printParenthesis = position + 1;
        } else {
            declineStarredOperations(position + 1);
        }
        // "print >>" starts Python 2's print statement.
        Doubt.unless(peek(1) != Kind.SHIFT_RIGHT);
        return at(Kind.TYPE_KEYWORD) && atTypeAlias() ? typeAlias() : expressionStatement();
    }

    /** tree-sitter-python takes {@code type(a).b = c} for a type alias too, and looks for the {@code =} on further lines. */
    private boolean atTypeAlias() {
        return switch (peek(1)) {
            case Kind.LEFT_PAREN,
                    Kind.LEFT_BRACKET,
                    Kind.PLUS,
                    Kind.MINUS,
                    Kind.STAR,
                    Kind.DOUBLE_STAR,
                    Kind.NOT,
                    Kind.IF,
                    Kind.IN,
                    Kind.IS,
                    Kind.AND,
                    Kind.OR -> {
                int end = nextOutsideBrackets(position, Kind.ASSIGN, Kind.NEWLINE);
                int next = kindAt(end + 1);
                Doubt.unless(kindAt(end) == Kind.ASSIGN || isName(next) || next == Kind.DEDENT || next == Kind.END);
                yield kindAt(end) == Kind.ASSIGN;
            }
            default -> isName(peek(1));
        };
    }

    private int typeAlias() {
        int start = take();
        field(Field.LEFT, type());
        expect(Kind.ASSIGN);
        field(Field.RIGHT, type());
        return close(start, Kind.TYPE_ALIAS_STATEMENT);
    }

    /** The expressions of a list are the statement's own children, unless they are assigned to. */
    private int expressionStatement() {
        int firstToken = position;
        int start = mark();
        if (at(Kind.YIELD_KEYWORD)) {
            yieldOrExpressions();
        } else {
            int first = expressionOrStarredName();
            boolean isList = restOfList();
            if (at(Kind.ASSIGN) || at(Kind.COLON) || atAugmentedAssignment()) {
                restOfAssignment(start, isList ? close(start, Kind.EXPRESSION_LIST) : first);
            }
        }
        Doubt.unless(!at(Kind.NEWLINE) || !mayContinueTargets(firstToken));
        return close(start, Kind.EXPRESSION_STATEMENT);
    }

    /**
     * Whether tree-sitter-python might read a list that ends this line as the first targets of an assignment on the next.
     * It ignores the line break in that reading, and goes on after a comma, or with a bracket as a suffix.
     */
    private boolean mayContinueTargets(int firstToken) {
        if (kindAt(position - 1) == Kind.COMMA) {
            return kindOf(lastNode()) != Kind.ASSIGNMENT && peek(1) != Kind.DEDENT && peek(1) != Kind.END;
        } else if (peek(1) != Kind.LEFT_PAREN && peek(1) != Kind.LEFT_BRACKET) {
            return false;
        }
        boolean endsInList = false;
        for (int token = firstToken; token < position; token = afterBrackets(token)) {
            int kind = kindAt(token);
            endsInList = kind == Kind.COMMA || kind == Kind.STAR || (endsInList && kind != Kind.ASSIGN);
        }
        return endsInList;
    }

    private boolean atAugmentedAssignment() {
        return peek() >= Kind.PLUS_ASSIGN && peek() <= Kind.DOUBLE_STAR_ASSIGN;
    }

    private int restOfAssignment(int start, int left) {
        field(Field.LEFT, asTarget(left));
        if (atAugmentedAssignment()) {
            field(Field.OPERATOR, take());
            field(Field.RIGHT, yieldOrExpressions());
            return close(start, Kind.AUGMENTED_ASSIGNMENT);
        }
        if (accept(Kind.COLON)) {
            field(Field.TYPE, type());
        }
        if (accept(Kind.ASSIGN)) {
            descend();
            int rest = mark();
            int right = yieldOrExpressions();
            field(Field.RIGHT, at(Kind.ASSIGN) ? restOfAssignment(rest, right) : right);
            ascend();
        }
        return close(start, Kind.ASSIGNMENT);
    }
}
