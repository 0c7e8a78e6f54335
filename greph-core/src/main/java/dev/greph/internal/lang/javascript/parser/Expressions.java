package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;

/**
 * Operators, by precedence climbing. One loop reads prefix, binary and postfix operators alike, because the grammar of
 * TypeScript applies some postfix operators to a whole operation: it reads {@code a + b!.c} as {@code (a + b)!.c}, and
 * {@code await f<T>(x)} as {@code (await f)<T>(x)}.
 */
abstract class Expressions extends Generics {
    Expressions(Language language) {
        super(language);
    }

    @Override
    final int expression() {
        return expression(Level.WHOLE);
    }

    @Override
    final int expressions() {
        int start = mark();
        return optionalSequence(start, expression(Level.WHOLE));
    }

    /** Reads the first part of a {@code for} statement's head, if that declares nothing. */
    final int forHeadExpressions() {
        int start = mark();
        return optionalSequence(start, expression(Level.FOR_HEAD));
    }

    private int optionalSequence(int start, int first) {
        if (!at(Kind.COMMA)) {
            return first;
        }
        while (accept(Kind.COMMA)) {
            expression(Level.WHOLE);
        }
        return close(start, Kind.SEQUENCE_EXPRESSION);
    }

    @Override
    final int assignmentTarget() {
        int node = expression(Level.TARGET);
        Doubt.unless(isSimpleTarget(node) || kindOf(node) == Kind.UNDEFINED);
        return node;
    }

    @Override
    final void superclass() {
        field(Field.VALUE, expression(Level.SUPERCLASS));
        Doubt.unless(!at(Kind.LESS) || tryTypeArguments());
    }

    private int expression(int level) {
        descend();
        int start = mark();
        int node = prefixed(level);
        for (int wider = extended(start, node, level); wider != NONE; wider = extended(start, node, level)) {
            node = wider;
        }
        ascend();
        return node;
    }

    private int prefixed(int level) {
        if (level >= Level.SUPERCLASS) {
            Doubt.unless(level != Level.CONSTRUCTOR || !at(Kind.IMPORT_KEYWORD));
            int node = at(Kind.NEW) ? newExpression(level) : primary(false);
            // Only the grammar of JavaScript lets a "new" expression be a constructor, and no member of one.
            Doubt.unless(level != Level.CONSTRUCTOR
                    || kindOf(node) != Kind.NEW_EXPRESSION
                    || (!typed && at(Kind.LEFT_PAREN)));
            return node;
        }
        return switch (token) {
            case Kind.BANG, Kind.TILDE, Kind.MINUS, Kind.PLUS, Kind.TYPEOF, Kind.VOID, Kind.DELETE ->
                prefixOperation(Level.UNARY, Kind.UNARY_EXPRESSION);
            case Kind.INCREMENT, Kind.DECREMENT -> prefixOperation(Level.UPDATE, Kind.UPDATE_EXPRESSION);
            case Kind.AWAIT -> awaitExpression();
            case Kind.YIELD -> yieldExpression(level);
            case Kind.NEW -> newExpression(level);
            case Kind.USING -> typed ? usingAssignment(level) : primary(level <= Level.WHOLE);
            case Kind.LESS -> afterAngleBracket(level);
            case Kind.PRIVATE_PROPERTY_IDENTIFIER -> privateNameBeforeIn(level);
            default -> primary(level <= Level.WHOLE);
        };
    }

    private int prefixOperation(int level, int kind) {
        int start = take();
        field(Field.OPERATOR, start);
        field(Field.ARGUMENT, expression(level));
        return close(start, kind);
    }

    private int awaitExpression() {
        int start = take();
        // The grammar of JavaScript also knows "await" as a name, which these tokens could follow.
        Doubt.unless(typed || !(onNewLine || "/[`+-".indexOf(byteAt(tokenStart)) >= 0));
        if (!typed && at(Kind.LEFT_PAREN)) {
            return awaitBeforeParenthesis(start);
        }
        expression(Level.AWAIT);
        return close(start, Kind.AWAIT_EXPRESSION);
    }

    /**
     * The grammar of JavaScript can read {@code await (a)} as a call of a function {@code await}. It always does so where the
     * operand ends in a call, as in {@code await (a).b()}, and never where a written token ends the operand right away.
     */
    private int awaitBeforeParenthesis(int start) {
        primary(false);
        if (atSuffix()) {
            reread(start);
            int node = suffixes(start, takeAs(Kind.IDENTIFIER), Level.TARGET);
            Doubt.unless(endsInArguments(node));
            return node;
        }
        boolean endsOperand = at(Kind.AND) || at(Kind.OR) || at(Kind.NULLISH) || endsExpression(token);
        Doubt.unless(endsOperand && !at(Kind.RIGHT_BRACE) && !at(Kind.END) && rivalReadings == 0);
        return close(start, Kind.AWAIT_EXPRESSION);
    }

    private int yieldExpression(int level) {
        Doubt.unless(level <= Level.WHOLE);
        int start = take();
        if (accept(Kind.STAR) || !(onNewLine || endsExpression(token))) {
            // tree-sitter could take these for binary operators after a bare "yield".
            Doubt.unless(!at(Kind.AS) && !at(Kind.SATISFIES) && !at(Kind.SLASH) && !at(Kind.LESS));
            expression(Level.WHOLE);
        } else {
            Doubt.unless(endsExpression(token) || Kind.isWord(token));
        }
        return close(start, Kind.YIELD_EXPRESSION);
    }

    /** The grammar of TypeScript reads the declaration {@code using a = b} as an assignment. */
    private int usingAssignment(int level) {
        Doubt.unless(level <= Level.WHOLE || level == Level.AWAIT);
        int start = take();
        field(Field.LEFT, expect(Kind.IDENTIFIER));
        expect(Kind.ASSIGN);
        field(Field.RIGHT, expression(Level.WHOLE));
        return close(start, Kind.ASSIGNMENT_EXPRESSION);
    }

    private int newExpression(int level) {
        if (peek() == Kind.DOT) {
            return metaProperty(Kind.TARGET);
        }
        int start = take();
        // The grammar of TypeScript also knows "new" as a name.
        Doubt.unless(!typed || !(onNewLine || Kind.isOperatorWord(token)));
        field(Field.CONSTRUCTOR, expression(Level.CONSTRUCTOR));
        Doubt.unless(!at(Kind.QUESTION_DOT));
        if (typed && at(Kind.LESS)) {
            return genericNew(start, level);
        }
        return at(Kind.LEFT_PAREN) ? newArguments(start) : close(start, Kind.NEW_EXPRESSION);
    }

    /** Reads JSX, a generic arrow function or a type assertion. */
    private int afterAngleBracket(int level) {
        int arrow = typed && level <= Level.WHOLE && (!hasJsx || mayStartTypeParameters()) ? tryArrow() : NONE;
        if (arrow != NONE || hasJsx) {
            return arrow != NONE ? arrow : jsx();
        }
        int start = mark();
        typeArguments();
        expression(Level.UPDATE);
        Doubt.unless(!at(Kind.LESS));
        return close(start, Kind.TYPE_ASSERTION);
    }

    /** Spares most JSX tags the attempt to read them as the start of an arrow function. */
    private boolean mayStartTypeParameters() {
        int nameEnd = afterBlanks(afterWord(afterBlanks(tokenEnd)));
        if (byteAt(nameEnd) == '>') {
            return byteAt(nameEnd + 1) == '(';
        }
        return byteAt(nameEnd) == ',' || byteAt(nameEnd) == '=' || peek() == Kind.CONST || peek(2) == Kind.EXTENDS;
    }

    private int privateNameBeforeIn(int level) {
        int name = take();
        Doubt.unless(at(Kind.IN) && level >= Level.WHOLE && level < Level.RELATION);
        return name;
    }

    /** Applies the operator at the current token to a node, or returns {@link #NONE} if a level does not take it. */
    private int extended(int start, int node, int level) {
        return switch (token) {
            case Kind.RIGHT_PAREN, Kind.COMMA, Kind.SEMICOLON -> NONE;
            case Kind.DOT, Kind.LEFT_BRACKET, Kind.BACKTICK -> suffix(start, node);
            case Kind.LEFT_PAREN, Kind.QUESTION_DOT -> level == Level.CONSTRUCTOR ? NONE : suffix(start, node);
            case Kind.INCREMENT, Kind.DECREMENT ->
                onNewLine || level >= Level.UPDATE ? NONE : postfixUpdate(start, node);
            case Kind.BANG, Kind.AS, Kind.SATISFIES -> takesTypeOperator(level) ? typeOperation(start) : NONE;
            case Kind.QUESTION -> level <= Level.WHOLE && !atOptionalMark() ? conditional(start, node) : NONE;
            case Kind.LESS -> typed ? lessOrTypeArguments(start, node, level) : binary(start, node, level);
            case Kind.GREATER -> greater(start, node, level);
            default -> binaryOrAssignment(start, node, level);
        };
    }

    private int postfixUpdate(int start, int argument) {
        field(Field.ARGUMENT, argument);
        field(Field.OPERATOR, take());
        return close(start, Kind.UPDATE_EXPRESSION);
    }

    /** Whether the current {@code ?} marks a parameter as optional. */
    private boolean atOptionalMark() {
        return typed && ":,)".indexOf(byteAt(afterBlanks(tokenEnd))) >= 0;
    }

    private int conditional(int start, int condition) {
        // The grammar of TypeScript can lose a block comment between a line end and this operator.
        Doubt.unless(!typed || !onNewLine || commentsEnd == nextComment || text[comments[commentsEnd - 2] + 1] != '*');
        field(Field.CONDITION, condition);
        take();
        field(Field.CONSEQUENCE, expression(Level.WHOLE));
        boolean endsInAnnotatedArrow = annotatedArrowEnd == previousEnd;
        expect(Kind.COLON);
        field(Field.ALTERNATIVE, expression(Level.WHOLE));
        // tree-sitter may read "(a ? (b): C => d : e)" as a conditional expression with a type annotation ": e".
        Doubt.unless(!endsInAnnotatedArrow || !at(Kind.RIGHT_PAREN));
        return close(start, Kind.TERNARY_EXPRESSION);
    }

    /** Type arguments have the precedence of the operator {@code <}, for which they could be mistaken. */
    private int lessOrTypeArguments(int start, int node, int level) {
        if (level > Level.RELATION && level != Level.SUPERCLASS) {
            return NONE;
        }
        int instantiated = tryInstantiation(start, node, level);
        // Unlike the other comparisons, this one groups to the right in the grammar.
        return instantiated != NONE
                ? instantiated
                : binary(start, node, level == Level.RELATION ? Level.EQUALITY : level);
    }

    private int greater(int start, int node, int level) {
        extendGreater();
        // If this could close type arguments, what follows must be something that only an operator can precede.
        if (mayBeInTypeArguments && !at(Kind.GREATER_EQUAL)) {
            int next = peekOnLine();
            Doubt.unless(
                    next == Kind.NUMBER || Kind.isQuote(next) || (Kind.isWord(next) && !Kind.isOperatorWord(next)));
        }
        return binaryOrAssignment(start, node, level);
    }

    private int binaryOrAssignment(int start, int left, int level) {
        if (!Kind.isAssignment(token)) {
            return at(Kind.IN) && level == Level.FOR_HEAD ? NONE : binary(start, left, level);
        } else if (level == Level.TARGET) {
            return NONE;
        }
        int kind = kindOf(left);
        boolean isPlain = at(Kind.ASSIGN);
        Doubt.unless(level <= Level.WHOLE
                && (isSimpleTarget(left)
                        || kind == Kind.PARENTHESIZED_EXPRESSION
                        || (isPlain && (kind == Kind.OBJECT_PATTERN || kind == Kind.ARRAY_PATTERN))));
        field(Field.LEFT, left);
        int operator = take();
        if (!isPlain) {
            field(Field.OPERATOR, operator);
        }
        field(Field.RIGHT, expression(Level.WHOLE));
        return close(start, isPlain ? Kind.ASSIGNMENT_EXPRESSION : Kind.AUGMENTED_ASSIGNMENT_EXPRESSION);
    }

    private int binary(int start, int left, int level) {
        int own = Level.of(token);
        if (own <= level && (own != Level.POWER || level != Level.POWER)) {
            return NONE;
        }
        mayBeInTypeArguments &= own != Level.EQUALITY;
        field(Field.LEFT, left);
        field(Field.OPERATOR, take());
        field(Field.RIGHT, expression(own));
        return close(start, Kind.BINARY_EXPRESSION);
    }
}
