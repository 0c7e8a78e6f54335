package dev.greph.internal.lang.go.parser;

/**
 * Patterns that end without a line break, such as {@code f($A)}. To tree-sitter-go these are errors. It recovers the code
 * that was meant, unless it is following several readings at the end, or has many nodes left to close. Only patterns for
 * which neither holds are accepted.
 */
abstract class GoFragments extends GoStatements {
    /** How many operators, and types such as slices, may be open at the end. */
    private static final int MAX_OPEN_NODES = 2;

    /** Reads a pattern that is {@code a.b} or {@code a.b(c)}, in which tree-sitter-go takes {@code a.b} for a type. */
    final boolean acceptQualifiedType() {
        if (!isPattern() || mark() != 0 || !isPlainName(peek()) || peek(1) != GoKind.DOT || !isName(peek(2))) {
            return false;
        } else if (adjoins(3, GoKind.END)) {
            typeName();
        } else if (peek(3) == GoKind.LEFT_PAREN && adjoins(afterBrackets(3), GoKind.END) && holdsOneArgument(3)) {
            conversion(mark(), typeName());
        }
        return at(GoKind.END);
    }

    /** Whether tree-sitter-go recovers a statement that has just been read, and that ends the source. */
    final boolean isRecovered(int statement) {
        return switch (kindOf(statement)) {
            case GoKind.IF_STATEMENT, GoKind.FOR_STATEMENT, GoKind.EXPRESSION_SWITCH_STATEMENT -> !endsLikeLiteral();
            case GoKind.LABELED_STATEMENT -> false;
            default -> !hasAmbiguousType(statement) && hasPlainEnd(statement);
        };
    }

    /** Whether the last braces could hold the elements of a literal, as those of {@code if a.b { c }} could. */
    private boolean endsLikeLiteral() {
        int brace = lastOpeningBracket();
        return (kindAt(brace - 1) == GoKind.RIGHT_BRACKET || (brace > 1 && kindAt(brace - 2) == GoKind.DOT))
                && mayHoldElements(brace);
    }

    /** Whether a statement has an instantiation, or a conversion to anything but a slice or an array. */
    private boolean hasAmbiguousType(int statement) {
        for (int node = statement; node > 0; node = before(node)) {
            if (kindOf(node) == GoKind.TYPE_INSTANTIATION_EXPRESSION
                    || (kindOf(node) == GoKind.TYPE_CONVERSION_EXPRESSION
                            && kindOf(markOf(node)) != GoKind.LEFT_BRACKET)) {
                return true;
            }
        }
        return false;
    }

    private boolean hasPlainEnd(int statement) {
        boolean isExpression = kindOf(statement) == GoKind.EXPRESSION_STATEMENT;
        int open = 0;
        for (int node = before(statement); markOf(node) != node; node = before(node)) {
            switch (kindOf(node)) {
                case GoKind.EXPRESSION_LIST,
                        GoKind.CONST_SPEC,
                        GoKind.VAR_SPEC,
                        GoKind.TYPE_SPEC,
                        GoKind.TYPE_ALIAS -> {}
                case GoKind.UNARY_EXPRESSION ->
                    open += kindOf(before(node)) == GoKind.UNARY_EXPRESSION ? MAX_OPEN_NODES : 1;
                case GoKind.BINARY_EXPRESSION,
                        GoKind.POINTER_TYPE,
                        GoKind.SLICE_TYPE,
                        GoKind.ARRAY_TYPE,
                        GoKind.MAP_TYPE,
                        GoKind.CHANNEL_TYPE,
                        GoKind.FUNCTION_TYPE,
                        GoKind.NEGATED_TYPE -> open++;
                default -> {
                    return open <= MAX_OPEN_NODES && (!isExpression || hasOneReading(node));
                }
            }
        }
        return open <= MAX_OPEN_NODES;
    }

    /** Whether the last operand of an expression has no second reading that starts with a type. */
    private boolean hasOneReading(int operand) {
        return switch (kindOf(operand)) {
            case GoKind.INTERPRETED_STRING_LITERAL,
                    GoKind.RAW_STRING_LITERAL,
                    GoKind.COMPOSITE_LITERAL,
                    GoKind.FUNC_LITERAL,
                    GoKind.SLICE_EXPRESSION,
                    GoKind.TYPE_ASSERTION_EXPRESSION,
                    GoKind.TYPE_CONVERSION_EXPRESSION -> true;
            case GoKind.SELECTOR_EXPRESSION -> !isQualifiedName(operand);
            case GoKind.INDEX_EXPRESSION -> position == 4;
            case GoKind.CALL_EXPRESSION -> {
                int arguments = before(operand);
                int function = before(markOf(arguments));
                yield switch (kindOf(function)) {
                    case GoKind.IDENTIFIER, GoKind.FUNC_LITERAL -> true;
                    case GoKind.SELECTOR_EXPRESSION ->
                        !isQualifiedName(function) || !holdsOneArgument(lastOpeningBracket());
                    default -> false;
                };
            }
            default -> false;
        };
    }

    /** Returns the index of the bracket that the last token closes. */
    private int lastOpeningBracket() {
        int token = 0;
        while (afterBrackets(token) < position) {
            token = afterBrackets(token);
        }
        return token;
    }

    /** Whether a selector may be just two names. With a comment in it, it is taken to be. */
    private boolean isQualifiedName(int selector) {
        int operand = before(before(before(selector)));
        return kindOf(operand) == GoKind.IDENTIFIER
                || kindOf(operand) == GoKind.COMMENT
                || kindOf(operand) == GoKind.DOT;
    }
}
