package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.code.parser.CharacterScans;
import dev.greph.internal.code.parser.Doubt;
import dev.greph.internal.code.parser.Keywords;
import dev.greph.internal.code.parser.TreeBuilder;
import java.util.Arrays;

/**
 * Reads one token at a time (ECMA-262, 12), because only the parser knows whether a slash starts a regular expression, or
 * whether text belongs to a template or to JSX. For those and for strings, the token is only the opening character, and
 * the parser reads the rest. Every {@code >} is a token of its own too, since it may close type arguments or a tag.
 */
abstract class JsLexer extends TreeBuilder {
    private static final Keywords KEYWORDS = new Keywords(JsKind.VOCABULARY, JsKind.IDENTIFIER)
            .add("unique", JsKind.UNIQUE)
            .add("undefined", JsKind.UNDEFINED)
            .add("false", JsKind.FALSE)
            .add("null", JsKind.NULL)
            .add("super", JsKind.SUPER)
            .add("this", JsKind.THIS)
            .add("true", JsKind.TRUE);

    private static final boolean[] IS_ASCII_WORD_PART = new boolean[256];

    static {
        for (char c = '$'; c <= 'z'; c++) {
            IS_ASCII_WORD_PART[c] = Character.isJavaIdentifierPart(c);
        }
    }

    /** Whether the dialect is TypeScript or TSX. */
    final boolean typed;

    byte[] text = new byte[0];
    int limit;

    // The kind and the range of the current token, which is the first that is not yet in the tree.
    int token;
    int tokenStart;
    int tokenEnd;

    /** Whether a line ends between the previous token and the current one. */
    boolean onNewLine;

    /** The start and the end of each comment between the previous token and the current one. */
    int[] comments = new int[16];

    int commentsEnd;

    JsLexer(Language language) {
        super(JsKind.VOCABULARY.in(language));
        typed = language != Language.JAVASCRIPT;
    }

    /** Returns a byte, or 0 past the end. */
    final int byteAt(int at) {
        return at < limit ? text[at] : 0;
    }

    static boolean isBlank(int c) {
        return c == ' ' || (c >= '\t' && c <= '\r');
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean isLetter(int c) {
        return (c | ' ') >= 'a' && (c | ' ') <= 'z';
    }

    static boolean isAsciiWordPart(int c) {
        return IS_ASCII_WORD_PART[c & 0xFF];
    }

    final boolean isDigitAt(int at, int radix) {
        return CharacterScans.isDigit(byteAt(at), radix);
    }

    /** Whether U+2028 or U+2029 is at an offset. JavaScript counts both as line ends. */
    final boolean isLineSeparatorAt(int at) {
        return byteAt(at) == (byte) 0xE2 && (Utf8.at(text, at, limit) | 1) == 0x2029;
    }

    final boolean isCommentAt(int at) {
        return byteAt(at) == '/' && (byteAt(at + 1) == '/' || byteAt(at + 1) == '*');
    }

    final boolean hasLineEnd(int from, int to) {
        for (int at = from; at < to; at++) {
            if (text[at] == '\n' || (text[at] < 0 && isLineSeparatorAt(at))) {
                return true;
            }
        }
        return false;
    }

    final int afterBlanks(int from) {
        int at = from;
        while (isBlank(byteAt(at))) {
            at++;
        }
        return at;
    }

    /** Makes the first token after an offset the current one, and appends the comments before it to {@link #comments}. */
    final void scan(int from) {
        byte[] bytes = text;
        int end = limit;
        int at = from;
        onNewLine = false;
        while (at < end) {
            int c = bytes[at];
            if (c == ' ' || c == '\t') {
                at++;
            } else if (IS_ASCII_WORD_PART[c & 0xFF] || c < 0 || c == '\\') {
                tokenStart = at;
                if (isDigit(c)) {
                    number(at);
                } else {
                    tokenEnd = afterWord(at);
                    token = KEYWORDS.kindOf(bytes, at, tokenEnd);
                }
                return;
            } else if (c >= '\n' && c <= '\r') {
                onNewLine |= c == '\n';
                at++;
            } else if (c == '/' && isCommentAt(at)) {
                at = comment(at);
            } else {
                tokenStart = at;
                tokenEnd = at + 1;
                token = punctuator(c);
                return;
            }
        }
        token = JsKind.END;
        tokenStart = end;
        tokenEnd = end;
    }

    private int comment(int start) {
        int end =
                text[start + 1] == '/' ? afterLineComment(start) : CharacterScans.afterSlashComment(text, start, limit);
        Doubt.unless(end >= 0);
        onNewLine = onNewLine || hasLineEnd(start, end);
        if (commentsEnd == comments.length) {
            comments = Arrays.copyOf(comments, 2 * commentsEnd);
        }
        comments[commentsEnd++] = start;
        comments[commentsEnd++] = end;
        return end;
    }

    private int afterLineComment(int start) {
        byte[] bytes = text;
        int end = limit;
        for (int at = start; at < end; at++) {
            int c = bytes[at];
            if (c <= '\r') {
                if (c == '\n' || (c == '\r' && byteAt(at + 1) == '\n')) {
                    return at;
                }
                // tree-sitter ends the comment at these, but does not always see a line end there.
                Doubt.unless(c != '\r' && !isLineSeparatorAt(at));
            }
        }
        return end;
    }

    final int afterWord(int start) {
        byte[] bytes = text;
        int end = limit;
        int at = start;
        while (at < end) {
            int c = bytes[at];
            if (IS_ASCII_WORD_PART[c & 0xFF]) {
                at++;
            } else if (c < 0 || c == '\\') {
                at = afterRareLetter(at);
            } else {
                break;
            }
        }
        return at;
    }

    /** The grammars take nearly every character outside ASCII for a letter, so the language's own rule is safe. */
    private int afterRareLetter(int at) {
        if (text[at] == '\\') {
            Doubt.unless(byteAt(at + 1) == 'u');
            return afterUnicodeEscape(at);
        }
        int letter = Utf8.at(text, at, limit);
        Doubt.unless(Character.isUnicodeIdentifierPart(letter) && !Character.isIdentifierIgnorable(letter));
        return at + Utf8.width(letter);
    }

    final int afterUnicodeEscape(int backslash) {
        if (byteAt(backslash + 2) != '{') {
            return afterHexDigits(backslash + 2, 4);
        }
        int at = afterHexDigits(backslash + 3, 1);
        while (byteAt(at) != '}') {
            at = afterHexDigits(at, 1);
        }
        return at + 1;
    }

    final int afterHexDigits(int start, int count) {
        Doubt.unless(CharacterScans.hasDigits(text, start, limit, count, 16));
        return start + count;
    }

    private int number(int start) {
        int radix = text[start] == '0' ? CharacterScans.radixOf(byteAt(start + 1)) : 10;
        int end = CharacterScans.afterDigits(text, radix == 10 ? start : start + 2, limit, radix);
        Doubt.unless(radix == 10 || end > start + 2);
        if (byteAt(end) == 'n' && end > start) {
            end++;
        } else if (radix == 10) {
            int whole = end;
            end = byteAt(end) == '.' ? CharacterScans.afterDigits(text, end + 1, limit, 10) : end;
            end = (byteAt(end) | ' ') == 'e' ? CharacterScans.afterExponent(text, end, limit) : end;
            // A legacy octal number has no fraction or exponent.
            Doubt.unless(end == whole || text[start] != '0' || whole == start + 1);
        }
        Doubt.unless(afterWord(end) == end);
        tokenEnd = end;
        token = JsKind.NUMBER;
        return JsKind.NUMBER;
    }

    /** Returns the kind of the token that starts with a character, and extends the token if it has more. */
    private int punctuator(int first) {
        return switch (first) {
            case '(' -> JsKind.LEFT_PAREN;
            case ')' -> JsKind.RIGHT_PAREN;
            case '{' -> JsKind.LEFT_BRACE;
            case '}' -> JsKind.RIGHT_BRACE;
            case '[' -> JsKind.LEFT_BRACKET;
            case ']' -> JsKind.RIGHT_BRACKET;
            case ';' -> JsKind.SEMICOLON;
            case ',' -> JsKind.COMMA;
            case ':' -> JsKind.COLON;
            case '"' -> JsKind.QUOTE;
            case '\'' -> JsKind.APOSTROPHE;
            case '`' -> JsKind.BACKTICK;
            case '@' -> JsKind.AT;
            case '~' -> JsKind.TILDE;
            case '>' -> JsKind.GREATER;
            case '.' -> dot();
            case '#' -> privateName();
            case '?' -> question();
            case '=' ->
                extend('>') ? JsKind.ARROW : extend('=') ? orEquals(JsKind.EQUAL, JsKind.STRICT_EQUAL) : JsKind.ASSIGN;
            case '!' -> extend('=') ? orEquals(JsKind.NOT_EQUAL, JsKind.STRICT_NOT_EQUAL) : JsKind.BANG;
            case '+' -> extend('+') ? JsKind.INCREMENT : orEquals(JsKind.PLUS, JsKind.PLUS_ASSIGN);
            case '-' -> extend('-') ? JsKind.DECREMENT : orEquals(JsKind.MINUS, JsKind.MINUS_ASSIGN);
            case '*' ->
                extend('*') ? orEquals(JsKind.POWER, JsKind.POWER_ASSIGN) : orEquals(JsKind.STAR, JsKind.STAR_ASSIGN);
            case '/' -> orEquals(JsKind.SLASH, JsKind.SLASH_ASSIGN);
            case '%' -> orEquals(JsKind.PERCENT, JsKind.PERCENT_ASSIGN);
            case '^' -> orEquals(JsKind.CARET, JsKind.CARET_ASSIGN);
            case '|' -> extend('|') ? orEquals(JsKind.OR, JsKind.OR_ASSIGN) : orEquals(JsKind.BAR, JsKind.BAR_ASSIGN);
            case '&' ->
                extend('&')
                        ? orEquals(JsKind.AND, JsKind.AND_ASSIGN)
                        : orEquals(JsKind.AMPERSAND, JsKind.AMPERSAND_ASSIGN);
            case '<' ->
                extend('<')
                        ? orEquals(JsKind.SHIFT_LEFT, JsKind.SHIFT_LEFT_ASSIGN)
                        : orEquals(JsKind.LESS, JsKind.LESS_EQUAL);
            default -> throw new Doubt();
        };
    }

    /** Turns a {@code >} that is an operator into the longest operator that starts there. */
    final void extendGreater() {
        if (!extend('>')) {
            token = orEquals(JsKind.GREATER, JsKind.GREATER_EQUAL);
        } else if (extend('>')) {
            token = orEquals(JsKind.UNSIGNED_SHIFT, JsKind.UNSIGNED_SHIFT_ASSIGN);
        } else {
            token = orEquals(JsKind.SHIFT_RIGHT, JsKind.SHIFT_RIGHT_ASSIGN);
        }
    }

    /** Adds the next character to the current token, if it is a given one. */
    final boolean extend(char next) {
        if (byteAt(tokenEnd) != next) {
            return false;
        }
        tokenEnd++;
        return true;
    }

    private int orEquals(int alone, int withEquals) {
        return extend('=') ? withEquals : alone;
    }

    private int dot() {
        if (isDigit(byteAt(tokenEnd))) {
            return number(tokenStart);
        } else if (extend('.')) {
            Doubt.unless(extend('.'));
            return JsKind.ELLIPSIS;
        }
        return JsKind.DOT;
    }

    private int privateName() {
        tokenEnd = afterWord(tokenEnd);
        Doubt.unless(tokenEnd > tokenStart + 1 && !isDigit(text[tokenStart + 1]));
        return JsKind.PRIVATE_PROPERTY_IDENTIFIER;
    }

    private int question() {
        if (extend('?')) {
            return orEquals(JsKind.NULLISH, JsKind.NULLISH_ASSIGN);
        }
        // Only the grammar of JavaScript reads "a?.5:1" as a conditional expression.
        boolean precedesFraction = byteAt(tokenEnd) == '.' && isDigit(byteAt(tokenEnd + 1));
        requireAgreement(!precedesFraction || !typed);
        return !precedesFraction && extend('.') ? JsKind.QUESTION_DOT : JsKind.QUESTION;
    }
}
