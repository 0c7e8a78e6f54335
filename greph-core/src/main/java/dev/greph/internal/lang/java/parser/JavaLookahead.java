package dev.greph.internal.lang.java.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;
import dev.greph.internal.code.parser.TokenParser;
import dev.greph.internal.code.parser.Vocabulary;

/**
 * Looks ahead without making nodes, to choose between productions that start alike. Each {@code after} method takes the
 * index of a token, and returns the index past the construct that starts there, or {@link #NO_MATCH}.
 */
abstract class JavaLookahead extends TokenParser {
    static final int NO_MATCH = -1;
    static final Vocabulary.Numbering NUMBERING = JavaKind.VOCABULARY.in(Language.JAVA);

    JavaLookahead() {
        super(NUMBERING);
    }

    /** Whether a token can name a variable or a method, which the contextual keywords can. */
    static boolean isName(int kind) {
        return kind == JavaKind.IDENTIFIER || isContextualKeyword(kind);
    }

    private static boolean isContextualKeyword(int kind) {
        return switch (kind) {
            case JavaKind.UNDERSCORE_PATTERN,
                    JavaKind.WHEN,
                    JavaKind.YIELD,
                    JavaKind.OPEN,
                    JavaKind.MODULE,
                    JavaKind.REQUIRES,
                    JavaKind.TRANSITIVE,
                    JavaKind.EXPORTS,
                    JavaKind.TO,
                    JavaKind.OPENS,
                    JavaKind.USES,
                    JavaKind.PROVIDES,
                    JavaKind.WITH,
                    JavaKind.SEALED,
                    JavaKind.PERMITS,
                    JavaKind.RECORD -> true;
            default -> false;
        };
    }

    /** Whether a token is a primitive type or {@code void}, whose numbers are consecutive. */
    static boolean isPrimitive(int kind) {
        return kind >= JavaKind.BYTE && kind <= JavaKind.VOID_TYPE;
    }

    /** Whether a token is a complete literal. A string is not, since it consists of several tokens. */
    static boolean isLiteral(int kind) {
        return (kind >= JavaKind.DECIMAL_INTEGER_LITERAL && kind <= JavaKind.CHARACTER_LITERAL)
                || kind == JavaKind.NULL_LITERAL;
    }

    /** Returns the kind of the token that follows a type, or {@link Kind#END} if no type starts at an index. */
    final int kindAfterType(int start) {
        int end = afterType(start);
        return end == NO_MATCH ? JavaKind.END : kindAt(end);
    }

    /** Whether a type and a name are next, at a place where an expression could be instead. */
    final boolean atTypeAndName() {
        if (isName(kindAfterType(position))) {
            return true;
        }
        // tree-sitter-java takes keywords for names to make a declaration of "a < this > null".
        Doubt.unless(!isName(peek()) || kindAt(afterDottedWords(position)) != JavaKind.LESS);
        return false;
    }

    final int afterType(int start) {
        int token = afterAnnotations(start);
        if (isPrimitive(kindAt(token))) {
            return afterDimensions(token + 1);
        }
        while (isName(kindAt(token))) {
            int end = kindAt(token + 1) == JavaKind.LESS ? afterTypeArguments(token + 1) : token + 1;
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
        return kindAt(token) == JavaKind.DOT && (isName(kindAt(token + 1)) || kindAt(token + 1) == JavaKind.AT);
    }

    final int afterTypeArguments(int less) {
        descend();
        int token = kindAt(less + 1) == JavaKind.GREATER ? less + 1 : afterTypeArgument(less + 1);
        while (token != NO_MATCH && kindAt(token) == JavaKind.COMMA) {
            token = afterTypeArgument(token + 1);
        }
        ascend();
        return token != NO_MATCH && kindAt(token) == JavaKind.GREATER ? token + 1 : NO_MATCH;
    }

    private int afterTypeArgument(int start) {
        int token = afterAnnotations(start);
        if (kindAt(token) != JavaKind.QUESTION) {
            return afterType(token);
        }
        return kindAt(token + 1) == JavaKind.EXTENDS || kindAt(token + 1) == JavaKind.SUPER
                ? afterType(token + 2)
                : token + 1;
    }

    /** Returns the same index if there are no empty brackets. */
    final int afterDimensions(int start) {
        int end = start;
        int token = afterAnnotations(end);
        while (kindAt(token) == JavaKind.LEFT_BRACKET && kindAt(token + 1) == JavaKind.RIGHT_BRACKET) {
            end = token + 2;
            token = afterAnnotations(end);
        }
        return end;
    }

    /** Returns the same index if there are no annotations. */
    final int afterAnnotations(int start) {
        int token = start;
        while (kindAt(token) == JavaKind.AT) {
            Doubt.unless(isName(kindAt(token + 1)));
            token = afterQualifiedName(token + 1);
            token = kindAt(token) == JavaKind.LEFT_PAREN ? afterBrackets(token) : token;
        }
        return token;
    }

    /** Passes over a name, and any further ones that dots join to it. */
    final int afterQualifiedName(int name) {
        int token = name + 1;
        while (kindAt(token) == JavaKind.DOT && isName(kindAt(token + 1))) {
            token += 2;
        }
        return token;
    }

    /** Passes over a word and any further ones that dots join to it, keywords included. */
    final int afterDottedWords(int word) {
        int token = word + 1;
        while (kindAt(token) == JavaKind.DOT && kindAt(token + 1) != JavaKind.LESS) {
            token += 2;
        }
        return token;
    }
}
