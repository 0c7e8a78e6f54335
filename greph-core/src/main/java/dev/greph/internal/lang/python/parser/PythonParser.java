package dev.greph.internal.lang.python.parser;

import dev.greph.internal.code.parser.Doubt;
import dev.greph.internal.code.parser.Tokens;

/** Modules, blocks and compound statements. */
public final class PythonParser extends Patterns {
    @Override
    protected void split(byte[] text, int from, int to, Tokens tokens, Tokens comments) {
        Lexer.split(text, from, to, tokens, comments);
    }

    @Override
    protected int root() {
        atomStar = -1;
        printParenthesis = -1;
        while (!at(Kind.END)) {
            statement();
        }
        return Kind.MODULE;
    }

    private void statement() {
        switch (at(Kind.ASYNC) ? peek(1) : peek()) {
            case Kind.DEF -> functionDefinition();
            case Kind.FOR -> forStatement();
            case Kind.WITH -> withStatement();
            default -> statementWithoutAsync();
        }
    }

    private void statementWithoutAsync() {
        switch (peek()) {
            case Kind.IF -> ifStatement();
            case Kind.WHILE -> whileStatement();
            case Kind.TRY -> tryStatement();
            case Kind.CLASS -> classDefinition();
            case Kind.AT -> decoratedDefinition();
            default -> {
                if (at(Kind.MATCH)
                        && kindAt(nextOutsideBrackets(position, Kind.NEWLINE, Kind.NEWLINE) - 1) == Kind.COLON) {
                    matchStatement();
                } else {
                    simpleStatements();
                }
            }
        }
    }

    /** Reads a colon and the block after it. The comments before a block's first statement stay outside it. */
    private int suite() {
        expect(Kind.COLON);
        if (!at(Kind.NEWLINE)) {
            int start = mark();
            simpleStatements();
            return close(start, Kind.BLOCK);
        } else if (peek(1) == Kind.END) {
            // A pattern may end with its header. tree-sitter-python makes an empty block of the line's end.
            return takeAs(Kind.BLOCK);
        }
        descend();
        skipIndent();
        int start = mark();
        while (!at(Kind.DEDENT)) {
            statement();
        }
        takeHidden();
        ascend();
        return close(start, Kind.BLOCK);
    }

    private void skipIndent() {
        Doubt.unless(peek(1) == Kind.INDENT);
        position += 2;
    }

    private int ifStatement() {
        int start = conditionAndBlock(Field.CONSEQUENCE);
        while (at(Kind.ELIF)) {
            field(Field.ALTERNATIVE, close(conditionAndBlock(Field.CONSEQUENCE), Kind.ELIF_CLAUSE));
        }
        optionalAlternative();
        return close(start, Kind.IF_STATEMENT);
    }

    private int whileStatement() {
        int start = conditionAndBlock(Field.BODY);
        optionalAlternative();
        return close(start, Kind.WHILE_STATEMENT);
    }

    /** Returns the mark of the keyword before the condition. */
    private int conditionAndBlock(int blockField) {
        int start = take();
        field(Field.CONDITION, expression());
        field(blockField, suite());
        return start;
    }

    private void optionalAlternative() {
        if (at(Kind.ELSE)) {
            field(Field.ALTERNATIVE, elseClause());
        }
    }

    private int elseClause() {
        int start = take();
        field(Field.BODY, suite());
        return close(start, Kind.ELSE_CLAUSE);
    }

    /** Takes a keyword and any {@code async} before it, and returns their mark. */
    private int keyword(int kind) {
        int start = mark();
        accept(Kind.ASYNC);
        expect(kind);
        return start;
    }

    private int forStatement() {
        int start = keyword(Kind.FOR);
        field(Field.LEFT, loopTargets());
        expect(Kind.IN);
        field(Field.RIGHT, expressions());
        field(Field.BODY, suite());
        optionalAlternative();
        return close(start, Kind.FOR_STATEMENT);
    }

    private int tryStatement() {
        int start = take();
        field(Field.BODY, suite());
        Doubt.unless(at(Kind.EXCEPT) || at(Kind.FINALLY));
        while (at(Kind.EXCEPT)) {
            exceptClause();
        }
        if (at(Kind.ELSE)) {
            elseClause();
        }
        if (at(Kind.FINALLY)) {
            int clause = take();
            suite();
            close(clause, Kind.FINALLY_CLAUSE);
        }
        return close(start, Kind.TRY_STATEMENT);
    }

    private int exceptClause() {
        int start = take();
        if (accept(Kind.STAR) || !at(Kind.COLON)) {
            do {
                field(Field.VALUE, expressionWithAlias());
            } while (accept(Kind.COMMA));
        }
        suite();
        return close(start, Kind.EXCEPT_CLAUSE);
    }

    private int expressionWithAlias() {
        int start = mark();
        int value = expression();
        if (!accept(Kind.AS)) {
            return value;
        }
        int kind = kindOf(value);
        // tree-sitter-python gives the alias to the last operand of these.
        Doubt.unless(kind != Kind.CONDITIONAL_EXPRESSION && kind != Kind.LAMBDA && kind != Kind.NAMED_EXPRESSION);
        int target = mark();
        primary();
        field(Field.ALIAS, close(target, Kind.AS_PATTERN_TARGET));
        return close(start, Kind.AS_PATTERN);
    }

    private int withStatement() {
        int start = keyword(Kind.WITH);
        int clause = mark();
        declineStarredOperations(position);
        if (at(Kind.LEFT_PAREN) && kindAt(afterBrackets(position)) == Kind.COLON && peek(1) != Kind.YIELD_KEYWORD) {
            parenthesizedItems();
        } else {
            do {
                withItem(mark(), expressionWithAlias());
            } while (accept(Kind.COMMA));
        }
        close(clause, Kind.WITH_CLAUSE);
        field(Field.BODY, suite());
        return close(start, Kind.WITH_STATEMENT);
    }

    /** tree-sitter-python reads the parentheses around a single item as part of its value. */
    private void parenthesizedItems() {
        int parenthesis = take();
        int item = mark();
        int first = expressionWithAlias();
        if (at(Kind.RIGHT_PAREN) || peek(1) == Kind.RIGHT_PAREN) {
            int kind = accept(Kind.COMMA) ? Kind.TUPLE : Kind.PARENTHESIZED_EXPRESSION;
            expect(Kind.RIGHT_PAREN);
            withItem(parenthesis, close(parenthesis, kind));
            return;
        }
        withItem(item, first);
        while (accept(Kind.COMMA) && !at(Kind.RIGHT_PAREN)) {
            withItem(mark(), expressionWithAlias());
        }
        expect(Kind.RIGHT_PAREN);
    }

    private void withItem(int start, int value) {
        field(Field.VALUE, value);
        close(start, Kind.WITH_ITEM);
    }

    private int functionDefinition() {
        int start = keyword(Kind.DEF);
        nameAndTypeParameters();
        field(Field.PARAMETERS, parameters());
        if (accept(Kind.ARROW)) {
            field(Field.RETURN_TYPE, type());
            // tree-sitter-python takes a body on the same line for a bound of that type, if it starts as only a type
            // does.
            Doubt.unless(peek(1) != Kind.STAR && (!isName(peek(1)) || peek(2) != Kind.LEFT_BRACKET));
        }
        field(Field.BODY, suite());
        return close(start, Kind.FUNCTION_DEFINITION);
    }

    private void nameAndTypeParameters() {
        field(Field.NAME, name());
        if (at(Kind.LEFT_BRACKET)) {
            field(Field.TYPE_PARAMETERS, typeParameters());
        }
    }

    private int classDefinition() {
        int start = take();
        nameAndTypeParameters();
        if (at(Kind.LEFT_PAREN)) {
            int superclasses = arguments();
            Doubt.unless(kindOf(superclasses) == Kind.ARGUMENT_LIST);
            field(Field.SUPERCLASSES, superclasses);
        }
        field(Field.BODY, suite());
        return close(start, Kind.CLASS_DEFINITION);
    }

    private int decoratedDefinition() {
        int start = mark();
        while (at(Kind.AT)) {
            int decorator = take();
            expression();
            endLine();
            close(decorator, Kind.DECORATOR);
        }
        field(Field.DEFINITION, at(Kind.CLASS) ? classDefinition() : functionDefinition());
        return close(start, Kind.DECORATED_DEFINITION);
    }

    /** Unlike any other block, that of a match starts at the end of the line before. */
    private int matchStatement() {
        descend();
        int start = take();
        declineStarredOperations(position);
        do {
            field(Field.SUBJECT, expression());
            comma(Kind.COLON);
        } while (!accept(Kind.COLON));
        int block = mark();
        int blockStart = startAt(position);
        skipIndent();
        while (!at(Kind.DEDENT)) {
            field(Field.ALTERNATIVE, caseClause());
        }
        mark();
        field(Field.BODY, close(block, Kind.BLOCK, blockStart, endAt(position++)));
        ascend();
        return close(start, Kind.MATCH_STATEMENT);
    }

    private int caseClause() {
        int start = expect(Kind.CASE);
        do {
            casePattern();
        } while (accept(Kind.COMMA) && !at(Kind.COLON) && !at(Kind.IF));
        if (at(Kind.IF)) {
            int guard = take();
            expression();
            field(Field.GUARD, close(guard, Kind.IF_CLAUSE));
        }
        field(Field.CONSEQUENCE, suite());
        return close(start, Kind.CASE_CLAUSE);
    }
}
