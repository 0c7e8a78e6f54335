package dev.greph.internal.lang.java.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;
import dev.greph.internal.code.parser.TokenParser;
import dev.greph.internal.code.parser.Vocabulary;

/**
 * Looks ahead without making nodes, to choose between productions that start alike. Each {@code after} method takes the
 * index of a token, and returns the index past the construct that starts there, or {@link #NO_MATCH}.
 */
abstract class Lookahead extends TokenParser {
    static final int NO_MATCH = -1;
    static final Vocabulary.Numbering NUMBERING = Kind.VOCABULARY.in(Language.JAVA);

    Lookahead() {
        super(NUMBERING);
    }

    /** Whether a token can name a variable or a method, which the contextual keywords can. */
    static boolean isName(int kind) {
        return kind == Kind.IDENTIFIER || isContextualKeyword(kind);
    }

    private static boolean isContextualKeyword(int kind) {
        return switch (kind) {
            case Kind.UNDERSCORE_PATTERN,
                    Kind.WHEN,
                    Kind.YIELD,
                    Kind.OPEN,
                    Kind.MODULE,
                    Kind.REQUIRES,
                    Kind.TRANSITIVE,
                    Kind.EXPORTS,
                    Kind.TO,
                    Kind.OPENS,
                    Kind.USES,
                    Kind.PROVIDES,
                    Kind.WITH,
                    Kind.SEALED,
                    Kind.PERMITS,
                    Kind.RECORD -> true;
            default -> false;
        };
    }

    /** Whether a token is a primitive type or {@code void}, whose numbers are consecutive. */
    static boolean isPrimitive(int kind) {
        return kind >= Kind.BYTE && kind <= Kind.VOID_TYPE;
    }

    /** Whether a token is a complete literal. A string is not, since it consists of several tokens. */
    static boolean isLiteral(int kind) {
        return (kind >= Kind.DECIMAL_INTEGER_LITERAL && kind <= Kind.CHARACTER_LITERAL) || kind == Kind.NULL_LITERAL;
    }

    /** Returns the kind of the token that follows a type, or {@link Kind#END} if no type starts at an index. */
    final int kindAfterType(int start) {
        int end = afterType(start);
        return end == NO_MATCH ? Kind.END : kindAt(end);
    }

    /** Whether a type and a name are next, at a place where an expression could be instead. */
    final boolean atTypeAndName() {
        if (isName(kindAfterType(position))) {
            return true;
        }
        // tree-sitter-java takes keywords for names to make a declaration of "a < this > null".
        Doubt.unless(!isName(peek()) || kindAt(afterDottedWords(position)) != Kind.LESS);
        return false;
    }

    final int afterType(int start) {
        int token = afterAnnotations(start);
        if (isPrimitive(kindAt(token))) {
            return afterDimensions(token + 1);
        }
        while (isName(kindAt(token))) {
            int end = kindAt(token + 1) == Kind.LESS ? afterTypeArguments(token + 1) : token + 1;
            if (end == NO_MATCH) {
                return NO_MATCH;
            } else if (!continuesName(end)) {
                return afterDimensions(end);
            }
            token = afterAnnotations(end + 1);
        }
        return NO_MATCH;
    }

    /** Whether a token is a dot before a further part of a type's name, as that of {@code A.class} is not. */
    final boolean continuesName(int token) {
        return kindAt(token) == Kind.DOT && (isName(kindAt(token + 1)) || kindAt(token + 1) == Kind.AT);
    }

    final int afterTypeArguments(int less) {
        descend();
        int token = kindAt(less + 1) == Kind.GREATER ? less + 1 : afterTypeArgument(less + 1);
        while (token != NO_MATCH && kindAt(token) == Kind.COMMA) {
            token = afterTypeArgument(token + 1);
        }
        ascend();
        return token != NO_MATCH && kindAt(token) == Kind.GREATER ? token + 1 : NO_MATCH;
    }

    private int afterTypeArgument(int start) {
        int token = afterAnnotations(start);
        if (kindAt(token) != Kind.QUESTION) {
            return afterType(token);
        }
        return kindAt(token + 1) == Kind.EXTENDS || kindAt(token + 1) == Kind.SUPER ? afterType(token + 2) : token + 1;
    }

    /** Returns the same index if there are no empty brackets. */
    final int afterDimensions(int start) {
        int end = start;
        int token = afterAnnotations(end);
        while (kindAt(token) == Kind.LEFT_BRACKET && kindAt(token + 1) == Kind.RIGHT_BRACKET) {
            end = token + 2;
            token = afterAnnotations(end);
        }
        return end;
    }

    /** Returns the same index if there are no annotations. */
    final int afterAnnotations(int start) {
        int token = start;
        while (kindAt(token) == Kind.AT) {
            Doubt.unless(isName(kindAt(token + 1)));
            token = afterQualifiedName(token + 1);
            token = kindAt(token) == Kind.LEFT_PAREN ? afterBrackets(token) : token;
        }
        return token;
    }

    /** Passes over a name, and any further ones that dots join to it. */
    final int afterQualifiedName(int name) {
        int token = name + 1;
        while (kindAt(token) == Kind.DOT && isName(kindAt(token + 1))) {
            token += 2;
        }
        return token;
    }

    /** Passes over a word and any further ones that dots join to it, keywords included. */
    final int afterDottedWords(int word) {
        int token = word + 1;
        while (kindAt(token) == Kind.DOT && kindAt(token + 1) != Kind.LESS) {
            token += 2;
        }
        return token;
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
