package dev.greph.internal.lang.go.parser;

/**
 * Patterns that end without a line break, such as {@code f($A)}. To tree-sitter-go these are errors. It recovers the code
 * that was meant, unless it is following several readings at the end, or has many nodes left to close. Only patterns for
 * which neither holds are accepted.
 */
abstract class Fragments extends Statements {
    /** How many operators, and types such as slices, may be open at the end. */
    private static final int MAX_OPEN_NODES = 2;

    /** Reads a pattern that is {@code a.b} or {@code a.b(c)}, in which tree-sitter-go takes {@code a.b} for a type. */
    final boolean acceptQualifiedType() {
        if (!isPattern() || mark() != 0 || !isPlainName(peek()) || peek(1) != Kind.DOT || !isName(peek(2))) {
            return false;
        } else if (adjoins(3, Kind.END)) {
            typeName();
        } else if (peek(3) == Kind.LEFT_PAREN && adjoins(afterBrackets(3), Kind.END) && holdsOneArgument(3)) {
            conversion(mark(), typeName());
        }
        return at(Kind.END);
    }

    /** Whether tree-sitter-go recovers a statement that has just been read, and that ends the source. */
    final boolean isRecovered(int statement) {
        return switch (kindOf(statement)) {
            case Kind.IF_STATEMENT, Kind.FOR_STATEMENT, Kind.EXPRESSION_SWITCH_STATEMENT -> !endsLikeLiteral();
            case Kind.LABELED_STATEMENT -> false;
            default -> !hasAmbiguousType(statement) && hasPlainEnd(statement);
        };
    }

    /** Whether the last braces could hold the elements of a literal, as those of {@code if a.b { c }} could. */
    private boolean endsLikeLiteral() {
        int brace = lastOpeningBracket();
        return (kindAt(brace - 1) == Kind.RIGHT_BRACKET || (brace > 1 && kindAt(brace - 2) == Kind.DOT))
                && mayHoldElements(brace);
    }

    /** Whether a statement has an instantiation, or a conversion to anything but a slice or an array. */
    private boolean hasAmbiguousType(int statement) {
        for (int node = statement; node > 0; node = before(node)) {
            if (kindOf(node) == Kind.TYPE_INSTANTIATION_EXPRESSION
                    || (kindOf(node) == Kind.TYPE_CONVERSION_EXPRESSION && kindOf(markOf(node)) != Kind.LEFT_BRACKET)) {
                return true;
            }
        }
        return false;
    }

    private boolean hasPlainEnd(int statement) {
        boolean isExpression = kindOf(statement) == Kind.EXPRESSION_STATEMENT;
        int open = 0;
        for (int node = before(statement); markOf(node) != node; node = before(node)) {
            switch (kindOf(node)) {
                case Kind.EXPRESSION_LIST, Kind.CONST_SPEC, Kind.VAR_SPEC, Kind.TYPE_SPEC, Kind.TYPE_ALIAS -> {}
                case Kind.UNARY_EXPRESSION ->
                    open += kindOf(before(node)) == Kind.UNARY_EXPRESSION ? MAX_OPEN_NODES : 1;
                case Kind.BINARY_EXPRESSION,
                        Kind.POINTER_TYPE,
                        Kind.SLICE_TYPE,
                        Kind.ARRAY_TYPE,
                        Kind.MAP_TYPE,
                        Kind.CHANNEL_TYPE,
                        Kind.FUNCTION_TYPE,
                        Kind.NEGATED_TYPE -> open++;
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
            case Kind.INTERPRETED_STRING_LITERAL,
                    Kind.RAW_STRING_LITERAL,
                    Kind.COMPOSITE_LITERAL,
                    Kind.FUNC_LITERAL,
                    Kind.SLICE_EXPRESSION,
                    Kind.TYPE_ASSERTION_EXPRESSION,
                    Kind.TYPE_CONVERSION_EXPRESSION -> true;
            case Kind.SELECTOR_EXPRESSION -> !isQualifiedName(operand);
            case Kind.INDEX_EXPRESSION -> position == 4;
            case Kind.CALL_EXPRESSION -> {
                int arguments = before(operand);
                int function = before(markOf(arguments));
                yield switch (kindOf(function)) {
                    case Kind.IDENTIFIER, Kind.FUNC_LITERAL -> true;
                    case Kind.SELECTOR_EXPRESSION ->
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
        return kindOf(operand) == Kind.IDENTIFIER || kindOf(operand) == Kind.COMMENT || kindOf(operand) == Kind.DOT;
    }
}
