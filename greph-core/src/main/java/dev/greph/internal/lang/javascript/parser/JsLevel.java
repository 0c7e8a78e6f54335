package dev.greph.internal.lang.javascript.parser;

/**
 * Levels of precedence. An expression is read at the level of the operator whose operand it is, and takes only the
 * operators of higher levels.
 */
final class JsLevel {
    /** Like {@link #WHOLE}, but the expression ends before {@code in}. */
    static final int FOR_HEAD = -1;

    static final int WHOLE = 0;
    static final int NULLISH = 1;
    static final int OR = 2;
    static final int AND = 3;
    static final int BITWISE_OR = 4;
    static final int BITWISE_XOR = 5;
    static final int BITWISE_AND = 6;
    static final int EQUALITY = 7;
    static final int RELATION = 8;
    static final int SHIFT = 9;
    static final int SUM = 10;
    static final int PRODUCT = 11;
    static final int POWER = 12;
    static final int AWAIT = 13;
    static final int UNARY = 14;
    static final int UPDATE = 15;

    // JsExpressions of these levels have no prefix or binary operators.
    static final int SUPERCLASS = 16;
    static final int TARGET = 17;
    static final int CONSTRUCTOR = 18;

    private JsLevel() {}

    /** Returns the level of a binary operator, and the lowest of all for any other token. */
    static int of(int operator) {
        return switch (operator) {
            case JsKind.NULLISH -> NULLISH;
            case JsKind.OR -> OR;
            case JsKind.AND -> AND;
            case JsKind.BAR -> BITWISE_OR;
            case JsKind.CARET -> BITWISE_XOR;
            case JsKind.AMPERSAND -> BITWISE_AND;
            case JsKind.EQUAL, JsKind.NOT_EQUAL, JsKind.STRICT_EQUAL, JsKind.STRICT_NOT_EQUAL -> EQUALITY;
            case JsKind.LESS, JsKind.LESS_EQUAL, JsKind.GREATER, JsKind.GREATER_EQUAL, JsKind.IN, JsKind.INSTANCEOF ->
                RELATION;
            case JsKind.SHIFT_LEFT, JsKind.SHIFT_RIGHT, JsKind.UNSIGNED_SHIFT -> SHIFT;
            case JsKind.PLUS, JsKind.MINUS -> SUM;
            case JsKind.STAR, JsKind.SLASH, JsKind.PERCENT -> PRODUCT;
            case JsKind.POWER -> POWER;
            default -> FOR_HEAD;
        };
    }
}
