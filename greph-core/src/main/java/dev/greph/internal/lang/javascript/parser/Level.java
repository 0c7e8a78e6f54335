package dev.greph.internal.lang.javascript.parser;

/**
 * Levels of precedence. An expression is read at the level of the operator whose operand it is, and takes only the
 * operators of higher levels.
 */
final class Level {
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

    // Expressions of these levels have no prefix or binary operators.
    static final int SUPERCLASS = 16;
    static final int TARGET = 17;
    static final int CONSTRUCTOR = 18;

    private Level() {}

    /** Returns the level of a binary operator, and the lowest of all for any other token. */
    static int of(int operator) {
        return switch (operator) {
            case Kind.NULLISH -> NULLISH;
            case Kind.OR -> OR;
            case Kind.AND -> AND;
            case Kind.BAR -> BITWISE_OR;
            case Kind.CARET -> BITWISE_XOR;
            case Kind.AMPERSAND -> BITWISE_AND;
            case Kind.EQUAL, Kind.NOT_EQUAL, Kind.STRICT_EQUAL, Kind.STRICT_NOT_EQUAL -> EQUALITY;
            case Kind.LESS, Kind.LESS_EQUAL, Kind.GREATER, Kind.GREATER_EQUAL, Kind.IN, Kind.INSTANCEOF -> RELATION;
            case Kind.SHIFT_LEFT, Kind.SHIFT_RIGHT, Kind.UNSIGNED_SHIFT -> SHIFT;
            case Kind.PLUS, Kind.MINUS -> SUM;
            case Kind.STAR, Kind.SLASH, Kind.PERCENT -> PRODUCT;
            case Kind.POWER -> POWER;
            default -> FOR_HEAD;
        };
    }
}
