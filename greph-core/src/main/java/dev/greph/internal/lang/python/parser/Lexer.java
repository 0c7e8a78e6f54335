package dev.greph.internal.lang.python.parser;

import dev.greph.internal.code.parser.Doubt;
import dev.greph.internal.code.parser.Keywords;
import dev.greph.internal.code.parser.Letters;
import dev.greph.internal.code.parser.Tokens;

/** Splits UTF-8 into tokens and comments. Each method reads one token from an offset and returns its end. */
final class Lexer extends StringLexer {
    private static final Keywords KEYWORDS = new Keywords(Kind.VOCABULARY, Kind.IDENTIFIER)
            .add("_", Kind.UNDERSCORE)
            .add("__future__", Kind.FUTURE)
            .add("print", Kind.PRINT)
            .add("exec", Kind.EXEC)
            .add("True", Kind.TRUE)
            .add("False", Kind.FALSE)
            .add("None", Kind.NONE);

    private Lexer(byte[] text, int limit, Tokens tokens, Tokens comments) {
        super(text, limit, tokens, comments);
    }

    static void split(byte[] text, int from, int to, Tokens tokens, Tokens comments) {
        var lexer = new Lexer(text, to, tokens, comments);
        int at = lexer.firstLine(Letters.firstOffset(text, from, to));
        while (at < to) {
            at = lexer.next(at);
        }
        lexer.lineBreak(to);
    }

    @Override
    int next(int from) {
        byte[] bytes = text;
        int at = from;
        int first = bytes[at];
        while (first == ' ' || first == '\t' || first == '\r') {
            if (++at == limit) {
                return at;
            }
            first = bytes[at];
        }
        if (Letters.startsWord(first)) {
            return word(at);
        }
        return switch (first) {
            case '\n' -> lineBreak(at);
            case '(' -> bracket(Kind.LEFT_PAREN, at, 1);
            case ')' -> bracket(Kind.RIGHT_PAREN, at, -1);
            case '[' -> bracket(Kind.LEFT_BRACKET, at, 1);
            case ']' -> bracket(Kind.RIGHT_BRACKET, at, -1);
            case '{' -> bracket(Kind.LEFT_BRACE, at, 1);
            case '}' -> bracket(Kind.RIGHT_BRACE, at, -1);
            case ',' -> token(Kind.COMMA, at, at + 1);
            case '.' -> dot(at);
            case '"', '\'' -> string(at);
            case '#' -> comment(at);
            case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' -> number(at);
            default -> operator(at);
        };
    }

    private int word(int start) {
        int end = Letters.afterWord(text, start, limit);
        int following = byteAt(end);
        if ((following == '"' || following == '\'') && startsString(start)) {
            return string(start);
        }
        int kind = KEYWORDS.kindOf(text, start, end);
        if (kind == Kind.FOR || kind == Kind.LAMBDA_KEYWORD) {
            hasBindingList |= openBrackets > 0;
        }
        return token(kind, start, end);
    }

    private int bracket(int kind, int at, int change) {
        openBrackets += change;
        return token(kind, at, at + 1);
    }

    private int operator(int at) {
        int second = byteAt(at + 1);
        return switch (text[at]) {
            case '\\' -> lineContinuation(at);
            case ';' -> token(Kind.SEMICOLON, at, at + 1);
            case '~' -> token(Kind.TILDE, at, at + 1);
            case ':' -> orWithEquals(at, 1, Kind.COLON, Kind.DEFINE);
            case '=' -> orWithEquals(at, 1, Kind.ASSIGN, Kind.EQUAL);
            case '+' -> orWithEquals(at, 1, Kind.PLUS, Kind.PLUS_ASSIGN);
            case '%' -> orWithEquals(at, 1, Kind.PERCENT, Kind.PERCENT_ASSIGN);
            case '@' -> orWithEquals(at, 1, Kind.AT, Kind.AT_ASSIGN);
            case '&' -> orWithEquals(at, 1, Kind.AMPERSAND, Kind.AMPERSAND_ASSIGN);
            case '|' -> orWithEquals(at, 1, Kind.BAR, Kind.BAR_ASSIGN);
            case '^' -> orWithEquals(at, 1, Kind.CARET, Kind.CARET_ASSIGN);
            case '-' ->
                second == '>' ? token(Kind.ARROW, at, at + 2) : orWithEquals(at, 1, Kind.MINUS, Kind.MINUS_ASSIGN);
            case '*' ->
                second == '*'
                        ? orWithEquals(at, 2, Kind.DOUBLE_STAR, Kind.DOUBLE_STAR_ASSIGN)
                        : orWithEquals(at, 1, Kind.STAR, Kind.STAR_ASSIGN);
            case '/' ->
                second == '/'
                        ? orWithEquals(at, 2, Kind.DOUBLE_SLASH, Kind.DOUBLE_SLASH_ASSIGN)
                        : orWithEquals(at, 1, Kind.SLASH, Kind.SLASH_ASSIGN);
            case '<' ->
                second == '<'
                        ? orWithEquals(at, 2, Kind.SHIFT_LEFT, Kind.SHIFT_LEFT_ASSIGN)
                        : orWithEquals(at, 1, Kind.LESS, Kind.LESS_EQUAL);
            case '>' ->
                second == '>'
                        ? orWithEquals(at, 2, Kind.SHIFT_RIGHT, Kind.SHIFT_RIGHT_ASSIGN)
                        : orWithEquals(at, 1, Kind.GREATER, Kind.GREATER_EQUAL);
            case '!' -> {
                Doubt.unless(second == '=' || (second >= 'a' && second <= 'z'));
                yield token(second == '=' ? Kind.NOT_EQUAL : Kind.TYPE_CONVERSION, at, at + 2);
            }
            default -> throw new Doubt();
        };
    }

    private int orWithEquals(int at, int length, int alone, int beforeEquals) {
        return byteAt(at + length) == '=' ? token(beforeEquals, at, at + length + 1) : token(alone, at, at + length);
    }

    /** Each dot of a relative import is a token of its own. */
    private int dot(int at) {
        int second = byteAt(at + 1);
        if (Letters.isDigit(second, 10)) {
            return number(at);
        }
        boolean isEllipsis = second == '.'
                && byteAt(at + 2) == '.'
                && tokens.lastKind() != Kind.FROM
                && tokens.lastKind() != Kind.DOT;
        return isEllipsis ? token(Kind.ELLIPSIS, at, at + 3) : token(Kind.DOT, at, at + 1);
    }

    private int number(int start) {
        int radix = text[start] == '0' ? Letters.radixOf(byteAt(start + 1)) : 10;
        int first = radix == 10 ? start : byteAt(start + 2) == '_' ? start + 3 : start + 2;
        int whole = Letters.afterDigits(text, first, limit, radix);
        Doubt.unless(radix == 10 || whole > first);
        int end = whole;
        if (radix == 10) {
            end = byteAt(end) == '.' ? Letters.afterDigits(text, end + 1, limit, 10) : end;
            end = byteAt(end) == 'e' || byteAt(end) == 'E' ? Letters.afterExponent(text, end, limit) : end;
        }
        int kind = end > whole ? Kind.FLOAT : Kind.INTEGER;
        end += radix == 10 && (byteAt(end) == 'j' || byteAt(end) == 'J') ? 1 : 0;
        Doubt.unless(Letters.afterWord(text, end, limit) == end);
        return token(kind, start, end);
    }
}
