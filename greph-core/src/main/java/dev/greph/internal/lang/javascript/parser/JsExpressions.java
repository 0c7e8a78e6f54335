package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;

/**
 * Operators, by precedence climbing. One loop reads prefix, binary and postfix operators alike, because the grammar of
 * TypeScript applies some postfix operators to a whole operation: it reads {@code a + b!.c} as {@code (a + b)!.c}, and
 * {@code await f<T>(x)} as {@code (await f)<T>(x)}.
 */
abstract class JsExpressions extends JsGenerics {
    private static final int MAX_OPERANDS_BEFORE_LESS = 7;

    /** The offset of the last {@code <} after an operand, and how many nested operands have ended there. */
    int lastLess;

    private int operandsBeforeLess;

    JsExpressions(Language language) {
        super(language);
    }

    @Override
    final int expression() {
        return expression(JsLevel.WHOLE);
    }

    @Override
    final int expressions() {
        int start = mark();
        return optionalSequence(start, expression(JsLevel.WHOLE));
    }

    /** Reads the first part of a {@code for} statement's head, if that declares nothing. */
    final int forHeadExpressions() {
        int start = mark();
        return optionalSequence(start, expression(JsLevel.FOR_HEAD));
    }

    private int optionalSequence(int start, int first) {
        if (!at(JsKind.COMMA)) {
            return first;
        }
        while (accept(JsKind.COMMA)) {
            expression(JsLevel.WHOLE);
        }
        return close(start, JsKind.SEQUENCE_EXPRESSION);
    }

    @Override
    final int assignmentTarget() {
        int node = expression(JsLevel.TARGET);
        Doubt.unless(isSimpleTarget(node) || kindOf(node) == JsKind.UNDEFINED);
        return node;
    }

    @Override
    final void superclass() {
        field(JsField.VALUE, expression(JsLevel.SUPERCLASS));
        Doubt.unless(!at(JsKind.LESS) || tryTypeArguments());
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
        if (level >= JsLevel.SUPERCLASS) {
            Doubt.unless(level != JsLevel.CONSTRUCTOR || !at(JsKind.IMPORT_KEYWORD));
            int node = at(JsKind.NEW) ? newExpression(level) : primary(false);
            // Only the grammar of JavaScript lets a "new" expression be a constructor, and no member of one.
            requireAgreement(level != JsLevel.CONSTRUCTOR
                    || kindOf(node) != JsKind.NEW_EXPRESSION
                    || (!typed && at(JsKind.LEFT_PAREN)));
            return node;
        }
        return switch (token) {
            case JsKind.BANG, JsKind.TILDE, JsKind.MINUS, JsKind.PLUS, JsKind.TYPEOF, JsKind.VOID, JsKind.DELETE ->
                prefixOperation(JsLevel.UNARY, JsKind.UNARY_EXPRESSION);
            case JsKind.INCREMENT, JsKind.DECREMENT -> prefixOperation(JsLevel.UPDATE, JsKind.UPDATE_EXPRESSION);
            case JsKind.AWAIT -> awaitExpression();
            case JsKind.YIELD -> yieldExpression(level);
            case JsKind.NEW -> newExpression(level);
            case JsKind.USING ->
                typed && atUsingDeclaration() ? usingAssignment(level) : primary(level <= JsLevel.WHOLE);
            case JsKind.LESS -> afterAngleBracket(level);
            case JsKind.PRIVATE_PROPERTY_IDENTIFIER -> privateNameBeforeIn(level);
            default -> primary(level <= JsLevel.WHOLE);
        };
    }

    private int prefixOperation(int level, int kind) {
        int start = take();
        field(JsField.OPERATOR, start);
        field(JsField.ARGUMENT, expression(level));
        return close(start, kind);
    }

    private int awaitExpression() {
        int start = take();
        // The grammar of JavaScript also knows "await" as a name, which these tokens could follow.
        requireAgreement(typed || !(onNewLine || "/[`+-".indexOf(byteAt(tokenStart)) >= 0));
        if (!typed && at(JsKind.LEFT_PAREN) && !followsLanguage()) {
            return awaitBeforeParenthesis(start);
        }
        expression(JsLevel.AWAIT);
        return close(start, JsKind.AWAIT_EXPRESSION);
    }

    /**
     * The grammar of JavaScript can read {@code await (a)} as a call of a function {@code await}. It always does so where the
     * operand ends in a call, as in {@code await (a).b()}, and never where a written token ends the operand right away.
     */
    private int awaitBeforeParenthesis(int start) {
        primary(false);
        if (atSuffix()) {
            reread(start);
            int node = suffixes(start, takeAs(JsKind.IDENTIFIER), JsLevel.TARGET);
            Doubt.unless(endsInArguments(node));
            return node;
        }
        boolean endsOperand = at(JsKind.AND) || at(JsKind.OR) || at(JsKind.NULLISH) || endsExpression(token);
        Doubt.unless(endsOperand && !at(JsKind.RIGHT_BRACE) && !at(JsKind.END) && rivalReadings == 0);
        return close(start, JsKind.AWAIT_EXPRESSION);
    }

    private int yieldExpression(int level) {
        Doubt.unless(level <= JsLevel.WHOLE);
        int start = take();
        if (accept(JsKind.STAR) || !(onNewLine || endsExpression(token))) {
            // tree-sitter could take these for binary operators after a bare "yield".
            requireAgreement(!at(JsKind.AS) && !at(JsKind.SATISFIES) && !at(JsKind.SLASH) && !at(JsKind.LESS));
            expression(JsLevel.WHOLE);
        } else {
            requireAgreement(endsExpression(token) || JsTokens.isWord(token));
            nonOperandEnd = previousEnd;
        }
        return close(start, JsKind.YIELD_EXPRESSION);
    }

    /** Whether the current token is a {@code using} that declares a variable. Elsewhere that word is a name. */
    final boolean atUsingDeclaration() {
        if (!at(JsKind.USING)) {
            return false;
        }
        int next = peekOnLine();
        return (JsTokens.isName(next) && next != JsKind.OF && !JsTokens.isOperatorWord(next)) || !followsLanguage();
    }

    /** The grammar of TypeScript reads the declaration {@code using a = b} as an assignment. */
    private int usingAssignment(int level) {
        Doubt.unless(level <= JsLevel.WHOLE || level == JsLevel.AWAIT);
        int start = take();
        requireAgreement(at(JsKind.IDENTIFIER));
        field(JsField.LEFT, name(JsKind.IDENTIFIER));
        expect(JsKind.ASSIGN);
        field(JsField.RIGHT, expression(JsLevel.WHOLE));
        return close(start, JsKind.ASSIGNMENT_EXPRESSION);
    }

    private int newExpression(int level) {
        if (peek() == JsKind.DOT) {
            return metaProperty(JsKind.TARGET);
        }
        int start = take();
        // The grammar of TypeScript also knows "new" as a name.
        requireAgreement(!typed || !(onNewLine || JsTokens.isOperatorWord(token)));
        field(JsField.CONSTRUCTOR, expression(JsLevel.CONSTRUCTOR));
        Doubt.unless(!at(JsKind.QUESTION_DOT));
        if (typed && (at(JsKind.LESS) || (at(JsKind.SHIFT_LEFT) && atShiftBeforeFunctionType()))) {
            return genericNew(start, level);
        }
        return at(JsKind.LEFT_PAREN) ? newArguments(start) : close(start, JsKind.NEW_EXPRESSION);
    }

    /** Reads JSX, a generic arrow function or a type assertion. */
    private int afterAngleBracket(int level) {
        int arrow = typed && level <= JsLevel.WHOLE && (!hasJsx || mayStartTypeParameters()) ? tryArrow() : NONE;
        if (arrow != NONE || hasJsx) {
            return arrow != NONE ? arrow : jsx();
        }
        int start = mark();
        typeArguments();
        int operand = expression(JsLevel.UPDATE);
        // The grammar reads "<T>a++" as "(<T>a)++".
        if ((at(JsKind.INCREMENT) || at(JsKind.DECREMENT)) && !onNewLine && followsLanguage()) {
            postfixUpdate(markOf(operand), operand);
        }
        requireAgreement(!at(JsKind.LESS));
        return close(start, JsKind.TYPE_ASSERTION);
    }

    /** Spares most JSX tags the attempt to read them as the start of an arrow function. */
    private boolean mayStartTypeParameters() {
        int nameEnd = afterBlanks(afterWord(afterBlanks(tokenEnd)));
        if (byteAt(nameEnd) == '>') {
            return byteAt(nameEnd + 1) == '(';
        }
        return byteAt(nameEnd) == ',' || byteAt(nameEnd) == '=' || peek() == JsKind.CONST || peek(2) == JsKind.EXTENDS;
    }

    private int privateNameBeforeIn(int level) {
        int name = take();
        Doubt.unless(at(JsKind.IN) && level >= JsLevel.WHOLE && level < JsLevel.RELATION);
        return name;
    }

    /** Applies the operator at the current token to a node, or returns {@link #NONE} if a level does not take it. */
    private int extended(int start, int node, int level) {
        return switch (token) {
            case JsKind.RIGHT_PAREN, JsKind.COMMA, JsKind.SEMICOLON -> NONE;
            case JsKind.DOT, JsKind.LEFT_BRACKET, JsKind.BACKTICK ->
                endsBeforeSuffix(node) ? NONE : suffix(start, node);
            case JsKind.LEFT_PAREN, JsKind.QUESTION_DOT ->
                level == JsLevel.CONSTRUCTOR || endsBeforeSuffix(node) ? NONE : suffix(start, node);
            case JsKind.INCREMENT, JsKind.DECREMENT ->
                onNewLine || level >= JsLevel.UPDATE ? NONE : postfixUpdate(start, node);
            case JsKind.BANG, JsKind.AS, JsKind.SATISFIES -> takesTypeOperator(level) ? typeOperation(start) : NONE;
            case JsKind.QUESTION -> level <= JsLevel.WHOLE && !atOptionalMark() ? conditional(start, node) : NONE;
            case JsKind.LESS -> typed ? lessOrTypeArguments(start, node, level) : binary(start, node, level);
            case JsKind.SHIFT_LEFT ->
                typed && level < JsLevel.SUPERCLASS && mayStartTypeParameters() && atShiftBeforeFunctionType()
                        ? tryInstantiation(start, node, level)
                        : binary(start, node, level);
            case JsKind.GREATER -> greater(start, node, level);
            default -> binaryOrAssignment(start, node, level);
        };
    }

    /** In the language, {@code a++} or {@code () => {}} cannot be called or indexed, so a bracket on the next line starts a statement. */
    private boolean endsBeforeSuffix(int node) {
        return onNewLine && !takesSuffix(node) && followsLanguage();
    }

    private int postfixUpdate(int start, int argument) {
        field(JsField.ARGUMENT, argument);
        field(JsField.OPERATOR, take());
        return close(start, JsKind.UPDATE_EXPRESSION);
    }

    /** Whether the current {@code ?} marks a parameter as optional. */
    private boolean atOptionalMark() {
        return typed && ":,)".indexOf(byteAt(afterBlanks(tokenEnd))) >= 0;
    }

    private int conditional(int start, int condition) {
        // The grammar of TypeScript can lose a block comment between a line end and this operator.
        requireAgreement(
                !typed || !onNewLine || commentsEnd == nextComment || text[comments[commentsEnd - 2] + 1] != '*');
        field(JsField.CONDITION, condition);
        take();
        field(JsField.CONSEQUENCE, expression(JsLevel.WHOLE));
        boolean endsInAnnotatedArrow = annotatedArrowEnd == previousEnd;
        expect(JsKind.COLON);
        field(JsField.ALTERNATIVE, expression(JsLevel.WHOLE));
        // tree-sitter may read "(a ? (b): C => d : e)" as a conditional expression with a type annotation ": e".
        requireAgreement(!endsInAnnotatedArrow || !at(JsKind.RIGHT_PAREN));
        return close(start, JsKind.TERNARY_EXPRESSION);
    }

    /** In the grammar, type arguments have the precedence of the operator {@code <}. In the language they are a suffix. */
    private int lessOrTypeArguments(int start, int node, int level) {
        operandsBeforeLess = lastLess == tokenStart ? operandsBeforeLess + 1 : 0;
        lastLess = tokenStart;
        // tree-sitter tries the type arguments on each operand that ends here, and from about ten on drops some
        // readings.
        requireAgreement(operandsBeforeLess < MAX_OPERANDS_BEFORE_LESS);
        if (level > JsLevel.RELATION && level != JsLevel.SUPERCLASS) {
            return level < JsLevel.SUPERCLASS && followsLanguage() ? tryInstantiation(start, node, level) : NONE;
        }
        int instantiated = tryInstantiation(start, node, level);
        // Unlike the other comparisons, this one groups to the right in the grammar.
        return instantiated != NONE
                ? instantiated
                : binary(start, node, level == JsLevel.RELATION && !followsLanguage() ? JsLevel.EQUALITY : level);
    }

    private int greater(int start, int node, int level) {
        extendGreater();
        // If this could close type arguments, what follows must be something that only an operator can precede.
        if (mayBeInTypeArguments && !at(JsKind.GREATER_EQUAL)) {
            int next = peekOnLine();
            requireAgreement(next == JsKind.NUMBER
                    || JsTokens.isQuote(next)
                    || (JsTokens.isWord(next) && !JsTokens.isOperatorWord(next)));
        }
        return binaryOrAssignment(start, node, level);
    }

    private int binaryOrAssignment(int start, int left, int level) {
        if (!JsTokens.isAssignment(token)) {
            return at(JsKind.IN) && level == JsLevel.FOR_HEAD ? NONE : binary(start, left, level);
        } else if (level == JsLevel.TARGET) {
            return NONE;
        }
        int kind = kindOf(left);
        boolean isPlain = at(JsKind.ASSIGN);
        Doubt.unless(level <= JsLevel.WHOLE
                && (isSimpleTarget(left)
                        || kind == JsKind.PARENTHESIZED_EXPRESSION
                        || (isPlain && (kind == JsKind.OBJECT_PATTERN || kind == JsKind.ARRAY_PATTERN))));
        field(JsField.LEFT, left);
        int operator = take();
        if (!isPlain) {
            field(JsField.OPERATOR, operator);
        }
        field(JsField.RIGHT, expression(JsLevel.WHOLE));
        return close(start, isPlain ? JsKind.ASSIGNMENT_EXPRESSION : JsKind.AUGMENTED_ASSIGNMENT_EXPRESSION);
    }

    private int binary(int start, int left, int level) {
        int own = JsLevel.of(token);
        if (own <= level && (own != JsLevel.POWER || level != JsLevel.POWER)) {
            return NONE;
        } else if (previousEnd == nonOperandEnd && followsLanguage()) {
            return NONE;
        }
        mayBeInTypeArguments &= own != JsLevel.EQUALITY;
        field(JsField.LEFT, left);
        field(JsField.OPERATOR, take());
        field(JsField.RIGHT, expression(own));
        return close(start, JsKind.BINARY_EXPRESSION);
    }
}
