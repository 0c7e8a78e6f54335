package dev.greph.internal.lang.go.parser;

import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.code.parser.CharacterScans;
import dev.greph.internal.code.parser.Doubt;
import dev.greph.internal.code.parser.Keywords;
import dev.greph.internal.code.parser.Lexer;
import dev.greph.internal.code.parser.Tokens;

/**
 * Splits UTF-8 into tokens and comments. Each method reads one token from an offset and returns its end.
 *
 * <p>A line break is a {@link GoKind#NEWLINE} token where Go inserts a semicolon. As in tree-sitter-go, a string is several
 * tokens, and a line break inside a comment ends no statement.
 */
final class GoLexer extends Lexer {
    private static final Keywords KEYWORDS = new Keywords(GoKind.VOCABULARY, GoKind.IDENTIFIER)
            .add("_", GoKind.BLANK_IDENTIFIER)
            .add("new", GoKind.NEW)
            .add("make", GoKind.MAKE)
            .add("nil", GoKind.NIL)
            .add("true", GoKind.TRUE)
            .add("false", GoKind.FALSE)
            .add("iota", GoKind.IOTA);

    private GoLexer(byte[] text, int limit, Tokens tokens, Tokens comments) {
        super(text, limit, tokens, comments);
    }

    static void split(byte[] text, int from, int to, Tokens tokens, Tokens comments) {
        var lexer = new GoLexer(text, to, tokens, comments);
        int at = CharacterScans.firstOffset(text, from, to);
        while (at < to) {
            at = lexer.next(at);
        }
    }

    private int next(int from) {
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
            int end = CharacterScans.afterWord(bytes, at, limit);
            return token(KEYWORDS.kindOf(bytes, at, end), at, end);
        }
        return switch (first) {
            case '\n' -> lineBreak(at);
            case '(' -> token(GoKind.LEFT_PAREN, at, at + 1);
            case ')' -> token(GoKind.RIGHT_PAREN, at, at + 1);
            case '{' -> token(GoKind.LEFT_BRACE, at, at + 1);
            case '}' -> token(GoKind.RIGHT_BRACE, at, at + 1);
            case '[' -> token(GoKind.LEFT_BRACKET, at, at + 1);
            case ']' -> token(GoKind.RIGHT_BRACKET, at, at + 1);
            case ',' -> token(GoKind.COMMA, at, at + 1);
            case '.' -> dot(at);
            case '"' -> string(at);
            case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' -> number(at);
            default -> operator(at);
        };
    }

    /** The token takes in the empty lines that follow, as tree-sitter-go's does. That shows in a statement list's range. */
    private int lineBreak(int start) {
        int end = start + 1;
        while (byteAt(end) == '\n') {
            end++;
        }
        return endsStatement(tokens.lastKind()) ? token(GoKind.NEWLINE, start, end) : end;
    }

    private static boolean endsStatement(int kind) {
        return switch (kind) {
            case GoKind.RIGHT_PAREN,
                    GoKind.RIGHT_BRACKET,
                    GoKind.RIGHT_BRACE,
                    GoKind.INCREMENT,
                    GoKind.DECREMENT,
                    GoKind.BREAK,
                    GoKind.CONTINUE,
                    GoKind.FALLTHROUGH,
                    GoKind.RETURN -> true;
            default -> GoLookahead.isName(kind) || GoLookahead.startsLiteral(kind);
        };
    }

    private int operator(int at) {
        int second = byteAt(at + 1);
        return switch (text[at]) {
            case ';' -> token(GoKind.SEMICOLON, at, at + 1);
            case '~' -> token(GoKind.TILDE, at, at + 1);
            case '`' -> rawString(at);
            case '\'' -> rune(at);
            case ':' -> orWithEquals(at, 1, GoKind.COLON, GoKind.DEFINE);
            case '=' -> orWithEquals(at, 1, GoKind.ASSIGN, GoKind.EQUAL);
            case '!' -> orWithEquals(at, 1, GoKind.BANG, GoKind.NOT_EQUAL);
            case '*' -> orWithEquals(at, 1, GoKind.STAR, GoKind.STAR_ASSIGN);
            case '%' -> orWithEquals(at, 1, GoKind.PERCENT, GoKind.PERCENT_ASSIGN);
            case '^' -> orWithEquals(at, 1, GoKind.CARET, GoKind.CARET_ASSIGN);
            case '/' ->
                second == '/' || second == '*' ? comment(at) : orWithEquals(at, 1, GoKind.SLASH, GoKind.SLASH_ASSIGN);
            case '+' -> orDoubled(at, GoKind.PLUS, GoKind.PLUS_ASSIGN, GoKind.INCREMENT);
            case '-' -> orDoubled(at, GoKind.MINUS, GoKind.MINUS_ASSIGN, GoKind.DECREMENT);
            case '|' -> orDoubled(at, GoKind.BAR, GoKind.BAR_ASSIGN, GoKind.OR);
            case '&' ->
                second == '^'
                        ? orWithEquals(at, 2, GoKind.AND_NOT, GoKind.AND_NOT_ASSIGN)
                        : orDoubled(at, GoKind.AMPERSAND, GoKind.AMPERSAND_ASSIGN, GoKind.AND);
            case '>' ->
                second == '>'
                        ? orWithEquals(at, 2, GoKind.SHIFT_RIGHT, GoKind.SHIFT_RIGHT_ASSIGN)
                        : orWithEquals(at, 1, GoKind.GREATER, GoKind.GREATER_EQUAL);
            case '<' ->
                switch (second) {
                    case '-' -> token(GoKind.ARROW, at, at + 2);
                    case '<' -> orWithEquals(at, 2, GoKind.SHIFT_LEFT, GoKind.SHIFT_LEFT_ASSIGN);
                    default -> orWithEquals(at, 1, GoKind.LESS, GoKind.LESS_EQUAL);
                };
            default -> throw new Doubt();
        };
    }

    private int dot(int at) {
        int second = byteAt(at + 1);
        if (CharacterScans.isDigit(second, 10)) {
            return number(at);
        }
        return second == '.' && byteAt(at + 2) == '.'
                ? token(GoKind.ELLIPSIS, at, at + 3)
                : token(GoKind.DOT, at, at + 1);
    }

    private int comment(int start) {
        int end = CharacterScans.afterSlashComment(text, start, limit);
        Doubt.unless(end >= 0);
        comments.add(GoKind.COMMENT, start, end);
        return end;
    }

    private int number(int start) {
        int radix = text[start] == '0' ? CharacterScans.radixOf(byteAt(start + 1)) : 10;
        int first = radix == 10 ? start : byteAt(start + 2) == '_' ? start + 3 : start + 2;
        int whole = CharacterScans.afterDigits(text, first, limit, radix);
        int fraction =
                radix >= 10 && byteAt(whole) == '.' ? CharacterScans.afterDigits(text, whole + 1, limit, radix) : whole;
        Doubt.unless(whole > first || (radix == 10 && fraction > whole + 1));
        boolean hasExponent = radix >= 10 && letterAt(fraction) == (radix == 16 ? 'p' : 'e');
        Doubt.unless(radix != 16 || hasExponent || fraction == whole);
        int end = hasExponent ? CharacterScans.afterExponent(text, fraction, limit) : fraction;
        int kind =
                byteAt(end) == 'i' ? GoKind.IMAGINARY_LITERAL : end > whole ? GoKind.FLOAT_LITERAL : GoKind.INT_LITERAL;
        if (kind == GoKind.IMAGINARY_LITERAL) {
            end++;
        } else if (kind == GoKind.INT_LITERAL && radix == 10 && text[start] == '0') {
            Doubt.unless(CharacterScans.afterDigits(text, start, limit, 8) == end);
        }
        Doubt.unless(CharacterScans.afterWord(text, end, limit) == end);
        return token(kind, start, end);
    }

    private int rune(int start) {
        int first = byteAt(start + 1);
        Doubt.unless(first != '\'' && first != '\n' && first != 0);
        int end = first == '\\' ? afterEscape(start + 1) : CharacterScans.afterCharacter(text, start + 1, limit);
        Doubt.unless(byteAt(end) == '\'');
        return token(GoKind.RUNE_LITERAL, start, end + 1);
    }

    private int rawString(int start) {
        int end = ByteScans.indexOf(text, start + 1, limit, (byte) '`');
        Doubt.unless(end >= 0);
        token(GoKind.BACKQUOTE, start, start + 1);
        token(GoKind.RAW_STRING_LITERAL_CONTENT, start + 1, end);
        return token(GoKind.BACKQUOTE, end, end + 1);
    }

    private int string(int start) {
        int at = token(GoKind.QUOTE, start, start + 1);
        while (byteAt(at) != '"') {
            at = byteAt(at) == '\\'
                    ? token(GoKind.ESCAPE_SEQUENCE, at, afterEscape(at))
                    : token(GoKind.INTERPRETED_STRING_LITERAL_CONTENT, at, afterStringText(at, false));
        }
        return token(GoKind.QUOTE, at, at + 1);
    }

    private int afterEscape(int backslash) {
        return switch (byteAt(backslash + 1)) {
            case 'a', 'b', 'f', 'n', 'r', 't', 'v', '\\', '\'', '"' -> backslash + 2;
            case 'x' -> afterDigits(backslash + 2, 2, 16);
            case 'u' -> afterDigits(backslash + 2, 4, 16);
            case 'U' -> afterDigits(backslash + 2, 8, 16);
            default -> afterDigits(backslash + 1, 3, 8);
        };
    }

    private int afterDigits(int start, int count, int radix) {
        Doubt.unless(CharacterScans.hasDigits(text, start, limit, count, radix));
        return start + count;
    }
}
