package dev.greph.internal.lang.python.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;
import dev.greph.internal.code.parser.TokenParser;
import dev.greph.internal.code.parser.Vocabulary;

/** Names, strings, and whatever stands in brackets: collections, comprehensions, arguments and subscripts. */
abstract class PyAtoms extends TokenParser {
    static final Vocabulary.Numbering NUMBERING = PyKind.VOCABULARY.in(Language.PYTHON);

    /** The index of a star that makes an atom with the name after it, or -1. */
    int atomStar = -1;

    /** The index of the parenthesis after a {@code print} that starts the statement, or -1. */
    int printParenthesis = -1;

    PyAtoms() {
        super(NUMBERING);
    }

    abstract int expression();

    /** Reads an expression that is neither conditional nor a lambda. */
    abstract int disjunction();

    /** Reads a yield, an expression, or a list of expressions. */
    abstract int yieldOrExpressions();

    /** Reads what a {@code for} assigns to. */
    abstract int loopTargets();

    static boolean isName(int kind) {
        return kind >= PyKind.IDENTIFIER && kind <= PyKind.EXEC;
    }

    final int name() {
        Doubt.unless(isName(peek()));
        return takeAs(PyKind.IDENTIFIER);
    }

    final int dottedName() {
        int start = name();
        while (accept(PyKind.DOT)) {
            name();
        }
        return close(start, PyKind.DOTTED_NAME);
    }

    /** Takes the comma after an item, which the last one before the closing token may lack. */
    final void comma(int closer) {
        Doubt.unless(accept(PyKind.COMMA) || at(closer));
    }

    final int atom() {
        return switch (peek()) {
            case PyKind.INTEGER, PyKind.FLOAT, PyKind.TRUE, PyKind.FALSE, PyKind.NONE, PyKind.ELLIPSIS -> take();
            case PyKind.STRING_START -> strings();
            case PyKind.LEFT_PAREN -> parentheses();
            case PyKind.LEFT_BRACKET -> collection(PyKind.RIGHT_BRACKET, PyKind.LIST, PyKind.LIST_COMPREHENSION);
            case PyKind.LEFT_BRACE -> braces();
            case PyKind.STAR -> {
                Doubt.unless(position == atomStar);
                atomStar = -1;
                yield starredName();
            }
            default -> name();
        };
    }

    final int strings() {
        int start = mark();
        int string = string();
        if (!at(PyKind.STRING_START)) {
            return string;
        }
        while (at(PyKind.STRING_START)) {
            string();
        }
        return close(start, PyKind.CONCATENATED_STRING);
    }

    private int string() {
        int start = take();
        while (!accept(PyKind.STRING_END)) {
            if (at(PyKind.LEFT_BRACE)) {
                interpolation(PyKind.INTERPOLATION);
            } else {
                stringContent();
            }
        }
        return close(start, PyKind.STRING);
    }

    private int stringContent() {
        int start = mark();
        while (!at(PyKind.STRING_CONTENT)) {
            take();
        }
        int content = position++;
        return close(start, PyKind.STRING_CONTENT, startAt(content), endAt(content));
    }

    private int interpolation(int kind) {
        descend();
        int start = take();
        // tree-sitter-python reads "{a:=b}" as an assignment expression, and other formats that start so as errors.
        Doubt.unless(peek(1) != PyKind.DEFINE);
        field(PyField.EXPRESSION, yieldOrExpressions());
        accept(PyKind.ASSIGN);
        if (at(PyKind.TYPE_CONVERSION)) {
            field(PyField.TYPE_CONVERSION, take());
        }
        if (at(PyKind.COLON)) {
            field(PyField.FORMAT_SPECIFIER, formatSpecifier());
        }
        expect(PyKind.RIGHT_BRACE);
        ascend();
        return close(start, kind);
    }

    private int formatSpecifier() {
        int start = take();
        while (!at(PyKind.RIGHT_BRACE)) {
            if (at(PyKind.FORMAT_TEXT)) {
                takeHidden();
            } else {
                interpolation(PyKind.FORMAT_EXPRESSION);
            }
        }
        return close(start, PyKind.FORMAT_SPECIFIER);
    }

    private int parentheses() {
        if (peek(1) == PyKind.YIELD_KEYWORD) {
            int start = take();
            yieldOrExpressions();
            expect(PyKind.RIGHT_PAREN);
            return close(start, PyKind.PARENTHESIZED_EXPRESSION);
        }
        return collection(PyKind.RIGHT_PAREN, PyKind.TUPLE, PyKind.GENERATOR_EXPRESSION);
    }

    private int collection(int closer, int kind, int comprehension) {
        int start = take();
        if (accept(closer)) {
            return close(start, kind);
        }
        int first = kind == PyKind.TUPLE ? element() : firstElement(closer);
        if (kind == PyKind.TUPLE && accept(closer)) {
            Doubt.unless(kindOf(first) != PyKind.LIST_SPLAT);
            return close(start, PyKind.PARENTHESIZED_EXPRESSION);
        }
        return atComprehension()
                ? restOfComprehension(start, first, closer, comprehension)
                : restOfCollection(start, closer, kind);
    }

    /** In {@code [*a.b]}, with no other element, tree-sitter-python reads an attribute of {@code *a}. */
    private int firstElement(int closer) {
        if (!at(PyKind.STAR)) {
            return expression();
        } else if (atStarredOperation() && followsLanguage()) {
            return element();
        }
        boolean isAlone = kindAt(nextOutsideBrackets(position, PyKind.COMMA, closer)) == closer;
        atomStar = isAlone && isName(peek(1)) ? position : -1;
        Doubt.unless(!isAlone || atomStar >= 0 || kindAt(afterBrackets(position + 1)) == closer);
        Doubt.unless(atomStar < 0 || peek(2) == closer || !followsStar());
        int element = atomStar >= 0 ? expression() : element();
        Doubt.unless(at(isAlone ? closer : PyKind.COMMA));
        return element;
    }

    /** Whether the current star applies to more than a name. */
    private boolean atStarredOperation() {
        return !isName(peek(1))
                || switch (peek(2)) {
                    case PyKind.COMMA, PyKind.ASSIGN, PyKind.IN, PyKind.NEWLINE, PyKind.SEMICOLON, PyKind.COLON ->
                        false;
                    case PyKind.RIGHT_PAREN, PyKind.RIGHT_BRACKET, PyKind.RIGHT_BRACE -> false;
                    default -> true;
                };
    }

    /** Whether the logical line has had a star, which may leave tree-sitter-python with several readings open. */
    private boolean followsStar() {
        int token = position - 1;
        while (token > 0 && kindAt(token) != PyKind.STAR && kindAt(token) != PyKind.NEWLINE) {
            token--;
        }
        return kindAt(token) == PyKind.STAR;
    }

    /**
     * Declines brackets that hold something like {@code , *a.b}. Where tree-sitter-python reads brackets in two ways at
     * once, as both the arguments and the subject of {@code match}, what such a star applies to cannot be foreseen.
     */
    final void declineStarredOperations(int bracket) {
        int closer = afterBrackets(bracket) - 1;
        boolean isSquare = kindAt(bracket) == PyKind.LEFT_BRACKET;
        for (int token = bracket + 1; token < closer; token = isSquare ? token + 1 : afterBrackets(token)) {
            if (kindAt(token) == PyKind.STAR && (isSquare || kindAt(token - 1) == PyKind.COMMA)) {
                requireAgreement(token + 2 == closer || kindAt(token + 2) == PyKind.COMMA);
            }
        }
    }

    final int starredName() {
        int start = take();
        name();
        return close(start, PyKind.LIST_SPLAT);
    }

    /** Outside brackets, tree-sitter-python reads {@code *a.b} in ways that depend on its place, so only a name may follow. */
    final int expressionOrStarredName() {
        return at(PyKind.STAR) && !(atStarredOperation() && followsLanguage()) ? starredName() : element();
    }

    private int element() {
        return at(PyKind.STAR) ? splat(PyKind.LIST_SPLAT) : expression();
    }

    private int splat(int kind) {
        int start = take();
        expression();
        return close(start, kind);
    }

    /** Reads what follows the first element. */
    private int restOfCollection(int start, int closer, int kind) {
        while (accept(PyKind.COMMA) && !at(closer)) {
            if (kind != PyKind.DICTIONARY) {
                element();
            } else if (at(PyKind.DOUBLE_STAR)) {
                splat(PyKind.DICTIONARY_SPLAT);
            } else {
                restOfPair(mark(), expression());
            }
        }
        expect(closer);
        return close(start, kind);
    }

    private int braces() {
        int start = take();
        if (accept(PyKind.RIGHT_BRACE)) {
            return close(start, PyKind.DICTIONARY);
        }
        int entry = mark();
        int first = at(PyKind.DOUBLE_STAR) ? splat(PyKind.DICTIONARY_SPLAT) : firstElement(PyKind.RIGHT_BRACE);
        if (at(PyKind.COLON) && !isSplat(first)) {
            first = restOfPair(entry, first);
        }
        boolean isSet = kindOf(first) != PyKind.PAIR && kindOf(first) != PyKind.DICTIONARY_SPLAT;
        return atComprehension()
                ? restOfComprehension(
                        start,
                        first,
                        PyKind.RIGHT_BRACE,
                        isSet ? PyKind.SET_COMPREHENSION : PyKind.DICTIONARY_COMPREHENSION)
                : restOfCollection(start, PyKind.RIGHT_BRACE, isSet ? PyKind.SET : PyKind.DICTIONARY);
    }

    private boolean isSplat(int node) {
        return kindOf(node) == PyKind.LIST_SPLAT || kindOf(node) == PyKind.DICTIONARY_SPLAT;
    }

    private int restOfPair(int start, int key) {
        field(PyField.KEY, key);
        expect(PyKind.COLON);
        field(PyField.VALUE, expression());
        return close(start, PyKind.PAIR);
    }

    private boolean atComprehension() {
        return at(PyKind.FOR) || at(PyKind.ASYNC);
    }

    private int restOfComprehension(int start, int body, int closer, int kind) {
        Doubt.unless(!isSplat(body) && kindOf(body) != PyKind.KEYWORD_ARGUMENT);
        field(PyField.BODY, body);
        while (!accept(closer)) {
            int clause = mark();
            if (accept(PyKind.IF)) {
                disjunction();
                close(clause, PyKind.IF_CLAUSE);
            } else {
                accept(PyKind.ASYNC);
                expect(PyKind.FOR);
                field(PyField.LEFT, loopTargets());
                expect(PyKind.IN);
                field(PyField.RIGHT, disjunction());
                close(clause, PyKind.FOR_IN_CLAUSE);
            }
        }
        return close(start, kind);
    }

    /** Reads the arguments of a call, or the generator expression in their place. */
    final int arguments() {
        boolean isPrint = position == printParenthesis;
        int start = take();
        if (!at(PyKind.RIGHT_PAREN)) {
            int first = argument();
            if (atComprehension()) {
                return restOfComprehension(start, first, PyKind.RIGHT_PAREN, PyKind.GENERATOR_EXPRESSION);
            }
            boolean mayBeTuple = isPositional(first);
            while (accept(PyKind.COMMA) && !at(PyKind.RIGHT_PAREN)) {
                boolean isMisread = isPrint && at(PyKind.STAR) && !(atStarredOperation() && followsLanguage());
                mayBeTuple &= isPositional(isMisread ? starredArgumentOfPrint(mayBeTuple) : argument());
            }
        }
        expect(PyKind.RIGHT_PAREN);
        return close(start, PyKind.ARGUMENT_LIST);
    }

    private boolean isPositional(int argument) {
        return kindOf(argument) != PyKind.KEYWORD_ARGUMENT && kindOf(argument) != PyKind.DICTIONARY_SPLAT;
    }

    /** While the parentheses may also be a tuple for Python 2 to print, tree-sitter-python reads a call of {@code *a.b}. */
    private int starredArgumentOfPrint(boolean mayBeTuple) {
        int start = take();
        int operand = mark();
        int node = name();
        while (at(PyKind.DOT)) {
            node = attribute(operand, node);
        }
        int splat = close(start, PyKind.LIST_SPLAT);
        Doubt.unless(mayBeTuple || !at(PyKind.LEFT_PAREN));
        return at(PyKind.LEFT_PAREN) ? call(start, splat) : splat;
    }

    final int attribute(int start, int object) {
        field(PyField.OBJECT, object);
        take();
        field(PyField.ATTRIBUTE, name());
        return close(start, PyKind.ATTRIBUTE);
    }

    final int call(int start, int function) {
        field(PyField.FUNCTION, function);
        field(PyField.ARGUMENTS, arguments());
        return close(start, PyKind.CALL);
    }

    private int argument() {
        if (peek(1) != PyKind.ASSIGN) {
            return at(PyKind.DOUBLE_STAR) ? splat(PyKind.DICTIONARY_SPLAT) : element();
        }
        int start = name();
        field(PyField.NAME, start);
        take();
        field(PyField.VALUE, expression());
        return close(start, PyKind.KEYWORD_ARGUMENT);
    }

    final int subscript(int start, int value) {
        field(PyField.VALUE, value);
        take();
        do {
            field(PyField.SUBSCRIPT, indexOrSlice());
            comma(PyKind.RIGHT_BRACKET);
        } while (!accept(PyKind.RIGHT_BRACKET));
        return close(start, PyKind.SUBSCRIPT);
    }

    private int indexOrSlice() {
        int start = mark();
        if (!at(PyKind.COLON)) {
            int index = expressionOrStarredName();
            if (!at(PyKind.COLON)) {
                return index;
            }
        }
        for (int colons = 0; colons < 2 && accept(PyKind.COLON); colons++) {
            if (!at(PyKind.COLON) && !at(PyKind.COMMA) && !at(PyKind.RIGHT_BRACKET)) {
                expression();
            }
        }
        return close(start, PyKind.SLICE);
    }
}
