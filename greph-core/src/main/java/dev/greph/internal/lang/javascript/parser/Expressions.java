package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;

/**
 * Operators, by precedence climbing. One loop reads prefix, binary and postfix operators alike, because the grammar of
 * TypeScript applies some postfix operators to a whole operation: it reads {@code a + b!.c} as {@code (a + b)!.c}, and
 * {@code await f<T>(x)} as {@code (await f)<T>(x)}.
 */
abstract class Expressions extends Primaries {
    // The level of an expression is that of the operator whose operand it is. It takes only operators of higher levels.
    /** Like {@link #WHOLE}, but the expression ends before {@code in}. */
    private static final int FOR_HEAD = -1;

    private static final int WHOLE = 0;
    private static final int NULLISH = 1;
    private static final int OR = 2;
    private static final int AND = 3;
    private static final int BITWISE_OR = 4;
    private static final int BITWISE_XOR = 5;
    private static final int BITWISE_AND = 6;
    private static final int EQUALITY = 7;
    private static final int RELATION = 8;
    private static final int SHIFT = 9;
    private static final int SUM = 10;
    private static final int PRODUCT = 11;
    private static final int POWER = 12;
    private static final int AWAIT = 13;
    private static final int UNARY = 14;
    private static final int UPDATE = 15;

    // Expressions of these levels have no prefix or binary operators.
    private static final int SUPERCLASS = 16;
    private static final int TARGET = 17;
    private static final int CONSTRUCTOR = 18;

    /**
     * Whether a {@code <} was taken for an operator only because the parser declined what followed as a type. tree-sitter
     * knows more types, so a {@code >} operator is then doubtful, until a token comes that no type can contain.
     */
    boolean mayBeInTypeArguments;

    Expressions(Language language) {
        super(language);
    }

    @Override
    final int expression() {
        return expression(WHOLE);
    }

    @Override
    final int expressions() {
        int start = mark();
        return optionalSequence(start, expression(WHOLE));
    }

    /** Reads the first part of a {@code for} statement's head, if that declares nothing. */
    final int forHeadExpressions() {
        int start = mark();
        return optionalSequence(start, expression(FOR_HEAD));
    }

    private int optionalSequence(int start, int first) {
        if (!at(Kind.COMMA)) {
            return first;
        }
        while (accept(Kind.COMMA)) {
            expression(WHOLE);
        }
        return close(start, Kind.SEQUENCE_EXPRESSION);
    }

    @Override
    final int assignmentTarget() {
        int node = expression(TARGET);
        Doubt.unless(isSimpleTarget(node) || kindOf(node) == Kind.UNDEFINED);
        return node;
    }

    final boolean isSimpleTarget(int node) {
        int kind = kindOf(node);
        return kind == Kind.IDENTIFIER
                || kind == Kind.MEMBER_EXPRESSION
                || kind == Kind.SUBSCRIPT_EXPRESSION
                || kind == Kind.NON_NULL_EXPRESSION;
    }

    @Override
    final void superclass() {
        field(Field.VALUE, expression(SUPERCLASS));
        if (at(Kind.LESS)) {
            field(Field.TYPE_ARGUMENTS, typeArguments());
        }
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
        if (level >= SUPERCLASS) {
            Doubt.unless(level != CONSTRUCTOR || !at(Kind.IMPORT_KEYWORD));
            int node = at(Kind.NEW) ? newExpression(level) : primary(false);
            // Only the grammar of JavaScript lets a "new" expression be a constructor, and no member of one.
            Doubt.unless(
                    level != CONSTRUCTOR || kindOf(node) != Kind.NEW_EXPRESSION || (!typed && at(Kind.LEFT_PAREN)));
            return node;
        }
        return switch (token) {
            case Kind.BANG, Kind.TILDE, Kind.MINUS, Kind.PLUS, Kind.TYPEOF, Kind.VOID, Kind.DELETE ->
                prefixOperation(UNARY, Kind.UNARY_EXPRESSION);
            case Kind.INCREMENT, Kind.DECREMENT -> prefixOperation(UPDATE, Kind.UPDATE_EXPRESSION);
            case Kind.AWAIT -> awaitExpression();
            case Kind.YIELD -> yieldExpression(level);
            case Kind.NEW -> newExpression(level);
            case Kind.USING -> typed ? usingAssignment(level) : primary(level <= WHOLE);
            case Kind.LESS -> afterAngleBracket(level);
            case Kind.PRIVATE_PROPERTY_IDENTIFIER -> privateNameBeforeIn(level);
            default -> primary(level <= WHOLE);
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
        expression(AWAIT);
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
            int node = suffixes(start, takeAs(Kind.IDENTIFIER), TARGET);
            Doubt.unless(endsInArguments(node));
            return node;
        }
        boolean endsOperand = at(Kind.AND) || at(Kind.OR) || at(Kind.NULLISH) || endsExpression(token);
        Doubt.unless(endsOperand && !at(Kind.RIGHT_BRACE) && !at(Kind.END) && rivalReadings == 0);
        return close(start, Kind.AWAIT_EXPRESSION);
    }

    private boolean atSuffix() {
        return switch (token) {
            case Kind.DOT, Kind.QUESTION_DOT, Kind.LEFT_PAREN, Kind.LEFT_BRACKET, Kind.BACKTICK -> true;
            default -> false;
        };
    }

    /** Applies the members, subscripts and calls that follow a node. */
    private int suffixes(int start, int first, int level) {
        int node = first;
        while (atSuffix() || (at(Kind.BANG) && takesTypeOperator(level))) {
            node = extended(start, node, level);
        }
        return node;
    }

    private boolean endsInArguments(int node) {
        return kindOf(node) == Kind.CALL_EXPRESSION && kindOf(before(node)) == Kind.ARGUMENTS;
    }

    private int yieldExpression(int level) {
        Doubt.unless(level <= WHOLE);
        int start = take();
        if (accept(Kind.STAR) || !(onNewLine || endsExpression(token))) {
            Doubt.unless(!at(Kind.AS) && !at(Kind.SATISFIES) && !at(Kind.SLASH) && !at(Kind.LESS));
            expression(WHOLE);
        } else {
            Doubt.unless(endsExpression(token) || Kind.isWord(token));
        }
        return close(start, Kind.YIELD_EXPRESSION);
    }

    private static boolean endsExpression(int kind) {
        return switch (kind) {
            case Kind.RIGHT_PAREN, Kind.RIGHT_BRACKET, Kind.RIGHT_BRACE -> true;
            case Kind.COMMA, Kind.SEMICOLON, Kind.COLON, Kind.END -> true;
            default -> false;
        };
    }

    /** The grammar of TypeScript reads the declaration {@code using a = b} as an assignment. */
    private int usingAssignment(int level) {
        Doubt.unless(level <= WHOLE || level == AWAIT);
        int start = take();
        field(Field.LEFT, expect(Kind.IDENTIFIER));
        expect(Kind.ASSIGN);
        field(Field.RIGHT, expression(WHOLE));
        return close(start, Kind.ASSIGNMENT_EXPRESSION);
    }

    private int newExpression(int level) {
        if (peek() == Kind.DOT) {
            return metaProperty(Kind.TARGET);
        }
        int start = take();
        Doubt.unless(!typed || !(onNewLine || Kind.isOperatorWord(token)));
        field(Field.CONSTRUCTOR, expression(CONSTRUCTOR));
        if (typed && at(Kind.LESS)) {
            Doubt.unless(peek() != Kind.IMPORT_KEYWORD && tryTypeArguments());
            if (at(Kind.LEFT_PAREN)) {
                Doubt.unless(level != CONSTRUCTOR);
                return genericCall(start, NONE, level);
            }
            Doubt.unless(endsInstantiation() && rivalReadings == 0);
        }
        if (at(Kind.LEFT_PAREN)) {
            field(Field.ARGUMENTS, arguments());
        }
        return close(start, Kind.NEW_EXPRESSION);
    }

    /** Reads JSX, a generic arrow function or a type assertion. */
    private int afterAngleBracket(int level) {
        int arrow = typed && level <= WHOLE && (!hasJsx || mayStartTypeParameters()) ? tryArrow() : NONE;
        if (arrow != NONE || hasJsx) {
            return arrow != NONE ? arrow : jsx();
        }
        int start = mark();
        typeArguments();
        expression(UPDATE);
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
        Doubt.unless(at(Kind.IN) && level >= WHOLE && level < RELATION);
        return name;
    }

    /** Applies the operator at the current token to a node, or returns {@link #NONE} if a level does not take it. */
    private int extended(int start, int node, int level) {
        return switch (token) {
            case Kind.RIGHT_PAREN, Kind.COMMA, Kind.SEMICOLON -> NONE;
            case Kind.DOT -> member(start, node);
            case Kind.LEFT_BRACKET -> subscript(start, node);
            case Kind.LEFT_PAREN -> level == CONSTRUCTOR ? NONE : call(start, node);
            case Kind.QUESTION_DOT -> optionalChain(start, node, level);
            case Kind.BACKTICK -> taggedTemplate(start, node);
            case Kind.INCREMENT, Kind.DECREMENT -> onNewLine || level >= UPDATE ? NONE : postfixUpdate(start, node);
            case Kind.BANG, Kind.AS, Kind.SATISFIES -> takesTypeOperator(level) ? typeOperation(start) : NONE;
            case Kind.QUESTION -> level <= WHOLE && !atOptionalMark() ? conditional(start, node) : NONE;
            case Kind.LESS -> typed ? lessOrTypeArguments(start, node, level) : binary(start, node, level);
            case Kind.GREATER -> greater(start, node, level);
            default -> binaryOrAssignment(start, node, level);
        };
    }

    private int subscript(int start, int object) {
        field(Field.OBJECT, object);
        take();
        field(Field.INDEX, expressions());
        expect(Kind.RIGHT_BRACKET);
        return close(start, Kind.SUBSCRIPT_EXPRESSION);
    }

    private int call(int start, int function) {
        mayBeInTypeArguments &= kindOf(function) == Kind.IMPORT;
        field(Field.FUNCTION, function);
        field(Field.ARGUMENTS, arguments());
        return close(start, Kind.CALL_EXPRESSION);
    }

    private int optionalChain(int start, int node, int level) {
        Doubt.unless(level != CONSTRUCTOR);
        int operator = takeAs(typed ? Kind.QUESTION_DOT : Kind.OPTIONAL_CHAIN);
        boolean isCall = at(Kind.LEFT_PAREN) || (typed && at(Kind.LESS));
        // The grammar of TypeScript wraps the token in a node, except before arguments.
        if (!typed || !isCall) {
            field(Field.OPTIONAL_CHAIN, typed ? close(operator, Kind.OPTIONAL_CHAIN) : operator);
        }
        if (isCall) {
            Doubt.unless(isPrimary(node));
            if (at(Kind.LESS)) {
                field(Field.TYPE_ARGUMENTS, typeArguments());
            }
            return call(start, node);
        } else if (at(Kind.LEFT_BRACKET)) {
            return subscript(start, node);
        }
        field(Field.OBJECT, node);
        field(Field.PROPERTY, memberName());
        return close(start, Kind.MEMBER_EXPRESSION);
    }

    private int taggedTemplate(int start, int tag) {
        Doubt.unless(isPrimary(tag) || kindOf(tag) == Kind.NEW_EXPRESSION);
        field(Field.FUNCTION, tag);
        field(Field.ARGUMENTS, template(Kind.TEMPLATE_STRING));
        return close(start, Kind.CALL_EXPRESSION);
    }

    /** Whether the grammars let an expression be a tag, or be called with {@code ?.}. */
    private boolean isPrimary(int node) {
        int kind = kindOf(node);
        return isSimpleTarget(node) || kind < Kind.NEW_EXPRESSION;
    }

    private int postfixUpdate(int start, int argument) {
        field(Field.ARGUMENT, argument);
        field(Field.OPERATOR, take());
        return close(start, Kind.UPDATE_EXPRESSION);
    }

    /** The grammar gives {@code !}, {@code as} and {@code satisfies} to the operand only of right-associative operators. */
    private boolean takesTypeOperator(int level) {
        return typed
                && !onNewLine
                && (level <= WHOLE || level == POWER || level == AWAIT || (level == TARGET && at(Kind.BANG)));
    }

    private int typeOperation(int start) {
        int operator = token;
        take();
        if (operator == Kind.BANG) {
            return close(start, Kind.NON_NULL_EXPRESSION);
        }
        typeInExpression();
        return close(start, operator == Kind.AS ? Kind.AS_EXPRESSION : Kind.SATISFIES_EXPRESSION);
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
        field(Field.CONSEQUENCE, expression(WHOLE));
        boolean endsInAnnotatedArrow = annotatedArrowEnd == previousEnd;
        expect(Kind.COLON);
        field(Field.ALTERNATIVE, expression(WHOLE));
        // tree-sitter may read "(a ? (b): C => d : e)" as a conditional expression with a type annotation ": e".
        Doubt.unless(!endsInAnnotatedArrow || !at(Kind.RIGHT_PAREN));
        return close(start, Kind.TERNARY_EXPRESSION);
    }

    /** Type arguments have the precedence of the operator {@code <}, for which they could be mistaken. */
    private int lessOrTypeArguments(int start, int node, int level) {
        if (level > RELATION && level != SUPERCLASS) {
            return NONE;
        }
        Checkpoint before = checkpoint();
        int first = peek();
        // tree-sitter commits to a type at these, even if none comes of it.
        boolean looksLikeType = first == Kind.LEFT_BRACE
                || first == Kind.VOID
                || first == Kind.TYPEOF
                || (first == Kind.LEFT_PAREN && (Kind.isTypeKeyword(peek(2)) || peek(2) == Kind.UNDEFINED));
        Doubt.unless(first != Kind.IMPORT_KEYWORD && (!Kind.isExpressionKeyword(first) || peek(2) != Kind.GREATER));
        if (tryTypeArguments()) {
            Doubt.unless(level != RELATION);
            if (at(Kind.LEFT_PAREN)) {
                return genericCall(start, node, level);
            } else if (level != SUPERCLASS && endsInstantiation()) {
                Doubt.unless(isPrimary(node));
                return close(start, Kind.INSTANTIATION_EXPRESSION);
            }
            // tree-sitter reads a tagged template with type arguments as two comparisons.
            Doubt.unless(level == SUPERCLASS || (at(Kind.BACKTICK) && openArrows == 0));
            mayBeInTypeArguments = false;
        }
        typeAttemptEnd = Math.max(typeAttemptEnd, tokenStart);
        backtrack(before);
        Doubt.unless(level == SUPERCLASS || !looksLikeType);
        // Unlike the other comparisons, this one groups to the right in the grammar.
        return binary(start, node, level == RELATION ? EQUALITY : level);
    }

    /**
     * Reads the arguments after type arguments, and the suffixes after those. {@code f<T>(a)} can also be read as two
     * comparisons, so this declines the surroundings in which tree-sitter might pick that tree.
     *
     * @param callee what is called, or {@link #NONE} for a {@code new} expression
     */
    private int genericCall(int start, int callee, int level) {
        boolean hasComma = contains(lastNode(), Kind.COMMA);
        boolean hasArrow = contains(lastNode(), Kind.ARROW);
        boolean mayBeComparison = peek() != Kind.RIGHT_PAREN;
        Doubt.unless(!(hasComma && mayBeComparison && rivalReadings > 0));
        // After an earlier "<", these type arguments could be part of longer ones.
        Doubt.unless(!mayBeInTypeArguments && startOf(lastNode()) > typeAttemptEnd);
        int call;
        if (callee == NONE) {
            field(Field.ARGUMENTS, arguments());
            call = close(start, Kind.NEW_EXPRESSION);
        } else {
            call = call(start, callee);
        }
        int node = suffixes(start, call, level);
        if (callee != NONE && !isPrimary(callee) && kindOf(callee) != Kind.NEW_EXPRESSION) {
            // The callee is an operation such as "await f", whose operator could also apply to the whole call.
            boolean endsStatement =
                    at(Kind.SEMICOLON) || at(Kind.RIGHT_BRACE) || at(Kind.END) || (onNewLine && Kind.isWord(token));
            Doubt.unless((node == call && !hasComma) || (endsStatement && endsInArguments(node)));
        }
        if (mayBeComparison) {
            boolean isOperator = levelOf(token) > WHOLE || at(Kind.AS) || at(Kind.SATISFIES) || at(Kind.QUESTION);
            Doubt.unless(
                    at(Kind.LESS)
                            ? level == SUPERCLASS || atGenericArguments()
                            : levelOf(token) < RELATION && !(hasArrow && isOperator));
            Doubt.unless(onNewLine || !(at(Kind.INCREMENT) || at(Kind.DECREMENT)));
        }
        return node;
    }

    private boolean atGenericArguments() {
        Checkpoint before = checkpoint();
        boolean found = tryTypeArguments() && at(Kind.LEFT_PAREN);
        backtrack(before);
        return found;
    }

    private boolean contains(int subtree, int kind) {
        for (int node = subtree; node >= markOf(subtree); node = before(node)) {
            if (kindOf(node) == kind) {
                return true;
            }
        }
        return false;
    }

    private boolean tryTypeArguments() {
        int rivals = rivalReadings++;
        try {
            int start = openTypeArguments();
            if (accept(Kind.GREATER)) {
                field(Field.TYPE_ARGUMENTS, close(start, Kind.TYPE_ARGUMENTS));
                return true;
            }
            // A type may go on after a line end, and tree-sitter splits "||" and "&&" in two within a type.
            mayBeInTypeArguments |= onNewLine || at(Kind.OR) || at(Kind.AND) || at(Kind.SHIFT_LEFT);
        } catch (Doubt notAType) {
            mayBeInTypeArguments = true;
        } finally {
            rivalReadings = rivals;
        }
        return false;
    }

    /** Whether the current token could not be the right operand of a {@code >} before it. */
    private boolean endsInstantiation() {
        if (onNewLine && (at(Kind.EXPORT) || at(Kind.CONST))) {
            int next = peekOnLine();
            return next == Kind.IDENTIFIER || next == Kind.CONST || next == Kind.TYPE || next == Kind.INTERFACE;
        }
        return endsExpression(token);
    }

    private int greater(int start, int node, int level) {
        extendGreater();
        if (mayBeInTypeArguments && !at(Kind.GREATER_EQUAL)) {
            int next = peekOnLine();
            Doubt.unless(
                    next == Kind.NUMBER || Kind.isQuote(next) || (Kind.isWord(next) && !Kind.isOperatorWord(next)));
        }
        return binaryOrAssignment(start, node, level);
    }

    private int binaryOrAssignment(int start, int left, int level) {
        if (!Kind.isAssignment(token)) {
            return at(Kind.IN) && level == FOR_HEAD ? NONE : binary(start, left, level);
        } else if (level == TARGET) {
            return NONE;
        }
        int kind = kindOf(left);
        boolean isPlain = at(Kind.ASSIGN);
        Doubt.unless(level <= WHOLE
                && (isSimpleTarget(left)
                        || kind == Kind.PARENTHESIZED_EXPRESSION
                        || (isPlain && (kind == Kind.OBJECT_PATTERN || kind == Kind.ARRAY_PATTERN))));
        field(Field.LEFT, left);
        int operator = take();
        if (!isPlain) {
            field(Field.OPERATOR, operator);
        }
        field(Field.RIGHT, expression(WHOLE));
        return close(start, isPlain ? Kind.ASSIGNMENT_EXPRESSION : Kind.AUGMENTED_ASSIGNMENT_EXPRESSION);
    }

    private int binary(int start, int left, int level) {
        int own = levelOf(token);
        if (own <= level && (own != POWER || level != POWER)) {
            return NONE;
        }
        mayBeInTypeArguments &= own != EQUALITY;
        field(Field.LEFT, left);
        field(Field.OPERATOR, take());
        field(Field.RIGHT, expression(own));
        return close(start, Kind.BINARY_EXPRESSION);
    }

    /** Returns the level of a binary operator, and the lowest of all for any other token. */
    private static int levelOf(int operator) {
        return switch (operator) {
            case Kind.NULLISH -> NULLISH;
            case Kind.OR -> OR;
            case Kind.AND -> AND;
            case Kind.BAR -> BITWISE_OR;
            case Kind.CARET -> BITWISE_XOR;
            case Kind.AMPERSAND -> BITWISE_AND;
            case Kind.EQUAL, Kind.NOT_EQUAL, Kind.STRICT_EQUAL, Kind.STRICT_NOT_EQUAL -> EQUALITY;
            case Kind.LESS, Kind.LESS_EQUAL, Kind.GREATER, Kind.GREATER_EQUAL, Kind.IN, Kind.INSTANCEOF -> RELATION;
            case Kind.SHIFT_LEFT, Kind.SHIFT_RIGHT, Kind.UNSIGNED_SHIFT -> SHIFT;
            case Kind.PLUS, Kind.MINUS -> SUM;
            case Kind.STAR, Kind.SLASH, Kind.PERCENT -> PRODUCT;
            case Kind.POWER -> POWER;
            default -> FOR_HEAD;
        };
    }
}
