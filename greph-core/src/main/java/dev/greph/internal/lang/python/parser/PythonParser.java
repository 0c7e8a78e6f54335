package dev.greph.internal.lang.python.parser;

import dev.greph.internal.code.parser.Doubt;
import dev.greph.internal.code.parser.Tokens;

/** Modules, blocks and compound statements. */
public final class PythonParser extends PyPatterns {
    @Override
    protected void split(byte[] text, int from, int to, Tokens tokens, Tokens comments) {
        PyLexer.split(text, from, to, tokens, comments);
    }

    @Override
    protected int root() {
        atomStar = -1;
        printParenthesis = -1;
        while (!at(PyKind.END)) {
            statement();
        }
        return PyKind.MODULE;
    }

    private void statement() {
        switch (at(PyKind.ASYNC) ? peek(1) : peek()) {
            case PyKind.DEF -> functionDefinition();
            case PyKind.FOR -> forStatement();
            case PyKind.WITH -> withStatement();
            default -> statementWithoutAsync();
        }
    }

    private void statementWithoutAsync() {
        switch (peek()) {
            case PyKind.IF -> ifStatement();
            case PyKind.WHILE -> whileStatement();
            case PyKind.TRY -> tryStatement();
            case PyKind.CLASS -> classDefinition();
            case PyKind.AT -> decoratedDefinition();
            default -> {
                if (at(PyKind.MATCH)
                        && kindAt(nextOutsideBrackets(position, PyKind.NEWLINE, PyKind.NEWLINE) - 1) == PyKind.COLON) {
                    matchStatement();
                } else {
                    simpleStatements();
                }
            }
        }
    }

    /** Reads a colon and the block after it. The comments before a block's first statement stay outside it. */
    private int suite() {
        expect(PyKind.COLON);
        if (!at(PyKind.NEWLINE)) {
            int start = mark();
            simpleStatements();
            return close(start, PyKind.BLOCK);
        } else if (peek(1) == PyKind.END) {
            // A pattern may end with its header. tree-sitter-python makes an empty block of the line's end.
            return takeAs(PyKind.BLOCK);
        }
        descend();
        skipIndent();
        int start = mark();
        while (!at(PyKind.DEDENT)) {
            statement();
        }
        takeHidden();
        ascend();
        return close(start, PyKind.BLOCK);
    }

    private void skipIndent() {
        Doubt.unless(peek(1) == PyKind.INDENT);
        position += 2;
    }

    private int ifStatement() {
        int start = conditionAndBlock(PyField.CONSEQUENCE);
        while (at(PyKind.ELIF)) {
            field(PyField.ALTERNATIVE, close(conditionAndBlock(PyField.CONSEQUENCE), PyKind.ELIF_CLAUSE));
        }
        optionalAlternative();
        return close(start, PyKind.IF_STATEMENT);
    }

    private int whileStatement() {
        int start = conditionAndBlock(PyField.BODY);
        optionalAlternative();
        return close(start, PyKind.WHILE_STATEMENT);
    }

    /** Returns the mark of the keyword before the condition. */
    private int conditionAndBlock(int blockField) {
        int start = take();
        field(PyField.CONDITION, expression());
        field(blockField, suite());
        return start;
    }

    private void optionalAlternative() {
        if (at(PyKind.ELSE)) {
            field(PyField.ALTERNATIVE, elseClause());
        }
    }

    private int elseClause() {
        int start = take();
        field(PyField.BODY, suite());
        return close(start, PyKind.ELSE_CLAUSE);
    }

    /** Takes a keyword and any {@code async} before it, and returns their mark. */
    private int keyword(int kind) {
        int start = mark();
        accept(PyKind.ASYNC);
        expect(kind);
        return start;
    }

    private int forStatement() {
        int start = keyword(PyKind.FOR);
        field(PyField.LEFT, loopTargets());
        expect(PyKind.IN);
        field(PyField.RIGHT, expressions());
        field(PyField.BODY, suite());
        optionalAlternative();
        return close(start, PyKind.FOR_STATEMENT);
    }

    private int tryStatement() {
        int start = take();
        field(PyField.BODY, suite());
        Doubt.unless(at(PyKind.EXCEPT) || at(PyKind.FINALLY));
        while (at(PyKind.EXCEPT)) {
            exceptClause();
        }
        if (at(PyKind.ELSE)) {
            elseClause();
        }
        if (at(PyKind.FINALLY)) {
            int clause = take();
            suite();
            close(clause, PyKind.FINALLY_CLAUSE);
        }
        return close(start, PyKind.TRY_STATEMENT);
    }

    private int exceptClause() {
        int start = take();
        if (accept(PyKind.STAR) || !at(PyKind.COLON)) {
            do {
                field(PyField.VALUE, expressionWithAlias());
            } while (accept(PyKind.COMMA));
        }
        suite();
        return close(start, PyKind.EXCEPT_CLAUSE);
    }

    private int expressionWithAlias() {
        int start = mark();
        int value = expression();
        if (!accept(PyKind.AS)) {
            return value;
        }
        int kind = kindOf(value);
        // tree-sitter-python gives the alias to the last operand of these.
        requireAgreement(
                kind != PyKind.CONDITIONAL_EXPRESSION && kind != PyKind.LAMBDA && kind != PyKind.NAMED_EXPRESSION);
        int target = mark();
        primary();
        field(PyField.ALIAS, close(target, PyKind.AS_PATTERN_TARGET));
        return close(start, PyKind.AS_PATTERN);
    }

    private int withStatement() {
        int start = keyword(PyKind.WITH);
        int clause = mark();
        declineStarredOperations(position);
        if (at(PyKind.LEFT_PAREN)
                && kindAt(afterBrackets(position)) == PyKind.COLON
                && peek(1) != PyKind.YIELD_KEYWORD) {
            parenthesizedItems();
        } else {
            do {
                withItem(mark(), expressionWithAlias());
            } while (accept(PyKind.COMMA));
        }
        close(clause, PyKind.WITH_CLAUSE);
        field(PyField.BODY, suite());
        return close(start, PyKind.WITH_STATEMENT);
    }

    /** tree-sitter-python reads the parentheses around a single item as part of its value. */
    private void parenthesizedItems() {
        int parenthesis = take();
        int item = mark();
        int first = expressionWithAlias();
        if (at(PyKind.RIGHT_PAREN) || peek(1) == PyKind.RIGHT_PAREN) {
            int kind = accept(PyKind.COMMA) ? PyKind.TUPLE : PyKind.PARENTHESIZED_EXPRESSION;
            expect(PyKind.RIGHT_PAREN);
            withItem(parenthesis, close(parenthesis, kind));
            return;
        }
        withItem(item, first);
        while (accept(PyKind.COMMA) && !at(PyKind.RIGHT_PAREN)) {
            withItem(mark(), expressionWithAlias());
        }
        expect(PyKind.RIGHT_PAREN);
    }

    private void withItem(int start, int value) {
        field(PyField.VALUE, value);
        close(start, PyKind.WITH_ITEM);
    }

    private int functionDefinition() {
        int start = keyword(PyKind.DEF);
        nameAndTypeParameters();
        field(PyField.PARAMETERS, parameters());
        if (accept(PyKind.ARROW)) {
            field(PyField.RETURN_TYPE, type());
            // tree-sitter-python takes a body on the same line for a bound of that type,
            // if it starts as only a type does.
            Doubt.unless(peek(1) != PyKind.STAR && (!isName(peek(1)) || peek(2) != PyKind.LEFT_BRACKET));
        }
        field(PyField.BODY, suite());
        return close(start, PyKind.FUNCTION_DEFINITION);
    }

    private void nameAndTypeParameters() {
        field(PyField.NAME, name());
        if (at(PyKind.LEFT_BRACKET)) {
            field(PyField.TYPE_PARAMETERS, typeParameters());
        }
    }

    private int classDefinition() {
        int start = take();
        nameAndTypeParameters();
        if (at(PyKind.LEFT_PAREN)) {
            int superclasses = arguments();
            Doubt.unless(kindOf(superclasses) == PyKind.ARGUMENT_LIST);
            field(PyField.SUPERCLASSES, superclasses);
        }
        field(PyField.BODY, suite());
        return close(start, PyKind.CLASS_DEFINITION);
    }

    private int decoratedDefinition() {
        int start = mark();
        while (at(PyKind.AT)) {
            int decorator = take();
            expression();
            endLine();
            close(decorator, PyKind.DECORATOR);
        }
        field(PyField.DEFINITION, at(PyKind.CLASS) ? classDefinition() : functionDefinition());
        return close(start, PyKind.DECORATED_DEFINITION);
    }

    /** Unlike any other block, that of a match starts at the end of the line before. */
    private int matchStatement() {
        descend();
        int start = take();
        declineStarredOperations(position);
        do {
            field(PyField.SUBJECT, expression());
            comma(PyKind.COLON);
        } while (!accept(PyKind.COLON));
        int block = mark();
        int blockStart = startAt(position);
        skipIndent();
        while (!at(PyKind.DEDENT)) {
            field(PyField.ALTERNATIVE, caseClause());
        }
        mark();
        field(PyField.BODY, close(block, PyKind.BLOCK, blockStart, endAt(position++)));
        ascend();
        return close(start, PyKind.MATCH_STATEMENT);
    }

    private int caseClause() {
        int start = expect(PyKind.CASE);
        do {
            casePattern();
        } while (accept(PyKind.COMMA) && !at(PyKind.COLON) && !at(PyKind.IF));
        if (at(PyKind.IF)) {
            int guard = take();
            expression();
            field(PyField.GUARD, close(guard, PyKind.IF_CLAUSE));
        }
        field(PyField.CONSEQUENCE, suite());
        return close(start, PyKind.CASE_CLAUSE);
    }
}
