package dev.greph.internal.lang.go.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.TokenParser;
import dev.greph.internal.code.parser.Vocabulary;

/**
 * Looks ahead without making nodes, to choose between productions that start alike. Each {@code after} method takes the
 * index of a token, and returns the index past the construct that starts there, or {@link #NO_MATCH}.
 *
 * <p>Syntax alone cannot tell the index {@code a[b]} from a generic type, or a call from a conversion. tree-sitter-go
 * tries every reading, and keeps the one whose nodes weigh the most, even where Go would not: {@code m[a.b][c.d]} becomes an
 * instantiation. So the methods that pass over types also weigh their tokens, both as a type and as an expression.
 */
abstract class GoLookahead extends TokenParser {
    static final int NO_MATCH = -1;
    static final Vocabulary.Numbering NUMBERING = GoKind.VOCABULARY.in(Language.GO);

    // What a node adds to the weight of a reading.
    static final int INDEX = 1;
    static final int CALL_WITH_TYPE_ARGUMENTS = 2;
    static final int CONVERSION = -1;
    static final int INSTANTIATION = -1;
    private static final int PLAIN_TYPE_NAME = -1;
    private static final int GENERIC_TYPE = 3;

    /** The weight of a reading that does not exist. Sums of two are still far below every real weight. */
    static final int IMPOSSIBLE = Integer.MIN_VALUE / 4;

    /** The weight, as a type, of what was last passed over. */
    int asType;

    /** The weight of its best reading as an expression. */
    int asExpression;

    /** Whether that reading is an instantiation whose arguments are the last brackets. */
    boolean isInstantiation;

    /** Whether the last list of type arguments had a union, which those of an instantiation cannot. */
    boolean hasUnion;

    GoLookahead() {
        super(NUMBERING);
    }

    static boolean isName(int kind) {
        return kind >= GoKind.IDENTIFIER && kind <= GoKind.IOTA;
    }

    /** Whether a token is a name that tree-sitter-go never takes for a keyword, outside an import. */
    static boolean isPlainName(int kind) {
        return kind == GoKind.IDENTIFIER || kind == GoKind.BLANK_IDENTIFIER;
    }

    static boolean startsLiteral(int kind) {
        return kind >= GoKind.INT_LITERAL && kind <= GoKind.BACKQUOTE;
    }

    static boolean isAssignment(int kind) {
        return kind >= GoKind.ASSIGN && kind <= GoKind.AND_NOT_ASSIGN;
    }

    static boolean startsType(int kind) {
        return switch (kind) {
            case GoKind.STAR,
                    GoKind.LEFT_BRACKET,
                    GoKind.LEFT_PAREN,
                    GoKind.MAP,
                    GoKind.CHAN,
                    GoKind.ARROW,
                    GoKind.FUNC,
                    GoKind.STRUCT,
                    GoKind.INTERFACE,
                    GoKind.TILDE -> true;
            default -> isName(kind);
        };
    }

    final int afterType(int start) {
        if (isName(kindAt(start))) {
            return afterNamedType(start);
        }
        descend();
        int end = switch (kindAt(start)) {
            case GoKind.STAR -> afterType(start + 1);
            case GoKind.LEFT_PAREN -> afterParenthesizedType(start);
            default -> afterTypeLiteral(start);
        };
        ascend();
        return end;
    }

    private int afterNamedType(int start) {
        boolean isQualified = kindAt(start + 1) == GoKind.DOT && isName(kindAt(start + 2));
        int bracket = isQualified ? start + 3 : start + 1;
        int name = isQualified ? 0 : PLAIN_TYPE_NAME;
        int end = kindAt(bracket) == GoKind.LEFT_BRACKET ? afterTypeArguments(bracket) : NO_MATCH;
        if (end == NO_MATCH) {
            asType = name;
            asExpression = 0;
            isInstantiation = false;
            return bracket;
        }
        int asIndex = INDEX + asExpression;
        int asInstantiation = hasUnion ? IMPOSSIBLE : INSTANTIATION + name + asType;
        asType += GENERIC_TYPE;
        asExpression = Math.max(asIndex, asInstantiation);
        isInstantiation = !hasUnion && asInstantiation >= asIndex;
        return end;
    }

    private int afterParenthesizedType(int start) {
        int end = afterType(start + 1);
        isInstantiation = false;
        return end != NO_MATCH && kindAt(end) == GoKind.RIGHT_PAREN ? end + 1 : NO_MATCH;
    }

    /** Such a type is a type in every reading, so its own weight cancels out. */
    private int afterTypeLiteral(int start) {
        int next = kindAt(start + 1);
        int end = switch (kindAt(start)) {
            case GoKind.LEFT_BRACKET -> afterType(afterBrackets(start));
            case GoKind.MAP -> next == GoKind.LEFT_BRACKET ? afterType(afterBrackets(start + 1)) : NO_MATCH;
            case GoKind.CHAN -> afterType(next == GoKind.ARROW ? start + 2 : start + 1);
            case GoKind.ARROW -> next == GoKind.CHAN ? afterType(start + 2) : NO_MATCH;
            case GoKind.TILDE -> afterType(start + 1);
            case GoKind.STRUCT, GoKind.INTERFACE -> next == GoKind.LEFT_BRACE ? afterBrackets(start + 1) : NO_MATCH;
            case GoKind.FUNC -> next == GoKind.LEFT_PAREN ? afterResult(afterBrackets(start + 1)) : NO_MATCH;
            default -> NO_MATCH;
        };
        asType = 0;
        asExpression = IMPOSSIBLE;
        isInstantiation = false;
        return end;
    }

    private int afterResult(int start) {
        if (kindAt(start) == GoKind.LEFT_PAREN) {
            return afterBrackets(start);
        }
        return startsType(kindAt(start)) ? afterType(start) : start;
    }

    /** Passes over types that bars join. */
    final int afterUnion(int start) {
        int end = afterType(start);
        boolean isUnion = false;
        while (end != NO_MATCH && kindAt(end) == GoKind.BAR) {
            int type = asType;
            int expression = asExpression;
            end = afterType(end + 1);
            asType += type;
            asExpression = Math.max(IMPOSSIBLE, asExpression + expression);
            isUnion = true;
        }
        hasUnion = isUnion;
        return end;
    }

    /** Leaves the weight of the arguments in {@link #asType}, and that of a sole argument in {@link #asExpression}. */
    final int afterTypeArguments(int bracket) {
        descend();
        int end = afterUnion(bracket + 1);
        while (end != NO_MATCH && kindAt(end) == GoKind.COMMA) {
            if (kindAt(++end) != GoKind.RIGHT_BRACKET) {
                int earlier = asType;
                boolean hadUnion = hasUnion;
                end = afterUnion(end);
                asType += earlier;
                hasUnion |= hadUnion;
            }
            asExpression = IMPOSSIBLE;
        }
        ascend();
        return end != NO_MATCH && kindAt(end) == GoKind.RIGHT_BRACKET ? end + 1 : NO_MATCH;
    }

    /** Whether parentheses hold exactly one argument, as those of a conversion do. */
    final boolean holdsOneArgument(int parenthesis) {
        int token = parenthesis + 1;
        while (kindAt(token) != GoKind.RIGHT_PAREN && kindAt(token) != GoKind.COMMA) {
            token = afterBrackets(token);
        }
        return token > parenthesis + 1
                && kindAt(token - 1) != GoKind.ELLIPSIS
                && (kindAt(token) == GoKind.RIGHT_PAREN || kindAt(token + 1) == GoKind.RIGHT_PAREN);
    }

    /**
     * Whether tree-sitter-go might take the block of an {@code if}, {@code for} or {@code switch} for a composite literal
     * in the header, and a later block for the body. It ignores line breaks there, and takes keywords for names.
     */
    final boolean mayBeLiteral(int brace, int afterBlock) {
        int last = kindAt(brace - 1);
        if (!isName(last) && last != GoKind.RIGHT_BRACKET) {
            return false;
        }
        // An assignment would make that header an initializer, which only a semicolon ends.
        int goal = kindAt(afterBlock) == GoKind.NEWLINE
                        && kindAt(afterBlock + 1) == GoKind.STAR
                        && startsAssignment(afterBlock + 1)
                ? GoKind.SEMICOLON
                : GoKind.LEFT_BRACE;
        int token = afterBlock;
        while (kindAt(token) != goal) {
            if (kindAt(token) == GoKind.END || kindAt(token) == GoKind.RIGHT_BRACE || areTwoOperands(token)) {
                return false;
            }
            token = afterBrackets(token);
        }
        return mayHoldElements(brace);
    }

    /**
     * Whether tree-sitter-go might treat the next line as part of this statement. It can if the statement's last tokens could
     * be a type, and the next line starts with a brace (a literal), a parenthesis (a conversion) or a bracket (type arguments).
     */
    final boolean mayContinue(int newline) {
        int last = kindAt(newline - 1);
        return switch (kindAt(newline + 1)) {
            case GoKind.LEFT_BRACE -> (last == GoKind.RIGHT_BRACKET || isName(last)) && mayHoldElements(newline + 1);
            case GoKind.LEFT_PAREN ->
                last == GoKind.RIGHT_BRACKET || (last == GoKind.RIGHT_PAREN && followsBracket(newline - 1));
            case GoKind.LEFT_BRACKET -> last != GoKind.RIGHT_BRACE;
            default -> false;
        };
    }

    /** Whether the operator of an assignment follows before any brace, and before the end of the statement. */
    final boolean startsAssignment(int start) {
        for (int token = start; !isAssignment(kindAt(token)); token = afterBrackets(token)) {
            int kind = kindAt(token);
            if (kind == GoKind.NEWLINE
                    || kind == GoKind.SEMICOLON
                    || kind == GoKind.LEFT_BRACE
                    || kind == GoKind.RIGHT_BRACE
                    || kind == GoKind.COLON
                    || kind == GoKind.END) {
                return false;
            }
        }
        return true;
    }

    /** Whether only closing parentheses lie between a closing bracket and a token. */
    private boolean followsBracket(int token) {
        int previous = token - 1;
        while (kindAt(previous) == GoKind.RIGHT_PAREN) {
            previous--;
        }
        return kindAt(previous) == GoKind.RIGHT_BRACKET;
    }

    /** Whether a block might also be read as the elements of a composite literal. */
    final boolean mayHoldElements(int brace) {
        for (int token = brace + 1; kindAt(token) != GoKind.RIGHT_BRACE; token = afterBrackets(token)) {
            if (isAssignment(kindAt(token)) || kindAt(token) == GoKind.DEFINE || areTwoOperands(token)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Whether a name or a literal directly follows a line break, a closing brace, {@code return} or {@code if}, which tree-sitter
     * may take for names. No expression can hold such a pair.
     */
    private boolean areTwoOperands(int token) {
        int previous = kindAt(token - 1);
        return kindAt(token) >= GoKind.IDENTIFIER
                && kindAt(token) <= GoKind.RUNE_LITERAL
                && (previous == GoKind.NEWLINE
                        || previous == GoKind.RIGHT_BRACE
                        || previous == GoKind.RETURN
                        || previous == GoKind.IF);
    }
}
