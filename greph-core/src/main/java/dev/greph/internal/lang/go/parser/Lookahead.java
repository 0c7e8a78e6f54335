package dev.greph.internal.lang.go.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;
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
abstract class Lookahead extends TokenParser {
    static final int NO_MATCH = -1;
    static final Vocabulary.Numbering NUMBERING = Kind.VOCABULARY.in(Language.GO);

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

    Lookahead() {
        super(NUMBERING);
    }

    static boolean isName(int kind) {
        return kind >= Kind.IDENTIFIER && kind <= Kind.IOTA;
    }

    /** Whether a token is a name that tree-sitter-go never takes for a keyword, outside an import. */
    static boolean isPlainName(int kind) {
        return kind == Kind.IDENTIFIER || kind == Kind.BLANK_IDENTIFIER;
    }

    static boolean startsLiteral(int kind) {
        return kind >= Kind.INT_LITERAL && kind <= Kind.BACKQUOTE;
    }

    static boolean isAssignment(int kind) {
        return kind >= Kind.ASSIGN && kind <= Kind.AND_NOT_ASSIGN;
    }

    static boolean startsType(int kind) {
        return switch (kind) {
            case Kind.STAR,
                    Kind.LEFT_BRACKET,
                    Kind.LEFT_PAREN,
                    Kind.MAP,
                    Kind.CHAN,
                    Kind.ARROW,
                    Kind.FUNC,
                    Kind.STRUCT,
                    Kind.INTERFACE,
                    Kind.TILDE -> true;
            default -> isName(kind);
        };
    }

    final int afterType(int start) {
        if (isName(kindAt(start))) {
            return afterNamedType(start);
        }
        descend();
        int end = switch (kindAt(start)) {
            case Kind.STAR -> afterType(start + 1);
            case Kind.LEFT_PAREN -> afterParenthesizedType(start);
            default -> afterTypeLiteral(start);
        };
        ascend();
        return end;
    }

    private int afterNamedType(int start) {
        boolean isQualified = kindAt(start + 1) == Kind.DOT && isName(kindAt(start + 2));
        int bracket = isQualified ? start + 3 : start + 1;
        int name = isQualified ? 0 : PLAIN_TYPE_NAME;
        int end = kindAt(bracket) == Kind.LEFT_BRACKET ? afterTypeArguments(bracket) : NO_MATCH;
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
        return end != NO_MATCH && kindAt(end) == Kind.RIGHT_PAREN ? end + 1 : NO_MATCH;
    }

    /** Such a type is a type in every reading, so its own weight cancels out. */
    private int afterTypeLiteral(int start) {
        int next = kindAt(start + 1);
        int end = switch (kindAt(start)) {
            case Kind.LEFT_BRACKET -> afterType(afterBrackets(start));
            case Kind.MAP -> next == Kind.LEFT_BRACKET ? afterType(afterBrackets(start + 1)) : NO_MATCH;
            case Kind.CHAN -> afterType(next == Kind.ARROW ? start + 2 : start + 1);
            case Kind.ARROW -> next == Kind.CHAN ? afterType(start + 2) : NO_MATCH;
            case Kind.TILDE -> afterType(start + 1);
            case Kind.STRUCT, Kind.INTERFACE -> next == Kind.LEFT_BRACE ? afterBrackets(start + 1) : NO_MATCH;
            case Kind.FUNC -> next == Kind.LEFT_PAREN ? afterResult(afterBrackets(start + 1)) : NO_MATCH;
            default -> NO_MATCH;
        };
        asType = 0;
        asExpression = IMPOSSIBLE;
        isInstantiation = false;
        return end;
    }

    private int afterResult(int start) {
        if (kindAt(start) == Kind.LEFT_PAREN) {
            return afterBrackets(start);
        }
        return startsType(kindAt(start)) ? afterType(start) : start;
    }

    /** Passes over types that bars join. */
    final int afterUnion(int start) {
        int end = afterType(start);
        boolean isUnion = false;
        while (end != NO_MATCH && kindAt(end) == Kind.BAR) {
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
        while (end != NO_MATCH && kindAt(end) == Kind.COMMA) {
            if (kindAt(++end) != Kind.RIGHT_BRACKET) {
                int earlier = asType;
                boolean hadUnion = hasUnion;
                end = afterUnion(end);
                asType += earlier;
                hasUnion |= hadUnion;
            }
            asExpression = IMPOSSIBLE;
        }
        ascend();
        return end != NO_MATCH && kindAt(end) == Kind.RIGHT_BRACKET ? end + 1 : NO_MATCH;
    }

    /** Whether parentheses hold exactly one argument, as those of a conversion do. */
    final boolean holdsOneArgument(int parenthesis) {
        int token = parenthesis + 1;
        while (kindAt(token) != Kind.RIGHT_PAREN && kindAt(token) != Kind.COMMA) {
            token = afterBrackets(token);
        }
        return token > parenthesis + 1
                && kindAt(token - 1) != Kind.ELLIPSIS
                && (kindAt(token) == Kind.RIGHT_PAREN || kindAt(token + 1) == Kind.RIGHT_PAREN);
    }

    /**
     * Whether tree-sitter-go might take the block of an {@code if}, {@code for} or {@code switch} for a composite literal
     * in the header, and a later block for the body. It ignores line breaks there, and takes keywords for names.
     */
    final boolean mayBeLiteral(int brace, int afterBlock) {
        int last = kindAt(brace - 1);
        if (!isName(last) && last != Kind.RIGHT_BRACKET) {
            return false;
        }
        // An assignment would make that header an initializer, which only a semicolon ends.
        int goal = kindAt(afterBlock) == Kind.NEWLINE
                        && kindAt(afterBlock + 1) == Kind.STAR
                        && startsAssignment(afterBlock + 1)
                ? Kind.SEMICOLON
                : Kind.LEFT_BRACE;
        int token = afterBlock;
        while (kindAt(token) != goal) {
            if (kindAt(token) == Kind.END || kindAt(token) == Kind.RIGHT_BRACE || areTwoOperands(token)) {
                return false;
            }
            token = afterBrackets(token);
        }
        return mayHoldElements(brace);
    }

    /**
     * Whether tree-sitter-go might read on past the line break after a statement. It does in a reading that takes the end
     * of the statement for a type, which a literal, an argument or type arguments may follow.
     */
    final boolean mayContinue(int newline) {
        int last = kindAt(newline - 1);
        return switch (kindAt(newline + 1)) {
            case Kind.LEFT_BRACE -> (last == Kind.RIGHT_BRACKET || isName(last)) && mayHoldElements(newline + 1);
            case Kind.LEFT_PAREN ->
                last == Kind.RIGHT_BRACKET || (last == Kind.RIGHT_PAREN && followsBracket(newline - 1));
            case Kind.LEFT_BRACKET -> last != Kind.RIGHT_BRACE;
            default -> false;
        };
    }

    /** Whether the operator of an assignment follows before any brace, and before the end of the statement. */
    final boolean startsAssignment(int start) {
        for (int token = start; !isAssignment(kindAt(token)); token = afterBrackets(token)) {
            int kind = kindAt(token);
            if (kind == Kind.NEWLINE
                    || kind == Kind.SEMICOLON
                    || kind == Kind.LEFT_BRACE
                    || kind == Kind.RIGHT_BRACE
                    || kind == Kind.COLON
                    || kind == Kind.END) {
                return false;
            }
        }
        return true;
    }

    /** Whether only closing parentheses lie between a closing bracket and a token. */
    private boolean followsBracket(int token) {
        int previous = token - 1;
        while (kindAt(previous) == Kind.RIGHT_PAREN) {
            previous--;
        }
        return kindAt(previous) == Kind.RIGHT_BRACKET;
    }

    /** Whether a block might also be read as the elements of a composite literal. */
    final boolean mayHoldElements(int brace) {
        for (int token = brace + 1; kindAt(token) != Kind.RIGHT_BRACE; token = afterBrackets(token)) {
            if (isAssignment(kindAt(token)) || kindAt(token) == Kind.DEFINE || areTwoOperands(token)) {
                return false;
            }
        }
        return true;
    }

    /** Whether a token is a word that follows a complete operand, which no expression allows. */
    private boolean areTwoOperands(int token) {
        int previous = kindAt(token - 1);
        return kindAt(token) >= Kind.IDENTIFIER
                && kindAt(token) <= Kind.RUNE_LITERAL
                && (previous == Kind.NEWLINE
                        || previous == Kind.RIGHT_BRACE
                        || previous == Kind.RETURN
                        || previous == Kind.IF);
    }

    /** Passes over one token, or if that opens a bracket of any sort, over everything up to the one that closes it. */
    final int afterBrackets(int start) {
        int token = start;
        int open = 0;
        do {
            switch (kindAt(token++)) {
                case Kind.LEFT_PAREN, Kind.LEFT_BRACKET, Kind.LEFT_BRACE -> open++;
                case Kind.RIGHT_PAREN, Kind.RIGHT_BRACKET, Kind.RIGHT_BRACE -> open--;
                case Kind.END -> throw new Doubt();
                default -> {}
            }
        } while (open > 0);
        return token;
    }
}
