package dev.greph.internal.lang.javascript.parser;

/** Tests for groups of tokens. Where a test compares numbers, the vocabulary lists the group's tokens together. */
final class JsTokens {
    private JsTokens() {}

    /** Whether a token can name a variable. */
    static boolean isName(int kind) {
        return kind >= JsKind.IDENTIFIER && kind <= JsKind.UNKNOWN;
    }

    /** Whether a token can name a property, which any keyword can. */
    static boolean isWord(int kind) {
        return kind >= JsKind.IDENTIFIER && kind <= JsKind.YIELD;
    }

    static boolean isPredefinedType(int kind) {
        return (kind >= JsKind.ANY && kind <= JsKind.UNKNOWN) || kind == JsKind.VOID;
    }

    /** Whether tree-sitter takes a name for a keyword wherever a type could start. */
    static boolean isTypeKeyword(int kind) {
        return isPredefinedType(kind)
                || kind == JsKind.ABSTRACT
                || kind == JsKind.INFER
                || kind == JsKind.KEYOF
                || kind == JsKind.READONLY
                || kind == JsKind.UNIQUE;
    }

    /** Whether such a keyword cannot even be a name where an expression or a pattern could start too. */
    static boolean isOnlyTypeKeyword(int kind) {
        return kind == JsKind.NEVER
                || kind == JsKind.UNKNOWN
                || (isTypeKeyword(kind) && !isPredefinedType(kind) && kind != JsKind.READONLY);
    }

    /** Whether tree-sitter takes a name for a keyword wherever an expression could start, so that it names no type there. */
    static boolean isExpressionKeyword(int kind) {
        return switch (kind) {
            case JsKind.ASYNC,
                    JsKind.DECLARE,
                    JsKind.GET,
                    JsKind.LET,
                    JsKind.MODULE_KEYWORD,
                    JsKind.NAMESPACE,
                    JsKind.SET,
                    JsKind.STATIC,
                    JsKind.TYPE,
                    JsKind.USING -> true;
            default -> isParameterModifier(kind);
        };
    }

    static boolean isParameterModifier(int kind) {
        return kind >= JsKind.OVERRIDE && kind <= JsKind.READONLY;
    }

    static boolean isOperatorWord(int kind) {
        return kind == JsKind.IN || kind == JsKind.INSTANCEOF || kind == JsKind.AS || kind == JsKind.SATISFIES;
    }

    static boolean isQuote(int kind) {
        return kind == JsKind.QUOTE || kind == JsKind.APOSTROPHE;
    }

    static boolean isAssignment(int kind) {
        return kind >= JsKind.ASSIGN && kind <= JsKind.POWER_ASSIGN;
    }

    static boolean startsPropertyName(int kind) {
        return (kind >= JsKind.IDENTIFIER && kind <= JsKind.APOSTROPHE) || kind == JsKind.LEFT_BRACKET;
    }
}
