package dev.greph.internal.lang.python.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;
import dev.greph.internal.code.parser.TokenParser;
import dev.greph.internal.code.parser.Vocabulary;

/** Names, strings, and whatever stands in brackets: collections, comprehensions, arguments and subscripts. */
abstract class Atoms extends TokenParser {
    static final Vocabulary.Numbering NUMBERING = Kind.VOCABULARY.in(Language.PYTHON);

    /** The index of a star that makes an atom with the name after it, or -1. */
    int atomStar = -1;

    /** The index of the parenthesis after a {@code print} that starts the statement, or -1. */
    int printParenthesis = -1;

    Atoms() {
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
        return kind >= Kind.IDENTIFIER && kind <= Kind.EXEC;
    }

    final int name() {
        Doubt.unless(isName(peek()));
        return takeAs(Kind.IDENTIFIER);
    }

    final int dottedName() {
        int start = name();
        while (accept(Kind.DOT)) {
            name();
        }
        return close(start, Kind.DOTTED_NAME);
    }

    /** Takes the comma after an item, which the last one before the closing token may lack. */
    final void comma(int closer) {
        Doubt.unless(accept(Kind.COMMA) || at(closer));
    }

    /** Passes over one token, or if that opens a bracket of any sort, over everything up to the one that closes it. */
    final int afterBrackets(int start) {
        int token = start;
        int open = 0;
        do {
            switch (kindAt(token++)) {
                case Kind.LEFT_PAREN, Kind.LEFT_BRACKET, Kind.LEFT_BRACE -> open++;
                case Kind.RIGHT_PAREN, Kind.RIGHT_BRACKET, Kind.RIGHT_BRACE -> open--;
                case Kind.END -> throw new Doubt();
                default -> {}
            }
        } while (open > 0);
        return token;
    }

    /** Returns the index of the next token that has one of two kinds, not counting those in brackets. */
    final int nextOutsideBrackets(int from, int kind, int otherKind) {
        int token = from;
        while (kindAt(token) != kind && kindAt(token) != otherKind) {
            token = afterBrackets(token);
        }
        return token;
    }

    final int atom() {
        return switch (peek()) {
            case Kind.INTEGER, Kind.FLOAT, Kind.TRUE, Kind.FALSE, Kind.NONE, Kind.ELLIPSIS -> take();
            case Kind.STRING_START -> strings();
            case Kind.LEFT_PAREN -> parentheses();
            case Kind.LEFT_BRACKET -> collection(Kind.RIGHT_BRACKET, Kind.LIST, Kind.LIST_COMPREHENSION);
            case Kind.LEFT_BRACE -> braces();
            case Kind.STAR -> {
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
        if (!at(Kind.STRING_START)) {
            return string;
        }
        while (at(Kind.STRING_START)) {
            string();
        }
        return close(start, Kind.CONCATENATED_STRING);
    }

    private int string() {
        int start = take();
        while (!accept(Kind.STRING_END)) {
            if (at(Kind.LEFT_BRACE)) {
                interpolation(Kind.INTERPOLATION);
            } else {
                stringContent();
            }
        }
        return close(start, Kind.STRING);
    }

    private int stringContent() {
        int start = mark();
        while (!at(Kind.STRING_CONTENT)) {
            take();
        }
        int content = position++;
        return close(start, Kind.STRING_CONTENT, startAt(content), endAt(content));
    }

    private int interpolation(int kind) {
        descend();
        int start = take();
        // tree-sitter-python reads "{a:=b}" as an assignment expression, and other formats that start so as errors.
        Doubt.unless(peek(1) != Kind.DEFINE);
        field(Field.EXPRESSION, yieldOrExpressions());
        accept(Kind.ASSIGN);
        if (at(Kind.TYPE_CONVERSION)) {
            field(Field.TYPE_CONVERSION, take());
        }
        if (at(Kind.COLON)) {
            field(Field.FORMAT_SPECIFIER, formatSpecifier());
        }
        expect(Kind.RIGHT_BRACE);
        ascend();
        return close(start, kind);
    }

    private int formatSpecifier() {
        int start = take();
        while (!at(Kind.RIGHT_BRACE)) {
            if (at(Kind.FORMAT_TEXT)) {
                takeHidden();
            } else {
                interpolation(Kind.FORMAT_EXPRESSION);
            }
        }
        return close(start, Kind.FORMAT_SPECIFIER);
    }

    private int parentheses() {
        if (peek(1) == Kind.YIELD_KEYWORD) {
            int start = take();
            yieldOrExpressions();
            expect(Kind.RIGHT_PAREN);
            return close(start, Kind.PARENTHESIZED_EXPRESSION);
        }
        return collection(Kind.RIGHT_PAREN, Kind.TUPLE, Kind.GENERATOR_EXPRESSION);
    }

    private int collection(int closer, int kind, int comprehension) {
        int start = take();
        if (accept(closer)) {
            return close(start, kind);
        }
        int first = kind == Kind.TUPLE ? element() : firstElement(closer);
        if (kind == Kind.TUPLE && accept(closer)) {
            Doubt.unless(kindOf(first) != Kind.LIST_SPLAT);
            return close(start, Kind.PARENTHESIZED_EXPRESSION);
        }
        return atComprehension()
                ? restOfComprehension(start, first, closer, comprehension)
                : restOfCollection(start, closer, kind);
    }

    /** In {@code [*a.b]}, with no other element, tree-sitter-python reads an attribute of {@code *a}. */
    private int firstElement(int closer) {
        if (!at(Kind.STAR)) {
            return expression();
        }
        boolean isAlone = kindAt(nextOutsideBrackets(position, Kind.COMMA, closer)) == closer;
        atomStar = isAlone && isName(peek(1)) ? position : -1;
        Doubt.unless(!isAlone || atomStar >= 0 || kindAt(afterBrackets(position + 1)) == closer);
        Doubt.unless(atomStar < 0 || peek(2) == closer || !followsStar());
        int element = atomStar >= 0 ? expression() : element();
        Doubt.unless(at(isAlone ? closer : Kind.COMMA));
        return element;
    }

    /** Whether the logical line has had a star, which may leave tree-sitter-python with several readings open. */
    private boolean followsStar() {
        int token = position - 1;
        while (token > 0 && kindAt(token) != Kind.STAR && kindAt(token) != Kind.NEWLINE) {
            token--;
        }
        return kindAt(token) == Kind.STAR;
    }

    /**
     * Declines brackets that hold something like {@code , *a.b}. Where tree-sitter-python reads brackets in two ways at
     * once, as both the arguments and the subject of {@code match}, what such a star applies to cannot be foreseen.
     */
    final void declineStarredOperations(int bracket) {
        int closer = afterBrackets(bracket) - 1;
        boolean isSquare = kindAt(bracket) == Kind.LEFT_BRACKET;
        for (int token = bracket + 1; token < closer; token = isSquare ? token + 1 : afterBrackets(token)) {
            if (kindAt(token) == Kind.STAR && (isSquare || kindAt(token - 1) == Kind.COMMA)) {
                Doubt.unless(token + 2 == closer || kindAt(token + 2) == Kind.COMMA);
            }
        }
    }

    final int starredName() {
        int start = take();
        name();
        return close(start, Kind.LIST_SPLAT);
    }

    /** Outside brackets, tree-sitter-python reads {@code *a.b} in ways that depend on its place, so only a name may follow. */
    final int expressionOrStarredName() {
        return at(Kind.STAR) ? starredName() : expression();
    }

    private int element() {
        return at(Kind.STAR) ? splat(Kind.LIST_SPLAT) : expression();
    }

    private int splat(int kind) {
        int start = take();
        expression();
        return close(start, kind);
    }

    /** Reads what follows the first element. */
    private int restOfCollection(int start, int closer, int kind) {
        while (accept(Kind.COMMA) && !at(closer)) {
            if (kind != Kind.DICTIONARY) {
                element();
            } else if (at(Kind.DOUBLE_STAR)) {
                splat(Kind.DICTIONARY_SPLAT);
            } else {
                restOfPair(mark(), expression());
            }
        }
        expect(closer);
        return close(start, kind);
    }

    private int braces() {
        int start = take();
        if (accept(Kind.RIGHT_BRACE)) {
            return close(start, Kind.DICTIONARY);
        }
        int entry = mark();
        int first = at(Kind.DOUBLE_STAR) ? splat(Kind.DICTIONARY_SPLAT) : firstElement(Kind.RIGHT_BRACE);
        if (at(Kind.COLON) && !isSplat(first)) {
            first = restOfPair(entry, first);
        }
        boolean isSet = kindOf(first) != Kind.PAIR && kindOf(first) != Kind.DICTIONARY_SPLAT;
        return atComprehension()
                ? restOfComprehension(
                        start, first, Kind.RIGHT_BRACE, isSet ? Kind.SET_COMPREHENSION : Kind.DICTIONARY_COMPREHENSION)
                : restOfCollection(start, Kind.RIGHT_BRACE, isSet ? Kind.SET : Kind.DICTIONARY);
    }

    private boolean isSplat(int node) {
        return kindOf(node) == Kind.LIST_SPLAT || kindOf(node) == Kind.DICTIONARY_SPLAT;
    }

    private int restOfPair(int start, int key) {
        field(Field.KEY, key);
        expect(Kind.COLON);
        field(Field.VALUE, expression());
        return close(start, Kind.PAIR);
    }

    private boolean atComprehension() {
        return at(Kind.FOR) || at(Kind.ASYNC);
    }

    private int restOfComprehension(int start, int body, int closer, int kind) {
        Doubt.unless(!isSplat(body) && kindOf(body) != Kind.KEYWORD_ARGUMENT);
        field(Field.BODY, body);
        while (!accept(closer)) {
            int clause = mark();
            if (accept(Kind.IF)) {
                disjunction();
                close(clause, Kind.IF_CLAUSE);
            } else {
                accept(Kind.ASYNC);
                expect(Kind.FOR);
                field(Field.LEFT, loopTargets());
                expect(Kind.IN);
                field(Field.RIGHT, disjunction());
                close(clause, Kind.FOR_IN_CLAUSE);
            }
        }
        return close(start, kind);
    }

    /** Reads the arguments of a call, or the generator expression in their place. */
    final int arguments() {
        boolean isPrint = position == printParenthesis;
        int start = take();
        if (!at(Kind.RIGHT_PAREN)) {
            int first = argument();
            if (atComprehension()) {
                return restOfComprehension(start, first, Kind.RIGHT_PAREN, Kind.GENERATOR_EXPRESSION);
            }
            boolean mayBeTuple = isPositional(first);
            while (accept(Kind.COMMA) && !at(Kind.RIGHT_PAREN)) {
                mayBeTuple &= isPositional(isPrint && at(Kind.STAR) ? starredArgumentOfPrint(mayBeTuple) : argument());
            }
        }
        expect(Kind.RIGHT_PAREN);
        return close(start, Kind.ARGUMENT_LIST);
    }

    private boolean isPositional(int argument) {
        return kindOf(argument) != Kind.KEYWORD_ARGUMENT && kindOf(argument) != Kind.DICTIONARY_SPLAT;
    }

    /** While the parentheses may also be a tuple for Python 2 to print, tree-sitter-python reads a call of {@code *a.b}. */
    private int starredArgumentOfPrint(boolean mayBeTuple) {
        int start = take();
        int operand = mark();
        int node = name();
        while (at(Kind.DOT)) {
            node = attribute(operand, node);
        }
        int splat = close(start, Kind.LIST_SPLAT);
        Doubt.unless(mayBeTuple || !at(Kind.LEFT_PAREN));
        return at(Kind.LEFT_PAREN) ? call(start, splat) : splat;
    }

    final int attribute(int start, int object) {
        field(Field.OBJECT, object);
        take();
        field(Field.ATTRIBUTE, name());
        return close(start, Kind.ATTRIBUTE);
    }

    final int call(int start, int function) {
        field(Field.FUNCTION, function);
        field(Field.ARGUMENTS, arguments());
        return close(start, Kind.CALL);
    }

    private int argument() {
        if (peek(1) != Kind.ASSIGN) {
            return at(Kind.DOUBLE_STAR) ? splat(Kind.DICTIONARY_SPLAT) : element();
        }
        int start = name();
        field(Field.NAME, start);
        take();
        field(Field.VALUE, expression());
        return close(start, Kind.KEYWORD_ARGUMENT);
    }

    final int subscript(int start, int value) {
        field(Field.VALUE, value);
        take();
        do {
            field(Field.SUBSCRIPT, indexOrSlice());
            comma(Kind.RIGHT_BRACKET);
        } while (!accept(Kind.RIGHT_BRACKET));
        return close(start, Kind.SUBSCRIPT);
    }

    private int indexOrSlice() {
        int start = mark();
        if (!at(Kind.COLON)) {
            int index = expressionOrStarredName();
            if (!at(Kind.COLON)) {
                return index;
            }
        }
        for (int colons = 0; colons < 2 && accept(Kind.COLON); colons++) {
            if (!at(Kind.COLON) && !at(Kind.COMMA) && !at(Kind.RIGHT_BRACKET)) {
                expression();
            }
        }
        return close(start, Kind.SLICE);
    }
}
