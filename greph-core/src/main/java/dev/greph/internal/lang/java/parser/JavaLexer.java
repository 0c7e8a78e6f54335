package dev.greph.internal.lang.java.parser;

import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.code.parser.CharacterScans;
import dev.greph.internal.code.parser.Doubt;
import dev.greph.internal.code.parser.Keywords;
import dev.greph.internal.code.parser.Lexer;
import dev.greph.internal.code.parser.Tokens;

/**
 * Splits UTF-8 into tokens and comments (JLS 3). Each method reads one token from an offset and returns its end.
 *
 * <p>Every {@code >} is a token of its own, since it may close type arguments; {@link JavaExpressions} joins those that make
 * an operator. As in tree-sitter-java, a string is several tokens, and Unicode escapes are not translated.
 */
final class JavaLexer extends Lexer {
    private static final Keywords KEYWORDS = new Keywords(JavaKind.VOCABULARY, JavaKind.IDENTIFIER)
            .add("true", JavaKind.TRUE)
            .add("false", JavaKind.FALSE)
            .add("null", JavaKind.NULL_LITERAL)
            .add("boolean", JavaKind.BOOLEAN_TYPE)
            .add("void", JavaKind.VOID_TYPE)
            .add("this", JavaKind.THIS)
            .add("super", JavaKind.SUPER)
            .add("_", JavaKind.UNDERSCORE_PATTERN);
    private static final boolean[] IS_ASCII_WORD_PART = new boolean[256];

    static {
        for (char c = '$'; c <= 'z'; c++) {
            IS_ASCII_WORD_PART[c] = Character.isJavaIdentifierPart(c);
        }
    }

    private JavaLexer(byte[] text, int limit, Tokens tokens, Tokens comments) {
        super(text, limit, tokens, comments);
    }

    static void split(byte[] text, int from, int to, Tokens tokens, Tokens comments) {
        var lexer = new JavaLexer(text, to, tokens, comments);
        int at = CharacterScans.firstOffset(text, from, to);
        while (at < to) {
            at = lexer.next(at);
        }
    }

    private int next(int from) {
        int at = afterBlanks(from);
        if (at == limit) {
            return at;
        }
        int first = text[at];
        if (first < 0 || IS_ASCII_WORD_PART[first]) {
            return CharacterScans.isDigit(first, 10) ? number(at) : word(at);
        }
        int separator = separator(first);
        return separator != JavaKind.END ? token(separator, at, at + 1) : operator(at);
    }

    private int afterBlanks(int from) {
        byte[] bytes = text;
        int end = limit;
        int at = from;
        while (at < end && (bytes[at] == ' ' || (bytes[at] >= '\t' && bytes[at] <= '\r'))) {
            at++;
        }
        return at;
    }

    /** Returns the kind of a character that is always a whole token, or {@link JavaKind#END}. */
    private static int separator(int c) {
        return switch (c) {
            case '(' -> JavaKind.LEFT_PAREN;
            case ')' -> JavaKind.RIGHT_PAREN;
            case '{' -> JavaKind.LEFT_BRACE;
            case '}' -> JavaKind.RIGHT_BRACE;
            case '[' -> JavaKind.LEFT_BRACKET;
            case ']' -> JavaKind.RIGHT_BRACKET;
            case ';' -> JavaKind.SEMICOLON;
            case ',' -> JavaKind.COMMA;
            case '?' -> JavaKind.QUESTION;
            case '~' -> JavaKind.TILDE;
            case '>' -> JavaKind.GREATER;
            default -> JavaKind.END;
        };
    }

    private int operator(int at) {
        int second = byteAt(at + 1);
        return switch (text[at]) {
            case '.' -> dot(at);
            case '"' -> second == '"' && byteAt(at + 2) == '"' ? textBlock(at) : string(at);
            case '\'' -> character(at);
            case '@' ->
                ByteScans.startsWith(text, at, limit, "@interface")
                        ? wholeWord(JavaKind.AT_INTERFACE, at)
                        : token(JavaKind.AT, at, at + 1);
            case '/' ->
                second == '/' || second == '*'
                        ? comment(at)
                        : orWithEquals(at, 1, JavaKind.SLASH, JavaKind.SLASH_ASSIGN);
            case '=' -> orWithEquals(at, 1, JavaKind.ASSIGN, JavaKind.EQUAL);
            case '!' -> orWithEquals(at, 1, JavaKind.BANG, JavaKind.NOT_EQUAL);
            case '*' -> orWithEquals(at, 1, JavaKind.STAR, JavaKind.STAR_ASSIGN);
            case '%' -> orWithEquals(at, 1, JavaKind.PERCENT, JavaKind.PERCENT_ASSIGN);
            case '^' -> orWithEquals(at, 1, JavaKind.CARET, JavaKind.CARET_ASSIGN);
            case ':' -> second == ':' ? token(JavaKind.DOUBLE_COLON, at, at + 2) : token(JavaKind.COLON, at, at + 1);
            case '&' -> orDoubled(at, JavaKind.AMPERSAND, JavaKind.AMPERSAND_ASSIGN, JavaKind.AND);
            case '|' -> orDoubled(at, JavaKind.BAR, JavaKind.BAR_ASSIGN, JavaKind.OR);
            case '+' -> orDoubled(at, JavaKind.PLUS, JavaKind.PLUS_ASSIGN, JavaKind.INCREMENT);
            case '-' ->
                second == '>'
                        ? token(JavaKind.ARROW, at, at + 2)
                        : orDoubled(at, JavaKind.MINUS, JavaKind.MINUS_ASSIGN, JavaKind.DECREMENT);
            case '<' ->
                second == '<' && byteAt(at + 2) == '='
                        ? token(JavaKind.SHIFT_LEFT_ASSIGN, at, at + 3)
                        : orDoubled(at, JavaKind.LESS, JavaKind.LESS_EQUAL, JavaKind.SHIFT_LEFT);
            default -> throw new Doubt();
        };
    }

    private int dot(int at) {
        int second = byteAt(at + 1);
        if (CharacterScans.isDigit(second, 10)) {
            return number(at);
        }
        return second == '.' && byteAt(at + 2) == '.'
                ? token(JavaKind.ELLIPSIS, at, at + 3)
                : token(JavaKind.DOT, at, at + 1);
    }

    /** Adds a token that is spelled like its kind's name, and that must not run into a further word. */
    private int wholeWord(int kind, int start) {
        int end = start + JavaKind.VOCABULARY.name(kind).length();
        Doubt.unless(afterWord(end) == end);
        return token(kind, start, end);
    }

    private int word(int start) {
        int end = afterWord(start);
        if (end - start == 3 && text[start] == 'n' && ByteScans.startsWith(text, start, limit, "non-sealed")) {
            return wholeWord(JavaKind.NON_SEALED, start);
        }
        return token(KEYWORDS.kindOf(text, start, end), start, end);
    }

    private int afterWord(int start) {
        byte[] bytes = text;
        boolean[] isWordPart = IS_ASCII_WORD_PART;
        int end = limit;
        int at = start;
        while (at < end) {
            if (isWordPart[bytes[at] & 0xFF]) {
                at++;
            } else if (bytes[at] >= 0) {
                break;
            } else {
                at = CharacterScans.afterLetter(bytes, at, end);
            }
        }
        return at;
    }

    private int comment(int start) {
        int end = CharacterScans.afterSlashComment(text, start, limit);
        Doubt.unless(end >= 0);
        comments.add(text[start + 1] == '/' ? JavaKind.LINE_COMMENT : JavaKind.BLOCK_COMMENT, start, end);
        return end;
    }

    private int number(int start) {
        int prefix = text[start] == '0' ? letterAt(start + 1) : 0;
        int radix = prefix == 'x' ? 16 : prefix == 'b' ? 2 : 10;
        int first = radix == 10 ? start : start + 2;
        int whole = afterDigits(first, radix);
        int fraction = radix != 2 && byteAt(whole) == '.' ? afterDigits(whole + 1, radix) : whole;
        Doubt.unless(whole > first || fraction > whole + 1);
        int end = radix != 2 && letterAt(fraction) == (radix == 16 ? 'p' : 'e') ? afterExponent(fraction) : fraction;
        Doubt.unless(radix != 16 || end > fraction || fraction == whole);
        boolean leadingZero = radix == 10 && text[start] == '0' && whole > start + 1;
        int kind;
        if (radix != 2 && (letterAt(end) == 'f' || letterAt(end) == 'd')) {
            // tree-sitter-java rejects 01f, though it accepts 01.0f.
            Doubt.unless(!leadingZero || fraction > whole);
            kind = radix == 16 ? JavaKind.HEX_FLOATING_POINT_LITERAL : JavaKind.DECIMAL_FLOATING_POINT_LITERAL;
            end++;
        } else if (end > whole) {
            Doubt.unless(!leadingZero || fraction > whole);
            kind = radix == 16 ? JavaKind.HEX_FLOATING_POINT_LITERAL : JavaKind.DECIMAL_FLOATING_POINT_LITERAL;
        } else {
            Doubt.unless(!leadingZero || afterDigits(start + 1, 8) == end);
            kind = leadingZero ? JavaKind.OCTAL_INTEGER_LITERAL : integerKind(radix);
            end += letterAt(end) == 'l' ? 1 : 0;
        }
        Doubt.unless(afterWord(end) == end);
        return token(kind, start, end);
    }

    private static int integerKind(int radix) {
        return switch (radix) {
            case 16 -> JavaKind.HEX_INTEGER_LITERAL;
            case 2 -> JavaKind.BINARY_INTEGER_LITERAL;
            default -> JavaKind.DECIMAL_INTEGER_LITERAL;
        };
    }

    private int afterExponent(int letter) {
        int first = byteAt(letter + 1) == '+' || byteAt(letter + 1) == '-' ? letter + 2 : letter + 1;
        int end = afterDigits(first, 10);
        // tree-sitter-java allows no leading zero in the exponent of a hexadecimal number.
        Doubt.unless(end > first && (letterAt(letter) == 'e' || text[first] != '0' || end == first + 1));
        return end;
    }

    /** Passes over digits with single underscores between them, which is all that tree-sitter-java always allows. */
    private int afterDigits(int start, int radix) {
        return CharacterScans.afterDigits(text, start, limit, radix);
    }

    private boolean isDigitAt(int at, int radix) {
        return CharacterScans.isDigit(byteAt(at), radix);
    }

    private int character(int start) {
        int at = start + 1;
        while (byteAt(at) != '\'') {
            at += byteAt(at) == '\\' ? 1 : 0;
            Doubt.unless(at < limit && text[at] != '\n');
            at++;
        }
        Doubt.unless(at > start + 1);
        return token(JavaKind.CHARACTER_LITERAL, start, at + 1);
    }

    private int string(int start) {
        int at = token(JavaKind.QUOTE, start, start + 1);
        while (byteAt(at) != '"') {
            at = byteAt(at) == '\\'
                    ? token(JavaKind.ESCAPE_SEQUENCE, at, afterEscape(at))
                    : token(JavaKind.STRING_FRAGMENT, at, afterStringText(at, true));
        }
        return token(JavaKind.QUOTE, at, at + 1);
    }

    private int afterEscape(int backslash) {
        int first = byteAt(backslash + 1);
        int end = backslash + 2;
        if (first == 'u') {
            for (; end < backslash + 6; end++) {
                Doubt.unless(isDigitAt(end, 16));
            }
        } else if (CharacterScans.isDigit(first, 10)) {
            while (end < backslash + 4 && isDigitAt(end, 8) && first < '8') {
                end++;
            }
        } else {
            Doubt.unless(first > 0 && first != 'x' && first != '{');
        }
        return end;
    }

    private int textBlock(int start) {
        int at = token(JavaKind.TRIPLE_QUOTE, start, start + 3);
        while (!ByteScans.startsWith(text, at, limit, "\"\"\"")) {
            at = byteAt(at) == '\\' ? escapeInTextBlock(at) : fragmentInTextBlock(at);
        }
        return token(JavaKind.TRIPLE_QUOTE, at, at + 3);
    }

    /** tree-sitter-java makes no node of a line continuation, or of an escape with a single digit. */
    private int escapeInTextBlock(int start) {
        int end = afterEscape(start);
        boolean isNode = end > start + 2 || "bfnrst'\"\\".indexOf(text[start + 1]) >= 0;
        return isNode ? token(JavaKind.ESCAPE_SEQUENCE, start, end) : end;
    }

    /** Each quote starts a new fragment, and such a fragment takes in escaped quotes. */
    private int fragmentInTextBlock(int start) {
        int end = afterStringText(start + 1, true);
        while (text[start] == '"' && text[end] == '\\' && byteAt(end + 1) == '"') {
            end = afterStringText(end + 2, true);
        }
        int first = afterBlanks(start);
        if (text[first] == '/' && (text[first + 1] == '/' || text[first + 1] == '*')) {
            // tree-sitter-java sees a comment here if that would be longer than the fragment.
            int commentEnd = CharacterScans.afterSlashComment(text, first, limit);
            Doubt.unless(commentEnd >= 0 && commentEnd < end);
        }
        return token(JavaKind.MULTILINE_STRING_FRAGMENT, start, end);
    }
}
