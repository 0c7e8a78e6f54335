package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;
import java.util.BitSet;

/** TypeScript's types, with the precedence that the grammar gives their operators. */
abstract class JsTypes extends JsSignatures {
    // The operand that is being read.
    // It takes only the operators that bind more tightly than the one that it belongs to.
    private static final int WHOLE = 0;
    private static final int OF_UNION = 1;
    private static final int OF_INTERSECTION = 2;

    /**
     * Whether the type being read, since a {@code (}, {@code <} or {@code ...}, has had no name that tells it from an expression.
     * Until one comes, tree-sitter settles on the expression at some words.
     */
    boolean resemblesExpression;

    /**
     * The offsets of each {@code <} that turned out to open no type arguments while it was read as part of a type. In {@code [a <
     * b, c < d, e < f]}, the attempt at the first one reads all the others, so they need no attempt of their own.
     */
    final BitSet unclosedTypeArguments = new BitSet();

    JsTypes(Language language) {
        super(language);
    }

    /** Reads members in braces, as an {@link Kind#OBJECT_TYPE} or an {@link Kind#INTERFACE_BODY}. */
    abstract int typeMembers(int kind);

    @Override
    final int type() {
        return type(WHOLE);
    }

    @Override
    final int primaryType() {
        int node = type(WHOLE);
        requireAgreement(isPrimary(node) || kindOf(node) == JsKind.INFER_TYPE);
        return node;
    }

    private int type(int operand) {
        descend();
        int start = mark();
        // A union or an intersection may start with its operator.
        int node = (at(JsKind.BAR) && operand == WHOLE) || (at(JsKind.AMPERSAND) && operand <= OF_UNION)
                ? NONE
                : operandType();
        while (true) {
            if (at(JsKind.LEFT_BRACKET) && !onNewLine) {
                node = indexedType(start, node);
            } else if (at(JsKind.AMPERSAND) && operand <= OF_UNION) {
                take();
                type(OF_INTERSECTION);
                node = close(start, JsKind.INTERSECTION_TYPE);
            } else if (at(JsKind.BAR) && operand == WHOLE) {
                take();
                type(OF_UNION);
                node = close(start, JsKind.UNION_TYPE);
            } else if (at(JsKind.EXTENDS) && operand == WHOLE && !onNewLine) {
                node = conditionalType(start, node);
            } else {
                ascend();
                return node;
            }
        }
    }

    /** Whether the grammar lets a type stand before {@code []} and after {@code keyof}. */
    private boolean isPrimary(int type) {
        return switch (kindOf(type)) {
            case JsKind.FUNCTION_TYPE,
                    JsKind.CONSTRUCTOR_TYPE,
                    JsKind.READONLY_TYPE,
                    JsKind.INFER_TYPE,
                    JsKind.CALL_EXPRESSION,
                    JsKind.MEMBER_EXPRESSION -> false;
            default -> true;
        };
    }

    private boolean isImport(int type) {
        return kindOf(type) == JsKind.CALL_EXPRESSION || kindOf(type) == JsKind.MEMBER_EXPRESSION;
    }

    private int indexedType(int start, int element) {
        Doubt.unless(isPrimary(element) || isImport(element));
        requireAgreement(isPrimary(element));
        take();
        if (accept(JsKind.RIGHT_BRACKET)) {
            return close(start, JsKind.ARRAY_TYPE);
        }
        type();
        expect(JsKind.RIGHT_BRACKET);
        return close(start, JsKind.LOOKUP_TYPE);
    }

    private int conditionalType(int start, int left) {
        field(JsField.LEFT, left);
        take();
        field(JsField.RIGHT, type());
        expect(JsKind.QUESTION);
        field(JsField.CONSEQUENCE, type());
        expect(JsKind.COLON);
        field(JsField.ALTERNATIVE, type());
        return close(start, JsKind.CONDITIONAL_TYPE);
    }

    private int operandType() {
        return switch (token) {
            case JsKind.IDENTIFIER -> typeReference();
            case JsKind.LEFT_BRACE -> typeMembers(JsKind.OBJECT_TYPE);
            case JsKind.LEFT_BRACKET -> tupleType();
            case JsKind.LEFT_PAREN -> atParameters() ? functionType() : parenthesizedType();
            case JsKind.LESS -> functionType();
            case JsKind.NEW -> constructorType();
            case JsKind.ABSTRACT -> peek() != JsKind.NEW && followsLanguage() ? typeReference() : constructorType();
            case JsKind.TYPEOF -> typeQuery();
            case JsKind.KEYOF -> keyOf();
            case JsKind.INFER -> inferType();
            case JsKind.READONLY -> readonlyType();
            case JsKind.IMPORT_KEYWORD -> importType();
            case JsKind.THIS -> takeAs(JsKind.THIS_TYPE);
            case JsKind.CONST -> constAssertion();
            case JsKind.UNIQUE -> uniqueSymbol();
            case JsKind.BACKTICK -> template(JsKind.TEMPLATE_LITERAL_TYPE);
            case JsKind.QUOTE, JsKind.APOSTROPHE -> close(markOf(string()), JsKind.LITERAL_TYPE);
            case JsKind.MINUS -> close(markOf(negativeNumber()), JsKind.LITERAL_TYPE);
            case JsKind.NUMBER, JsKind.TRUE, JsKind.FALSE, JsKind.NULL, JsKind.UNDEFINED ->
                wrapToken(JsKind.LITERAL_TYPE);
            default -> {
                requireAgreement(!JsTokens.isExpressionKeyword(token));
                boolean isPredefined =
                        JsTokens.isPredefinedType(token) && !(byteAt(tokenEnd) == '.' && followsLanguage());
                yield isPredefined ? wrapToken(JsKind.PREDEFINED_TYPE) : typeReference();
            }
        };
    }

    /** Reads {@code a.b.C<D>}, or any shorter form of that. */
    final int typeReference() {
        resemblesExpression = false;
        int start = name(JsKind.TYPE_IDENTIFIER);
        int node = at(JsKind.DOT) ? qualifiedTypeName(start) : start;
        return atTypeArguments() ? genericType(start, node) : node;
    }

    /** In the language, a {@code <} on a new line starts the next member. The grammar takes it for type arguments. */
    private boolean atTypeArguments() {
        return at(JsKind.LESS)
                ? !(onNewLine && followsLanguage())
                : at(JsKind.SHIFT_LEFT) && !onNewLine && followsLanguage();
    }

    private int genericType(int start, int node) {
        field(JsField.NAME, node);
        field(JsField.TYPE_ARGUMENTS, typeArguments());
        return close(start, JsKind.GENERIC_TYPE);
    }

    /** Reads the rest of {@code a.b.C}, whose first name is at the mark. */
    private int qualifiedTypeName(int start) {
        setKind(start, JsKind.IDENTIFIER);
        int module = start;
        while (peek(2) == JsKind.DOT) {
            Doubt.unless(JsTokens.isWord(peek()));
            module = member(start, module);
        }
        if (module != start) {
            setKind(module, JsKind.NESTED_IDENTIFIER);
        }
        field(JsField.MODULE, module);
        take();
        field(JsField.NAME, word(JsKind.TYPE_IDENTIFIER));
        return close(start, JsKind.NESTED_TYPE_IDENTIFIER);
    }

    /** Reads the type after {@code as} or {@code satisfies}. */
    final void typeInExpression() {
        // In some surroundings, tree-sitter reads "x as a.b.C" as "(x as a.b).C".
        requireAgreement(!hasLongNameOutsideBrackets(type()));
        // A type ends before a bracket on a new line, except within an expression.
        Doubt.unless(!at(JsKind.DOT));
        Doubt.unless(!(at(JsKind.LEFT_BRACKET) || at(JsKind.LEFT_PAREN)) || (onNewLine && followsLanguage()));
    }

    private boolean hasLongNameOutsideBrackets(int type) {
        int brackets = 0;
        for (int node = type; node >= markOf(type); node = before(node)) {
            int kind = kindOf(node);
            if (kind == JsKind.NESTED_IDENTIFIER && brackets == 0) {
                return true;
            }
            brackets += switch (kind) {
                case JsKind.RIGHT_PAREN, JsKind.RIGHT_BRACKET, JsKind.RIGHT_BRACE, JsKind.GREATER -> 1;
                case JsKind.LEFT_PAREN,
                        JsKind.LEFT_BRACKET,
                        JsKind.LEFT_BRACE,
                        JsKind.LESS,
                        JsKind.SUBSTITUTION_START -> -1;
                default -> 0;
            };
        }
        return false;
    }

    @Override
    final int typeArguments() {
        int offset = tokenStart;
        try {
            int start = openTypeArguments();
            expect(JsKind.GREATER);
            return close(start, JsKind.TYPE_ARGUMENTS);
        } catch (Doubt notTypeArguments) {
            unclosedTypeArguments.set(offset);
            throw notTypeArguments;
        }
    }

    /** Reads type arguments up to where their {@code >} should be, and returns their mark. */
    final int openTypeArguments() {
        // In "A<<T>() => T>", the lexer has joined two brackets.
        tokenEnd = tokenStart + 1;
        int start = takeAs(JsKind.LESS);
        do {
            type();
        } while (accept(JsKind.COMMA) && !at(JsKind.GREATER));
        return start;
    }

    /** Whether the current {@code (} opens the parameters of a function type. */
    private boolean atParameters() {
        int first = peek();
        if (first == JsKind.LEFT_BRACE || first == JsKind.LEFT_BRACKET) {
            return atDestructuredParameter();
        } else if (!JsTokens.isName(first) && first != JsKind.THIS) {
            return first == JsKind.RIGHT_PAREN || first == JsKind.ELLIPSIS;
        }
        int second = peek(2);
        boolean found = followsParameter(second) || (second == JsKind.RIGHT_PAREN && peek(3) == JsKind.ARROW);
        // A word that is a keyword in only one of the two readings makes tree-sitter drop the other.
        requireAgreement(!found
                || !JsTokens.isTypeKeyword(first)
                || (second != JsKind.RIGHT_PAREN
                        && JsTokens.isPredefinedType(first)
                        && !JsTokens.isOnlyTypeKeyword(first)));
        return found;
    }

    private static boolean followsParameter(int kind) {
        return kind == JsKind.COLON || kind == JsKind.COMMA || kind == JsKind.QUESTION || kind == JsKind.ASSIGN;
    }

    private boolean atDestructuredParameter() {
        Checkpoint before = checkpoint();
        boolean found;
        try {
            take();
            boolean isType = isTakenForType() && !followsLanguage();
            destructuring();
            found = !isType && (followsParameter(token) || (at(JsKind.RIGHT_PAREN) && peek() == JsKind.ARROW));
        } catch (Doubt notAPattern) {
            found = false;
        }
        backtrack(before);
        return found;
    }

    /** Whether tree-sitter commits to a type within the first element of the pattern at the current token. */
    private boolean isTakenForType() {
        int first = peek();
        if (JsTokens.isTypeKeyword(first) || first == JsKind.UNDEFINED) {
            return true;
        } else if (at(JsKind.LEFT_BRACKET) || !JsTokens.isName(first)) {
            return first != JsKind.IDENTIFIER && first != JsKind.RIGHT_BRACE && first != JsKind.RIGHT_BRACKET;
        }
        // An inserted semicolon ends the member, unless "}:" follows it on the same line.
        int second = peek(2);
        return second == JsKind.COLON
                ? peek(3) != JsKind.IDENTIFIER || peek(4) != JsKind.COMMA
                : (second == JsKind.RIGHT_BRACE && (peekedNewLine || peek(3) != JsKind.COLON));
    }

    private int parenthesizedType() {
        int start = take();

        resemblesExpression = true;
        type();
        resemblesExpression = false;
        expect(JsKind.RIGHT_PAREN);
        return close(start, JsKind.PARENTHESIZED_TYPE);
    }

    private int functionType() {
        int start = mark();
        boolean startsWithName = peek() == JsKind.IDENTIFIER;
        boolean isBare = startsWithName && peek(2) == JsKind.RIGHT_PAREN;
        resemblesExpression &= !startsWithName;
        parameterLists();
        expect(JsKind.ARROW);
        field(JsField.RETURN_TYPE, returnType());
        // In "(): (a) => B => c", the return type could also be "(a)".
        requireAgreement(!isBare || !at(JsKind.ARROW));
        return close(start, JsKind.FUNCTION_TYPE);
    }

    /** In the grammar, {@code new () => A | B} is a union, whose first member is the constructor type. */
    private int constructorType() {
        int start = mark();
        accept(JsKind.ABSTRACT);
        expect(JsKind.NEW);
        parameterLists();
        expect(JsKind.ARROW);
        field(JsField.TYPE, type(followsLanguage() ? WHOLE : OF_INTERSECTION));
        return close(start, JsKind.CONSTRUCTOR_TYPE);
    }

    private int tupleType() {
        int start = take();
        while (!accept(JsKind.RIGHT_BRACKET)) {
            tupleMember();
            commaUnlessAt(JsKind.RIGHT_BRACKET);
        }
        return close(start, JsKind.TUPLE_TYPE);
    }

    private int tupleMember() {
        int start = mark();
        if (accept(JsKind.ELLIPSIS)) {
            if (JsTokens.isName(token) && peek() == JsKind.COLON) {
                tupleLabel();
                field(JsField.NAME, close(start, JsKind.REST_PATTERN));
                optionalTypeAnnotation();
                return close(start, JsKind.REQUIRED_PARAMETER);
            }
            // tree-sitter prefers the comparisons in "f<[...A]>(b)".
            requireAgreement(!resemblesExpression || kindOf(before(start)) != JsKind.LEFT_BRACKET);
            resemblesExpression = true;
            type();
            resemblesExpression = false;
            return close(start, JsKind.REST_TYPE);
        }
        int next = JsTokens.isName(token) ? peek() : JsKind.END;
        if (next == JsKind.COLON || (next == JsKind.QUESTION && peek(2) == JsKind.COLON)) {
            field(JsField.NAME, tupleLabel());
            boolean optional = accept(JsKind.QUESTION);
            optionalTypeAnnotation();
            return close(start, optional ? JsKind.OPTIONAL_PARAMETER : JsKind.REQUIRED_PARAMETER);
        }
        boolean mayBeCondition = resemblesExpression;
        int type = type();
        // Where the tuple could be an array, tree-sitter takes the question mark for an operator.
        requireAgreement(!mayBeCondition || !at(JsKind.QUESTION));
        return accept(JsKind.QUESTION) ? close(start, JsKind.OPTIONAL_TYPE) : type;
    }

    private int tupleLabel() {
        // A word that is a keyword in either reading of the tuple is no label to tree-sitter.
        requireAgreement(!JsTokens.isTypeKeyword(token)
                && !at(JsKind.USING)
                && !(resemblesExpression && JsTokens.isExpressionKeyword(token)));
        return takeAs(JsKind.IDENTIFIER);
    }

    private int typeQuery() {
        int start = take();
        int operand = mark();
        int name = switch (token) {
            case JsKind.IMPORT_KEYWORD -> importCall();
            case JsKind.THIS -> take();
            default -> {
                requireAgreement(!resemblesExpression
                        || !(JsTokens.isExpressionKeyword(token) || JsTokens.isPredefinedType(token)));
                yield at(JsKind.UNDEFINED) && followsLanguage() ? take() : name(JsKind.IDENTIFIER);
            }
        };
        name = membersOf(operand, name);
        if (atTypeArguments()) {
            requireAgreement(kindOf(name) == JsKind.IDENTIFIER || kindOf(name) == JsKind.MEMBER_EXPRESSION);
            field(JsField.FUNCTION, name);
            field(JsField.TYPE_ARGUMENTS, typeArguments());
            close(operand, JsKind.INSTANTIATION_EXPRESSION);
        }
        // The grammar would read a call here, even where the type ends an expression or a line.
        Doubt.unless(!at(JsKind.LEFT_PAREN) || onNewLine);
        Doubt.unless(!at(JsKind.DOT) && !at(JsKind.QUESTION_DOT));
        return close(start, JsKind.TYPE_QUERY);
    }

    private int importType() {
        int start = mark();
        int node = membersOf(start, importCall());
        if (!atTypeArguments()) {
            return node;
        }
        requireAgreement(false);
        return genericType(start, node);
    }

    private int importCall() {
        requireAgreement(!resemblesExpression);
        int start = mark();
        field(JsField.FUNCTION, wrapToken(JsKind.IMPORT));
        field(JsField.ARGUMENTS, arguments());
        return close(start, JsKind.CALL_EXPRESSION);
    }

    private int membersOf(int start, int object) {
        int node = object;
        while (at(JsKind.DOT)) {
            node = member(start, node);
        }
        return node;
    }

    private int constAssertion() {
        int node = take();
        Doubt.unless(!at(JsKind.LEFT_BRACKET) && !at(JsKind.BAR) && !at(JsKind.AMPERSAND) && !at(JsKind.EXTENDS));
        return node;
    }

    /** In the grammar, {@code readonly} takes a whole type. In the language it binds as tightly as {@code keyof}. */
    private int readonlyType() {
        int start = take();
        type(followsLanguage() ? OF_INTERSECTION : WHOLE);
        return close(start, JsKind.READONLY_TYPE);
    }

    private int keyOf() {
        int start = take();
        requireAgreement(isPrimary(type(OF_INTERSECTION)));
        return close(start, JsKind.INDEX_TYPE_QUERY);
    }

    private int inferType() {
        int start = take();
        name(JsKind.TYPE_IDENTIFIER);
        if (!onNewLine && accept(JsKind.EXTENDS)) {
            type();
        }
        return close(start, JsKind.INFER_TYPE);
    }

    /** Both words are leaves of the one kind {@code unique symbol}. */
    private int uniqueSymbol() {
        int start = take();
        Doubt.unless(at(JsKind.SYMBOL));
        takeAs(JsKind.UNIQUE);
        return close(start, JsKind.PREDEFINED_TYPE);
    }

    private int negativeNumber() {
        int start = take();
        field(JsField.OPERATOR, start);
        field(JsField.ARGUMENT, expect(JsKind.NUMBER));
        return close(start, JsKind.UNARY_EXPRESSION);
    }
}
