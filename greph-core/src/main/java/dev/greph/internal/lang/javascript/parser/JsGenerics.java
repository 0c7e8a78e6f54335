package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;

/**
 * Type arguments in expressions. {@code f<T>(a)} can also be read as the two comparisons {@code f < T > (a)}.
 *
 * <p>In the language, a {@code <} opens type arguments if types and a {@code >} follow it, and the token after those passes
 * {@link #mayFollowTypeArguments}. tree-sitter follows both readings, and which one it keeps depends on what surrounds them,
 * so its tree is given only in the surroundings in which that is certain.
 */
abstract class JsGenerics extends JsSuffixes {
    JsGenerics(Language language) {
        super(language);
    }

    /**
     * Applies the type arguments at the current {@code <} to a node. Returns {@link #NONE}, and takes nothing, if that token
     * is an operator or belongs to an {@code extends} clause.
     */
    final int tryInstantiation(int start, int node, int level) {
        Checkpoint before = checkpoint();
        int first = peek();
        boolean commitsToType = commitsToType(first);
        // After "<", such a word is a name in an expression, which a line end or the ">" completes.
        requireAgreement(!JsTokens.isExpressionKeyword(first) || (peek(2) != JsKind.GREATER && !peekedNewLine));
        if (!tryTypeArguments()) {
            requireAgreement(!commitsToType);
        } else if (takesSuffix(node) || !followsLanguage()) {
            requireAgreement(level != JsLevel.RELATION);
            if (at(JsKind.LEFT_PAREN)) {
                return genericCall(start, node, level);
            } else if (at(JsKind.BACKTICK) && followsLanguage()) {
                return taggedTemplate(start, node);
            } else if (level != JsLevel.SUPERCLASS && !at(JsKind.BACKTICK) && endsInstantiation()) {
                requireAgreement(isPrimary(node));
                return close(start, JsKind.INSTANTIATION_EXPRESSION);
            }
            // tree-sitter reads a tagged template with type arguments as two comparisons,
            // unless an arrow could be the tag.
            requireAgreement(level == JsLevel.SUPERCLASS
                    || (at(JsKind.BACKTICK) && openArrows == 0 && first == JsKind.IDENTIFIER));
            mayBeInTypeArguments = false;
        }
        typeAttemptEnd = Math.max(typeAttemptEnd, tokenStart);
        backtrack(before);
        return NONE;
    }

    /** Whether the first token after a {@code <} can make tree-sitter give up reading that as an operator. */
    private boolean commitsToType(int first) {
        return switch (first) {
            case JsKind.LEFT_BRACE,
                    JsKind.LEFT_BRACKET,
                    JsKind.BACKTICK,
                    JsKind.VOID,
                    JsKind.TYPEOF,
                    JsKind.IMPORT_KEYWORD -> true;
            case JsKind.LEFT_PAREN ->
                peek(2) != JsKind.IDENTIFIER
                        && peek(2) != JsKind.THIS
                        && peek(2) != JsKind.NUMBER
                        && peek(2) != JsKind.LEFT_PAREN;
            default -> false;
        };
    }

    /** Reads the rest of {@code new A<B>(c)}, from the {@code <}. In {@code new A < b}, it takes nothing more. */
    final int genericNew(int start, int level) {
        requireAgreement(level != JsLevel.CONSTRUCTOR);
        Checkpoint before = checkpoint();
        boolean found = tryTypeArguments();
        if (found && at(JsKind.LEFT_PAREN)) {
            return genericCall(start, NONE, level);
        }
        Doubt.unless(!found || !at(JsKind.BACKTICK));
        if (found && endsInstantiation()) {
            requireAgreement(rivalReadings == 0);
        } else {
            requireAgreement(false);
            backtrack(before);
        }
        return close(start, JsKind.NEW_EXPRESSION);
    }

    /**
     * Reads the arguments after type arguments, and the suffixes after those.
     *
     * @param callee what is called, or {@link #NONE} for a {@code new} expression
     */
    private int genericCall(int start, int callee, int level) {
        int typeArguments = lastNode();
        // After an earlier "<", these type arguments could be part of longer ones.
        requireAgreement(startOf(typeArguments) > typeAttemptEnd && !mayBeInTypeArguments);
        boolean mayBeComparison = peek() != JsKind.RIGHT_PAREN;
        boolean mayBeTwoExpressions = mayBeComparison && contains(typeArguments, JsKind.COMMA);
        requireAgreement(!mayBeTwoExpressions || rivalReadings == 0);
        int call = callee == NONE ? newArguments(start) : call(start, callee);
        int node = suffixes(start, call, level);
        if (callee != NONE && !isPrimary(callee) && kindOf(callee) != JsKind.NEW_EXPRESSION) {
            // The callee is an operation such as "await f", whose operator could also apply to the whole call.
            requireAgreement((node == call && !mayBeTwoExpressions) || (endsInArguments(node) && atStatementEnd()));
        }
        requireAgreement(!mayBeComparison || !atOperatorOfComparison(typeArguments, level));
        return node;
    }

    final int newArguments(int start) {
        field(JsField.ARGUMENTS, arguments());
        return close(start, JsKind.NEW_EXPRESSION);
    }

    private boolean atStatementEnd() {
        return at(JsKind.SEMICOLON)
                || at(JsKind.RIGHT_BRACE)
                || at(JsKind.END)
                || (onNewLine && JsTokens.isWord(token));
    }

    /** Whether the operator after a call would lie within the other reading of it, as in {@code f < T > (a) + b}. */
    private boolean atOperatorOfComparison(int typeArguments, int level) {
        if (at(JsKind.LESS)) {
            return level != JsLevel.SUPERCLASS && !atGenericArguments();
        } else if (JsLevel.of(token) >= JsLevel.RELATION
                || (!onNewLine && (at(JsKind.INCREMENT) || at(JsKind.DECREMENT)))) {
            return true;
        }
        // The body of an arrow function, as in "f < () => T > (a)", takes every operator.
        boolean isOperator = JsLevel.of(token) > JsLevel.WHOLE || JsTokens.isOperatorWord(token) || at(JsKind.QUESTION);
        return isOperator && contains(typeArguments, JsKind.ARROW);
    }

    private boolean atGenericArguments() {
        Checkpoint before = checkpoint();
        boolean found = tryTypeArguments() && at(JsKind.LEFT_PAREN);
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

    /** Reads type arguments into the node being built. If there are none, the caller must backtrack or decline. */
    final boolean tryTypeArguments() {
        if (unclosedTypeArguments.get(tokenStart)) {
            mayBeInTypeArguments = true;
            return false;
        }
        resemblesExpression = true;
        try {
            int start = openTypeArguments();
            if (accept(JsKind.GREATER)) {
                field(JsField.TYPE_ARGUMENTS, close(start, JsKind.TYPE_ARGUMENTS));
                return true;
            }
            // A type may go on after a line end, and tree-sitter splits "||" and "&&" in two within a type.
            mayBeInTypeArguments |= onNewLine || at(JsKind.SHIFT_LEFT) || at(JsKind.OR) || at(JsKind.AND);
        } catch (Doubt notAType) {
            declineIfTooDeep();
            mayBeInTypeArguments = true;
        } finally {
            resemblesExpression = false;
        }
        return false;
    }

    /** Whether the current {@code <<} opens type arguments that start with a generic function type. */
    final boolean atShiftBeforeFunctionType() {
        Checkpoint before = checkpoint();
        boolean wasInTypeArguments = mayBeInTypeArguments;
        boolean found = tryTypeArguments();
        mayBeInTypeArguments = wasInTypeArguments;
        backtrack(before);
        return found && followsLanguage();
    }

    /** Whether the type arguments just read are that, and no comparison, although no call follows them. */
    private boolean endsInstantiation() {
        if (endsExpression(token) || startsDeclarationOnNewLine()) {
            return true;
        }
        requireAgreement(false);
        return mayFollowTypeArguments();
    }

    private boolean startsDeclarationOnNewLine() {
        int next = onNewLine && (at(JsKind.EXPORT) || at(JsKind.CONST)) ? peekOnLine() : JsKind.END;
        return next == JsKind.IDENTIFIER || next == JsKind.CONST || next == JsKind.TYPE || next == JsKind.INTERFACE;
    }

    /** The compiler's test: the token must start a line, be a binary operator, or be unable to start an operand. */
    private boolean mayFollowTypeArguments() {
        if (byteAt(previousEnd) == '=') {
            // The last bracket is the first half of ">=".
            return false;
        }
        return switch (token) {
            case JsKind.PLUS, JsKind.MINUS, JsKind.LESS, JsKind.GREATER -> false;
            case JsKind.LEFT_BRACKET,
                    JsKind.LEFT_BRACE,
                    JsKind.BANG,
                    JsKind.TILDE,
                    JsKind.INCREMENT,
                    JsKind.DECREMENT,
                    JsKind.SLASH_ASSIGN,
                    JsKind.AT -> onNewLine;
            default -> onNewLine || JsTokens.isOperatorWord(token) || !JsTokens.startsPropertyName(token);
        };
    }
}
