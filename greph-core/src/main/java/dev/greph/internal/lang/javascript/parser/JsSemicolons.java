package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;

/**
 * Automatic semicolons, where tree-sitter inserts them. It goes by the first character of the next line, and not by
 * whether that line could continue the statement. An inserted semicolon has no node, but the comments before it become
 * children of the statement that it ends, and the two grammars differ in which comments those are.
 *
 * <p>The parameter {@code afterExpression} says whether a binary operator could follow, which both grammars consider.
 */
abstract class JsSemicolons extends JsTerminals {
    JsSemicolons(Language language) {
        super(language);
    }

    /** Takes a semicolon, written or inserted. The language inserts one before any line that the statement cannot take. */
    final void semicolon(boolean afterExpression) {
        if (!insertSemicolon(afterExpression) && !accept(JsKind.SEMICOLON)) {
            Doubt.unless((onNewLine || at(JsKind.RIGHT_BRACE) || at(JsKind.END)) && followsLanguage());
        }
    }

    /** After the name of a variable or a field, some comments make tree-sitter end the declaration too early. */
    final void declineSemicolonBeforeValue() {
        if (nextComment < commentsEnd && (at(JsKind.ASSIGN) || at(JsKind.COMMA))) {
            requireAgreement(!insertSemicolon(false));
        }
    }

    /** Returns whether a semicolon is inserted before the current token, and if so adds the comments that precede it. */
    final boolean insertSemicolon(boolean afterExpression) {
        if (nextComment == commentsEnd) {
            return onNewLine ? startsStatement(afterExpression) : endsBlock(afterExpression);
        }
        for (int comment = nextComment; comment <= commentsEnd; comment += 2) {
            if (isInsertedBefore(comment, afterExpression)) {
                addComments(comment);
                return true;
            }
        }
        return false;
    }

    /** Takes an index in {@link #comments}, of which the last stands for the current token. */
    private boolean isInsertedBefore(int comment, boolean afterExpression) {
        int next = comment;
        int gap = comment == nextComment ? previousEnd : comments[comment - 1];
        while (!hasLineEnd(gap, next == commentsEnd ? tokenStart : comments[next])) {
            if (next == commentsEnd) {
                return endsBlock(afterExpression);
            } else if (typed) {
                return false;
            }
            // The grammar of JavaScript looks past comments, and stops after a block comment that no slash follows.
            boolean spansLines = false;
            boolean stops;
            do {
                boolean isBlock = text[comments[next] + 1] == '*';
                gap = comments[next + 1];
                spend(gap - comments[next]);
                spansLines |= isBlock && hasLineEnd(comments[next], gap);
                stops = isBlock && byteAt(gap) != '/';
                next += 2;
            } while (!stops && next < commentsEnd);
            int following = byteAt(stops ? gap : tokenStart);
            if ((spansLines || !stops) && !afterExpression && ",=/".indexOf(following) < 0) {
                return true;
            } else if (!stops || gap == limit) {
                return following == '}';
            }
        }
        return startsStatement(afterExpression);
    }

    /** Whether the current token gets a semicolon before it even on the same line. */
    private boolean endsBlock(boolean afterExpression) {
        if (token == JsKind.RIGHT_BRACE) {
            // The grammar of TypeScript takes "}:" for the end of a pattern, as in "({a}: B) => C".
            return !typed || afterExpression || byteAt(afterBlanks(tokenEnd)) != ':';
        }
        return token == JsKind.END;
    }

    /** Whether the current token gets a semicolon before it when it starts a line. */
    private boolean startsStatement(boolean afterExpression) {
        return switch (byteAt(tokenStart)) {
            case '`', ',', ':', ';', '*', '%', '>', '<', '=', '?', '^', '|', '&', '/' -> false;
            case '(', '[' -> typed && !afterExpression;
            case '.' -> !typed && token == JsKind.NUMBER;
            case '+', '-' -> token == JsKind.INCREMENT || token == JsKind.DECREMENT;
            case '!' -> token == JsKind.BANG;
            case 'i' -> !looksLike("in") && !looksLike("instanceof");
            default -> true;
        };
    }

    /** Whether the current token is an operator word, or a name such as {@code in1} that tree-sitter mistakes for it. */
    private boolean looksLike(String operator) {
        for (int i = 0; i < operator.length(); i++) {
            if (byteAt(tokenStart + i) != operator.charAt(i)) {
                return false;
            }
        }
        int following = byteAt(tokenStart + operator.length());
        // Whether the C library takes a character outside ASCII for a letter depends on the locale.
        requireAgreement(following >= 0);
        return !isLetter(following);
    }
}
