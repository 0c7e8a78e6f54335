package dev.greph.internal.lang.python.parser;

import dev.greph.internal.code.parser.Doubt;

/** The statements that fit on one logical line. */
abstract class PySimpleStatements extends PySignatures {
    /** Reads statements that semicolons separate, and the end of their line. */
    final void simpleStatements() {
        do {
            simpleStatement();
        } while (accept(PyKind.SEMICOLON) && !at(PyKind.NEWLINE));
        endLine();
    }

    final void endLine() {
        Doubt.unless(at(PyKind.NEWLINE));
        takeHidden();
    }

    private int simpleStatement() {
        return switch (peek()) {
            case PyKind.PASS -> close(take(), PyKind.PASS_STATEMENT);
            case PyKind.BREAK -> close(take(), PyKind.BREAK_STATEMENT);
            case PyKind.CONTINUE -> close(take(), PyKind.CONTINUE_STATEMENT);
            case PyKind.RETURN -> returnStatement();
            case PyKind.DEL -> deleteStatement();
            case PyKind.RAISE -> raiseStatement();
            case PyKind.ASSERT -> assertStatement();
            case PyKind.GLOBAL -> scopeStatement(PyKind.GLOBAL_STATEMENT);
            case PyKind.NONLOCAL -> scopeStatement(PyKind.NONLOCAL_STATEMENT);
            case PyKind.IMPORT -> importStatement();
            case PyKind.FROM -> fromStatement();
            case PyKind.TYPE_KEYWORD, PyKind.MATCH, PyKind.PRINT -> statementAfterSoftKeyword();
            default -> expressionStatement();
        };
    }

    private int returnStatement() {
        int start = take();
        if (!atEndOfList()) {
            expressions();
        }
        return close(start, PyKind.RETURN_STATEMENT);
    }

    private int deleteStatement() {
        int start = take();
        expressions();
        return close(start, PyKind.DELETE_STATEMENT);
    }

    private int raiseStatement() {
        int start = take();
        if (!atEndOfList()) {
            expressions();
            if (accept(PyKind.FROM)) {
                field(PyField.CAUSE, expression());
            }
        }
        return close(start, PyKind.RAISE_STATEMENT);
    }

    private int assertStatement() {
        int start = take();
        do {
            expression();
        } while (accept(PyKind.COMMA));
        return close(start, PyKind.ASSERT_STATEMENT);
    }

    private int scopeStatement(int kind) {
        int start = take();
        do {
            name();
        } while (accept(PyKind.COMMA));
        return close(start, kind);
    }

    private int importStatement() {
        int start = take();
        importedNames();
        return close(start, PyKind.IMPORT_STATEMENT);
    }

    private int fromStatement() {
        int start = take();
        boolean isFuture = accept(PyKind.FUTURE);
        if (!isFuture) {
            field(PyField.MODULE_NAME, at(PyKind.DOT) ? relativeModule() : dottedName());
        }
        expect(PyKind.IMPORT);
        if (at(PyKind.STAR) && !isFuture) {
            close(take(), PyKind.WILDCARD_IMPORT);
        } else if (accept(PyKind.LEFT_PAREN)) {
            importedNames();
            expect(PyKind.RIGHT_PAREN);
        } else {
            importedNames();
        }
        return close(start, isFuture ? PyKind.FUTURE_IMPORT_STATEMENT : PyKind.IMPORT_FROM_STATEMENT);
    }

    private int relativeModule() {
        int start = mark();
        while (at(PyKind.DOT)) {
            take();
        }
        close(start, PyKind.IMPORT_PREFIX);
        if (!at(PyKind.IMPORT)) {
            dottedName();
        }
        return close(start, PyKind.RELATIVE_IMPORT);
    }

    private void importedNames() {
        do {
            int start = mark();
            field(PyField.NAME, dottedName());
            if (accept(PyKind.AS)) {
                field(PyField.ALIAS, name());
                field(PyField.NAME, close(start, PyKind.ALIASED_IMPORT));
            }
        } while (accept(PyKind.COMMA) && !at(PyKind.RIGHT_PAREN));
    }

    private int statementAfterSoftKeyword() {
        if (at(PyKind.PRINT) && peek(1) == PyKind.LEFT_PAREN) {
            printParenthesis = position + 1;
        } else {
            declineStarredOperations(position + 1);
        }
        // "print >>" starts Python 2's print statement.
        Doubt.unless(peek(1) != PyKind.SHIFT_RIGHT);
        return at(PyKind.TYPE_KEYWORD) && atTypeAlias() ? typeAlias() : expressionStatement();
    }

    /** tree-sitter-python takes {@code type(a).b = c} for a type alias too, and looks for the {@code =} on further lines. */
    private boolean atTypeAlias() {
        return switch (peek(1)) {
            case PyKind.LEFT_PAREN,
                    PyKind.LEFT_BRACKET,
                    PyKind.PLUS,
                    PyKind.MINUS,
                    PyKind.STAR,
                    PyKind.DOUBLE_STAR,
                    PyKind.NOT,
                    PyKind.IF,
                    PyKind.IN,
                    PyKind.IS,
                    PyKind.AND,
                    PyKind.OR -> {
                if (followsLanguage()) {
                    yield false;
                }
                int end = nextOutsideBrackets(position, PyKind.ASSIGN, PyKind.NEWLINE);
                int next = kindAt(end + 1);
                Doubt.unless(
                        kindAt(end) == PyKind.ASSIGN || isName(next) || next == PyKind.DEDENT || next == PyKind.END);
                yield kindAt(end) == PyKind.ASSIGN;
            }
            default -> isName(peek(1));
        };
    }

    private int typeAlias() {
        int start = take();
        field(PyField.LEFT, type());
        expect(PyKind.ASSIGN);
        field(PyField.RIGHT, type());
        return close(start, PyKind.TYPE_ALIAS_STATEMENT);
    }

    /** The expressions of a list are the statement's own children, unless they are assigned to. */
    private int expressionStatement() {
        int firstToken = position;
        int start = mark();
        if (at(PyKind.YIELD_KEYWORD)) {
            yieldOrExpressions();
        } else {
            int first = expressionOrStarredName();
            boolean isList = restOfList();
            if (at(PyKind.ASSIGN) || at(PyKind.COLON) || atAugmentedAssignment()) {
                restOfAssignment(start, isList ? close(start, PyKind.EXPRESSION_LIST) : first);
            }
        }
        requireAgreement(!at(PyKind.NEWLINE) || !mayContinueTargets(firstToken));
        return close(start, PyKind.EXPRESSION_STATEMENT);
    }

    /**
     * Whether tree-sitter-python might read a list that ends this line as the first targets of an assignment on the next.
     * It ignores the line break in that reading, and goes on after a comma, or with a bracket as a suffix.
     */
    private boolean mayContinueTargets(int firstToken) {
        if (kindAt(position - 1) == PyKind.COMMA) {
            return kindOf(lastNode()) != PyKind.ASSIGNMENT && peek(1) != PyKind.DEDENT && peek(1) != PyKind.END;
        } else if (peek(1) != PyKind.LEFT_PAREN && peek(1) != PyKind.LEFT_BRACKET) {
            return false;
        }
        boolean endsInList = false;
        for (int token = firstToken; token < position; token = afterBrackets(token)) {
            int kind = kindAt(token);
            endsInList = kind == PyKind.COMMA || kind == PyKind.STAR || (endsInList && kind != PyKind.ASSIGN);
        }
        return endsInList;
    }

    private boolean atAugmentedAssignment() {
        return peek() >= PyKind.PLUS_ASSIGN && peek() <= PyKind.DOUBLE_STAR_ASSIGN;
    }

    private int restOfAssignment(int start, int left) {
        field(PyField.LEFT, asTarget(left));
        if (atAugmentedAssignment()) {
            field(PyField.OPERATOR, take());
            field(PyField.RIGHT, yieldOrExpressions());
            return close(start, PyKind.AUGMENTED_ASSIGNMENT);
        }
        if (accept(PyKind.COLON)) {
            field(PyField.TYPE, type());
        }
        if (accept(PyKind.ASSIGN)) {
            descend();
            int rest = mark();
            int right = yieldOrExpressions();
            field(PyField.RIGHT, at(PyKind.ASSIGN) ? restOfAssignment(rest, right) : right);
            ascend();
        }
        return close(start, PyKind.ASSIGNMENT);
    }
}
