package dev.greph.internal.lang.python.parser;

import dev.greph.internal.code.parser.CharacterScans;
import dev.greph.internal.code.parser.Doubt;
import dev.greph.internal.code.parser.Keywords;
import dev.greph.internal.code.parser.Tokens;

/** Splits UTF-8 into tokens and comments. Each method reads one token from an offset and returns its end. */
final class PyLexer extends PyStringLexer {
    private static final Keywords KEYWORDS = new Keywords(PyKind.VOCABULARY, PyKind.IDENTIFIER)
            .add("_", PyKind.UNDERSCORE)
            .add("__future__", PyKind.FUTURE)
            .add("print", PyKind.PRINT)
            .add("exec", PyKind.EXEC)
            .add("True", PyKind.TRUE)
            .add("False", PyKind.FALSE)
            .add("None", PyKind.NONE);

    private PyLexer(byte[] text, int limit, Tokens tokens, Tokens comments) {
        super(text, limit, tokens, comments);
    }

    static void split(byte[] text, int from, int to, Tokens tokens, Tokens comments) {
        var lexer = new PyLexer(text, to, tokens, comments);
        int at = lexer.firstLine(CharacterScans.firstOffset(text, from, to));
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
        if (CharacterScans.startsWord(first)) {
            return word(at);
        }
        return switch (first) {
            case '\n' -> lineBreak(at);
            case '(' -> bracket(PyKind.LEFT_PAREN, at, 1);
            case ')' -> bracket(PyKind.RIGHT_PAREN, at, -1);
            case '[' -> bracket(PyKind.LEFT_BRACKET, at, 1);
            case ']' -> bracket(PyKind.RIGHT_BRACKET, at, -1);
            case '{' -> bracket(PyKind.LEFT_BRACE, at, 1);
            case '}' -> bracket(PyKind.RIGHT_BRACE, at, -1);
            case ',' -> token(PyKind.COMMA, at, at + 1);
            case '.' -> dot(at);
            case '"', '\'' -> string(at);
            case '#' -> comment(at);
            case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' -> number(at);
            default -> operator(at);
        };
    }

    private int word(int start) {
        int end = CharacterScans.afterWord(text, start, limit);
        int following = byteAt(end);
        if ((following == '"' || following == '\'') && startsString(start)) {
            return string(start);
        }
        int kind = KEYWORDS.kindOf(text, start, end);
        if (kind == PyKind.FOR || kind == PyKind.LAMBDA_KEYWORD) {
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
            case ';' -> token(PyKind.SEMICOLON, at, at + 1);
            case '~' -> token(PyKind.TILDE, at, at + 1);
            case ':' -> orWithEquals(at, 1, PyKind.COLON, PyKind.DEFINE);
            case '=' -> orWithEquals(at, 1, PyKind.ASSIGN, PyKind.EQUAL);
            case '+' -> orWithEquals(at, 1, PyKind.PLUS, PyKind.PLUS_ASSIGN);
            case '%' -> orWithEquals(at, 1, PyKind.PERCENT, PyKind.PERCENT_ASSIGN);
            case '@' -> orWithEquals(at, 1, PyKind.AT, PyKind.AT_ASSIGN);
            case '&' -> orWithEquals(at, 1, PyKind.AMPERSAND, PyKind.AMPERSAND_ASSIGN);
            case '|' -> orWithEquals(at, 1, PyKind.BAR, PyKind.BAR_ASSIGN);
            case '^' -> orWithEquals(at, 1, PyKind.CARET, PyKind.CARET_ASSIGN);
            case '-' ->
                second == '>'
                        ? token(PyKind.ARROW, at, at + 2)
                        : orWithEquals(at, 1, PyKind.MINUS, PyKind.MINUS_ASSIGN);
            case '*' ->
                second == '*'
                        ? orWithEquals(at, 2, PyKind.DOUBLE_STAR, PyKind.DOUBLE_STAR_ASSIGN)
                        : orWithEquals(at, 1, PyKind.STAR, PyKind.STAR_ASSIGN);
            case '/' ->
                second == '/'
                        ? orWithEquals(at, 2, PyKind.DOUBLE_SLASH, PyKind.DOUBLE_SLASH_ASSIGN)
                        : orWithEquals(at, 1, PyKind.SLASH, PyKind.SLASH_ASSIGN);
            case '<' ->
                second == '<'
                        ? orWithEquals(at, 2, PyKind.SHIFT_LEFT, PyKind.SHIFT_LEFT_ASSIGN)
                        : orWithEquals(at, 1, PyKind.LESS, PyKind.LESS_EQUAL);
            case '>' ->
                second == '>'
                        ? orWithEquals(at, 2, PyKind.SHIFT_RIGHT, PyKind.SHIFT_RIGHT_ASSIGN)
                        : orWithEquals(at, 1, PyKind.GREATER, PyKind.GREATER_EQUAL);
            case '!' -> {
                Doubt.unless(second == '=' || (second >= 'a' && second <= 'z'));
                yield token(second == '=' ? PyKind.NOT_EQUAL : PyKind.TYPE_CONVERSION, at, at + 2);
            }
            default -> throw new Doubt();
        };
    }

    /** Each dot of a relative import is a token of its own. */
    private int dot(int at) {
        int second = byteAt(at + 1);
        if (CharacterScans.isDigit(second, 10)) {
            return number(at);
        }
        boolean isEllipsis = second == '.'
                && byteAt(at + 2) == '.'
                && tokens.lastKind() != PyKind.FROM
                && tokens.lastKind() != PyKind.DOT;
        return isEllipsis ? token(PyKind.ELLIPSIS, at, at + 3) : token(PyKind.DOT, at, at + 1);
    }

    private int number(int start) {
        int radix = text[start] == '0' ? CharacterScans.radixOf(byteAt(start + 1)) : 10;
        int first = radix == 10 ? start : byteAt(start + 2) == '_' ? start + 3 : start + 2;
        int whole = CharacterScans.afterDigits(text, first, limit, radix);
        Doubt.unless(radix == 10 || whole > first);
        int end = whole;
        if (radix == 10) {
            end = byteAt(end) == '.' ? CharacterScans.afterDigits(text, end + 1, limit, 10) : end;
            end = byteAt(end) == 'e' || byteAt(end) == 'E' ? CharacterScans.afterExponent(text, end, limit) : end;
        }
        int kind = end > whole ? PyKind.FLOAT : PyKind.INTEGER;
        end += radix == 10 && (byteAt(end) == 'j' || byteAt(end) == 'J') ? 1 : 0;
        Doubt.unless(CharacterScans.afterWord(text, end, limit) == end);
        return token(kind, start, end);
    }
}
