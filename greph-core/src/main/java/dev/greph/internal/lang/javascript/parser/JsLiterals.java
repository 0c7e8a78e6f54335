package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.code.parser.Doubt;

/** Strings, templates and regular expressions, which are read from the text and not from tokens, and property names. */
abstract class JsLiterals extends JsSemicolons {
    JsLiterals(Language language) {
        super(language);
    }

    /** Reads an expression that has no comma outside brackets. */
    abstract int expression();

    /** Reads one expression, or several with commas between them. */
    abstract int expressions();

    /** Reads the type in a substitution of a template literal type. */
    abstract int primaryType();

    final int string() {
        int quote = token;
        Doubt.unless(JsTokens.isQuote(quote));
        int start = takeAndPause(quote);
        int closer = text[tokenStart];
        int at = stringFragment(tokenEnd, closer);
        while (byteAt(at) != closer) {
            Doubt.unless(byteAt(at) == '\\');
            at = stringFragment(escape(at), closer);
        }
        return closeQuoted(start, quote, at, JsKind.STRING);
    }

    /** Adds the closing quote at an offset, and closes the node. */
    final int closeQuoted(int start, int quote, int offset, int kind) {
        leaf(quote, offset, offset + 1);
        resume(offset + 1);
        return close(start, kind);
    }

    private int stringFragment(int from, int closer) {
        byte[] bytes = text;
        int end = limit;
        int at = from;
        while (at < end) {
            int c = bytes[at];
            if (c == closer || c == '\\' || c == '\n' || c == '\r') {
                break;
            }
            at++;
        }
        return fragment(from, at);
    }

    /** Adds a piece of a string unless it is empty, and returns its end. */
    final int fragment(int from, int to) {
        if (to > from) {
            leaf(JsKind.STRING_FRAGMENT, from, to);
        }
        return to;
    }

    /** Adds the escape sequence at an offset, and returns its end. */
    private int escape(int backslash) {
        int first = byteAt(backslash + 1);
        int end = backslash + 2;
        if (first == 'u') {
            end = afterUnicodeEscape(backslash);
        } else if (first == 'x') {
            end = afterHexDigits(end, 2);
        } else if (isDigitAt(backslash + 1, 8)) {
            while (end < backslash + 4 && isDigitAt(end, 8)) {
                end++;
            }
        } else if (first == '\r' || first == '?') {
            // The grammars join a line end to "\?" as they do to a backslash and a carriage return.
            Doubt.unless(!isLineSeparatorAt(end));
            end += byteAt(end) == '\n' ? 1 : 0;
        } else if (first <= 0) {
            int escaped = first == 0 ? NONE : Utf8.at(text, backslash + 1, limit);
            Doubt.unless(Character.isValidCodePoint(escaped));
            end = backslash + 1 + Utf8.width(escaped);
        }
        leaf(JsKind.ESCAPE_SEQUENCE, backslash, end);
        return end;
    }

    /** Reads a {@link Kind#TEMPLATE_STRING} or a {@link Kind#TEMPLATE_LITERAL_TYPE}. */
    final int template(int kind) {
        boolean isType = kind == JsKind.TEMPLATE_LITERAL_TYPE;
        int start = takeAndPause(JsKind.BACKTICK);
        int at = templateFragment(tokenEnd);
        while (text[at] != '`') {
            if (isType && text[at] == '\\') {
                // The grammar has no escapes in the type of a template.
                requireAgreement(false);
            }
            at = templateFragment(text[at] == '\\' ? escape(at) : substitution(at, isType));
        }
        return closeQuoted(start, JsKind.BACKTICK, at, kind);
    }

    private int templateFragment(int from) {
        byte[] bytes = text;
        for (int at = from; at < limit; at++) {
            int c = bytes[at];
            if (c == '`' || c == '\\' || (c == '$' && byteAt(at + 1) == '{')) {
                return fragment(from, at);
            }
        }
        throw new Doubt();
    }

    private int substitution(int dollar, boolean isType) {
        int start = leaf(JsKind.SUBSTITUTION_START, dollar, dollar + 2);
        resume(dollar + 2);
        if (isType) {
            primaryType();
        } else {
            expressions();
        }
        Doubt.unless(at(JsKind.RIGHT_BRACE));
        takeAndPause(JsKind.RIGHT_BRACE);
        close(start, isType ? JsKind.TEMPLATE_TYPE : JsKind.TEMPLATE_SUBSTITUTION);
        return tokenEnd;
    }

    final int regex() {
        tokenEnd = tokenStart + 1;
        int start = takeAndPause(JsKind.SLASH);
        int at = tokenEnd;
        boolean inClass = false;
        while (inClass || byteAt(at) != '/') {
            int c = byteAt(at);
            inClass = c == '[' || (inClass && c != ']');
            at += c == '\\' ? 1 : 0;
            Doubt.unless(at < limit && text[at] != '\n');
            at++;
        }
        // tree-sitter would skip a blank pattern if a comment seemed to follow it.
        Doubt.unless(afterBlanks(tokenEnd) < at || !isCommentAt(at));
        field(JsField.PATTERN, leaf(JsKind.REGEX_PATTERN, tokenEnd, at));
        leaf(JsKind.SLASH, at, at + 1);
        int end = at + 1;
        while (byteAt(end) >= 'a' && byteAt(end) <= 'z') {
            end++;
        }
        if (end > at + 1) {
            field(JsField.FLAGS, leaf(JsKind.REGEX_FLAGS, at + 1, end));
        }
        resume(end);
        return close(start, JsKind.REGEX);
    }

    /** Reads the name that follows a dot. */
    final int memberName() {
        return at(JsKind.PRIVATE_PROPERTY_IDENTIFIER) ? take() : word(JsKind.PROPERTY_IDENTIFIER);
    }

    /** Reads the name of a member of an object, a class, an object type or an enum. */
    final int propertyName() {
        if (at(JsKind.LEFT_BRACKET)) {
            int start = take();
            expression();
            expect(JsKind.RIGHT_BRACKET);
            return close(start, JsKind.COMPUTED_PROPERTY_NAME);
        }
        return JsTokens.isQuote(token) ? string() : at(JsKind.NUMBER) ? take() : memberName();
    }

    /** Reads a dot and a name, and wraps the node at a mark in a member expression with them. */
    final int member(int start, int object) {
        field(JsField.OBJECT, object);
        take();
        field(JsField.PROPERTY, memberName());
        return close(start, JsKind.MEMBER_EXPRESSION);
    }

    /** Reads {@code a} or {@code a.b.c}. The outermost node of the latter gets the given kind. */
    final int dottedName(int kind) {
        int start = name(JsKind.IDENTIFIER);
        int node = start;
        while (at(JsKind.DOT)) {
            Doubt.unless(JsTokens.isName(peek()));
            node = member(start, node);
        }
        if (node != start) {
            setKind(node, kind);
        }
        return node;
    }

    final int arguments() {
        int start = expect(JsKind.LEFT_PAREN);
        elements(JsKind.RIGHT_PAREN);
        return close(start, JsKind.ARGUMENTS);
    }

    /** Reads the rest of an array or of arguments. The grammars allow holes in both. */
    final void elements(int closer) {
        while (!accept(closer)) {
            if (at(JsKind.ELLIPSIS)) {
                spread();
            } else if (!at(JsKind.COMMA)) {
                expression();
            }
            commaUnlessAt(closer);
        }
    }

    final int spread() {
        int start = take();
        expression();
        return close(start, JsKind.SPREAD_ELEMENT);
    }

    /** Reads {@code = value} if it is there, and returns whether it was. */
    final boolean optionalInitializer() {
        boolean present = accept(JsKind.ASSIGN);
        if (present) {
            field(JsField.VALUE, expression());
        }
        return present;
    }
}
