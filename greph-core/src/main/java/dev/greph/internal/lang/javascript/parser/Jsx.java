package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.code.parser.Doubt;

/** JSX elements. Text may follow a tag or a closing brace, so productions that end in one read no token after it. */
abstract class Jsx extends JsMembers {
    // The longest character references that the grammars know.
    private static final int MAX_NAME_LETTERS = 30;
    private static final int MAX_DECIMAL_DIGITS = 5;
    private static final int MAX_HEX_DIGITS = 6;

    Jsx(Language language) {
        super(language);
    }

    final int jsx() {
        int node = element();
        resume(tokenEnd);
        return node;
    }

    private int element() {
        descend();
        int start = expect(JsKind.LESS);
        if (!at(JsKind.GREATER)) {
            Doubt.unless(!at(JsKind.CONST));
            boolean hasHyphen = byteAt(tokenEnd) == '-';
            int name = tagName();
            field(JsField.NAME, name);
            if (typed && at(JsKind.LESS)) {
                Doubt.unless(!hasHyphen && kindOf(name) != JsKind.JSX_NAMESPACE_NAME);
                field(JsField.TYPE_ARGUMENTS, typeArguments());
            }
            // tree-sitter takes "<T extends" for type parameters.
            Doubt.unless(!at(JsKind.EXTENDS));
            while (!at(JsKind.GREATER) && !at(JsKind.SLASH)) {
                field(JsField.ATTRIBUTE, attribute());
            }
        }
        boolean isEmpty = at(JsKind.SLASH);
        if (isEmpty) {
            Doubt.unless(extend('>'));
            takeAndPause(JsKind.EMPTY_TAG_END);
        } else {
            takeAndPause(JsKind.GREATER);
            field(JsField.OPEN_TAG, close(start, JsKind.JSX_OPENING_ELEMENT));
            field(JsField.CLOSE_TAG, closingTag(children()));
        }
        ascend();
        return close(start, isEmpty ? JsKind.JSX_SELF_CLOSING_ELEMENT : JsKind.JSX_ELEMENT);
    }

    /** Like the grammars, this does not compare the name with that of the opening tag. */
    private int closingTag(int offset) {
        int start = leaf(JsKind.CLOSING_TAG_START, offset, offset + 2);
        Doubt.unless(!isCommentAt(offset + 1));
        resume(offset + 2);
        if (!at(JsKind.GREATER)) {
            field(JsField.NAME, tagName());
        }
        Doubt.unless(at(JsKind.GREATER));
        takeAndPause(JsKind.GREATER);
        return close(start, JsKind.JSX_CLOSING_ELEMENT);
    }

    private int tagName() {
        boolean hasHyphen = byteAt(tokenEnd) == '-';
        int start = mark();
        int node = qualifiedName(JsKind.IDENTIFIER);
        while (at(JsKind.DOT)) {
            Doubt.unless(!hasHyphen && kindOf(node) != JsKind.JSX_NAMESPACE_NAME && isIdentifier(peek()));
            node = member(start, node);
            Doubt.unless(!at(JsKind.MINUS));
        }
        return node;
    }

    /** Reads a name, which gets the given kind, or {@code a:b}. */
    private int qualifiedName(int kind) {
        int start = hyphenatedName(kind);
        if (!accept(JsKind.COLON)) {
            return start;
        }
        setKind(start, JsKind.IDENTIFIER);
        requireAgreement(at(JsKind.IDENTIFIER));
        hyphenatedName(JsKind.IDENTIFIER);
        return close(start, JsKind.JSX_NAMESPACE_NAME);
    }

    private int hyphenatedName(int kind) {
        Doubt.unless((JsTokens.isWord(token) && byteAt(tokenEnd) == '-') || isIdentifier(token));
        if (byteAt(tokenEnd) == '-') {
            int end = tokenStart;
            while (isAsciiWordPart(byteAt(end)) || byteAt(end) == '-') {
                end++;
            }
            Doubt.unless(end > tokenEnd && afterWord(end) == end);
            tokenEnd = end;
        }
        return takeAs(kind);
    }

    /** Only the grammar of JavaScript has reserved words, and it rejects them even as the name of an attribute. */
    private boolean isIdentifier(int kind) {
        return JsTokens.isName(kind) || (JsTokens.isWord(kind) && (typed || followsLanguage()));
    }

    private int attribute() {
        if (at(JsKind.LEFT_BRACE)) {
            return bracedAttribute();
        }
        int start = mark();
        qualifiedName(JsKind.PROPERTY_IDENTIFIER);
        if (accept(JsKind.ASSIGN)) {
            if (at(JsKind.LEFT_BRACE)) {
                bracedAttribute();
            } else if (at(JsKind.LESS)) {
                jsx();
            } else {
                attributeString();
            }
        }
        return close(start, JsKind.JSX_ATTRIBUTE);
    }

    private int bracedAttribute() {
        int node = braced();
        resume(tokenEnd);
        return node;
    }

    private int braced() {
        int start = take();
        if (at(JsKind.ELLIPSIS)) {
            spread();
        } else if (!at(JsKind.RIGHT_BRACE)) {
            expressions();
        }
        Doubt.unless(at(JsKind.RIGHT_BRACE));
        takeAndPause(JsKind.RIGHT_BRACE);
        return close(start, JsKind.JSX_EXPRESSION);
    }

    /** Such a string has character references in place of escapes, and may span lines. */
    private int attributeString() {
        int quote = token;
        Doubt.unless(JsTokens.isQuote(quote));
        int start = takeAndPause(quote);
        int closer = text[tokenStart];
        int from = tokenEnd;
        int at = from;
        while (byteAt(at) != closer) {
            Doubt.unless(at < limit);
            if (text[at] != '&') {
                at++;
            } else if (afterReference(at) != NONE) {
                // tree-sitter skips blanks and comments before a reference, if nothing else precedes it.
                int first = afterBlanks(from);
                requireAgreement(at == from || (first < at && text[first] > 0 && !isCommentAt(first)));
                at = characterReference(fragment(from, at));
                from = at;
            } else {
                // tree-sitter takes the character after an ampersand for text, even the closing quote or another
                // ampersand, and rejects what only starts like a reference, as in "?a=1&b=2".
                int next = byteAt(at + 1);
                requireAgreement(next != closer && next != '#' && !isLetter(next));
                at += next == '&' && !followsLanguage() ? 2 : 1;
            }
        }
        return closeQuoted(start, quote, fragment(from, at), JsKind.STRING);
    }

    /** Adds the reference at an offset, and returns its end. */
    private int characterReference(int ampersand) {
        int end = afterReference(ampersand);
        leaf(JsKind.HTML_CHARACTER_REFERENCE, ampersand, end);
        return end;
    }

    /** Returns the end of the reference that an ampersand starts, or {@link #NONE} if it starts none. */
    private int afterReference(int ampersand) {
        int radix = byteAt(ampersand + 1) != '#' ? 0 : (byteAt(ampersand + 2) | ' ') == 'x' ? 16 : 10;
        int first = ampersand + (radix == 0 ? 1 : radix == 10 ? 2 : 3);
        int end = first;
        while (radix == 0 ? isLetter(byteAt(end)) : isDigitAt(end, radix)) {
            end++;
        }
        int longest = radix == 0 ? MAX_NAME_LETTERS : radix == 10 ? MAX_DECIMAL_DIGITS : MAX_HEX_DIGITS;
        return end > first && end - first <= longest && byteAt(end) == ';' ? end + 1 : NONE;
    }

    /** Reads what follows an opening tag, and returns the offset of the closing tag. */
    private int children() {
        int at = optionalText(tokenEnd);
        while (byteAt(at) != '<' || byteAt(at + 1) != '/') {
            if (byteAt(at) == '&') {
                at = optionalText(characterReference(at));
            } else {
                resume(at);
                if (at(JsKind.LEFT_BRACE)) {
                    braced();
                } else {
                    element();
                }
                at = optionalText(tokenEnd);
            }
        }
        return at;
    }

    /** Returns the end of the text at an offset. The text gets a node unless it is a line feed and then only blanks. */
    private int optionalText(int from) {
        int at = byteAt(from) == '\n' ? afterBlanks(from) : from;
        int indented = at;
        // Whether the C library takes a character outside ASCII for a blank depends on the locale.
        requireAgreement(byteAt(at) >= 0 || !mayBeBlank(Utf8.at(text, at, limit)));
        while (at < limit && !endsText(at)) {
            at++;
        }
        if (at > indented) {
            leaf(JsKind.JSX_TEXT, from, at);
        }
        return at;
    }

    private static boolean mayBeBlank(int c) {
        return c == 0x85 || Character.isSpaceChar(c);
    }

    /** The grammars reject an ampersand that starts no reference, which is text in the language. */
    private boolean endsText(int at) {
        int c = text[at];
        if (c == '&') {
            boolean isReference = afterReference(at) != NONE;
            requireAgreement(isReference);
            return isReference;
        }
        return c == '<' || c == '{' || c == '>' || c == '}';
    }
}
