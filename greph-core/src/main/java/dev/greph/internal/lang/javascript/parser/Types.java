package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;

/** TypeScript's types, with the precedence that the grammar gives their operators. */
abstract class Types extends Signatures {
    // The operand that is being read. It takes only the operators that bind more tightly than the one that it belongs
    // to.
    private static final int WHOLE = 0;
    private static final int OF_UNION = 1;
    private static final int OF_INTERSECTION = 2;

    /**
     * Whether the type being read, since a {@code (}, {@code <} or {@code ...}, has had no name that tells it from an expression.
     * Until one comes, tree-sitter settles on the expression at some words.
     */
    boolean resemblesExpression;

    Types(Language language) {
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
        Doubt.unless(isPrimary(node) || kindOf(node) == Kind.INFER_TYPE);
        return node;
    }

    private int type(int operand) {
        descend();
        int start = mark();
        // A union or an intersection may start with its operator.
        int node = (at(Kind.BAR) && operand == WHOLE) || (at(Kind.AMPERSAND) && operand <= OF_UNION)
                ? NONE
                : operandType();
        while (true) {
            if (at(Kind.LEFT_BRACKET) && !onNewLine) {
                node = indexedType(start, node);
            } else if (at(Kind.AMPERSAND) && operand <= OF_UNION) {
                take();
                type(OF_INTERSECTION);
                node = close(start, Kind.INTERSECTION_TYPE);
            } else if (at(Kind.BAR) && operand == WHOLE) {
                take();
                type(OF_UNION);
                node = close(start, Kind.UNION_TYPE);
            } else if (at(Kind.EXTENDS) && operand == WHOLE && !onNewLine) {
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
            case Kind.FUNCTION_TYPE,
                    Kind.CONSTRUCTOR_TYPE,
                    Kind.READONLY_TYPE,
                    Kind.INFER_TYPE,
                    Kind.CALL_EXPRESSION,
                    Kind.MEMBER_EXPRESSION -> false;
            default -> true;
        };
    }

    private int indexedType(int start, int element) {
        Doubt.unless(isPrimary(element));
        take();
        if (accept(Kind.RIGHT_BRACKET)) {
            return close(start, Kind.ARRAY_TYPE);
        }
        type();
        expect(Kind.RIGHT_BRACKET);
        return close(start, Kind.LOOKUP_TYPE);
    }

    private int conditionalType(int start, int left) {
        field(Field.LEFT, left);
        take();
        field(Field.RIGHT, type());
        expect(Kind.QUESTION);
        field(Field.CONSEQUENCE, type());
        expect(Kind.COLON);
        field(Field.ALTERNATIVE, type());
        return close(start, Kind.CONDITIONAL_TYPE);
    }

    private int operandType() {
        return switch (token) {
            case Kind.IDENTIFIER -> typeReference();
            case Kind.LEFT_BRACE -> typeMembers(Kind.OBJECT_TYPE);
            case Kind.LEFT_BRACKET -> tupleType();
            case Kind.LEFT_PAREN -> atParameters() ? functionType() : parenthesizedType();
            case Kind.LESS -> functionType();
            case Kind.NEW, Kind.ABSTRACT -> constructorType();
            case Kind.TYPEOF -> typeQuery();
            case Kind.KEYOF -> keyOf();
            case Kind.INFER -> inferType();
            case Kind.READONLY -> tokenAndType(Kind.READONLY_TYPE);
            case Kind.IMPORT_KEYWORD -> membersOf(mark(), importCall());
            case Kind.THIS -> takeAs(Kind.THIS_TYPE);
            case Kind.CONST -> constAssertion();
            case Kind.UNIQUE -> uniqueSymbol();
            case Kind.BACKTICK -> template(Kind.TEMPLATE_LITERAL_TYPE);
            case Kind.QUOTE, Kind.APOSTROPHE -> close(markOf(string()), Kind.LITERAL_TYPE);
            case Kind.MINUS -> close(markOf(negativeNumber()), Kind.LITERAL_TYPE);
            case Kind.NUMBER, Kind.TRUE, Kind.FALSE, Kind.NULL, Kind.UNDEFINED -> wrapToken(Kind.LITERAL_TYPE);
            default -> {
                Doubt.unless(!Kind.isExpressionKeyword(token));
                yield Kind.isPredefinedType(token) ? wrapToken(Kind.PREDEFINED_TYPE) : typeReference();
            }
        };
    }

    /** Reads {@code a.b.C<D>}, or any shorter form of that. */
    final int typeReference() {
        resemblesExpression = false;
        int start = name(Kind.TYPE_IDENTIFIER);
        int node = at(Kind.DOT) ? qualifiedTypeName(start) : start;
        if (!at(Kind.LESS)) {
            return node;
        }
        field(Field.NAME, node);
        field(Field.TYPE_ARGUMENTS, typeArguments());
        return close(start, Kind.GENERIC_TYPE);
    }

    /** Reads the rest of {@code a.b.C}, whose first name is at the mark. */
    private int qualifiedTypeName(int start) {
        setKind(start, Kind.IDENTIFIER);
        int module = start;
        while (peek(2) == Kind.DOT) {
            Doubt.unless(Kind.isWord(peek()));
            module = member(start, module);
        }
        if (module != start) {
            setKind(module, Kind.NESTED_IDENTIFIER);
        }
        field(Field.MODULE, module);
        take();
        field(Field.NAME, word(Kind.TYPE_IDENTIFIER));
        return close(start, Kind.NESTED_TYPE_IDENTIFIER);
    }

    /** Reads the type after {@code as} or {@code satisfies}. */
    final void typeInExpression() {
        // In some surroundings, tree-sitter reads "x as a.b.C" as "(x as a.b).C".
        Doubt.unless(!hasLongNameOutsideBrackets(type()));
        // A type ends before a bracket on a new line, except within an expression.
        Doubt.unless(!at(Kind.LEFT_BRACKET) && !at(Kind.LEFT_PAREN) && !at(Kind.DOT));
    }

    private boolean hasLongNameOutsideBrackets(int type) {
        int brackets = 0;
        for (int node = type; node >= markOf(type); node = before(node)) {
            int kind = kindOf(node);
            if (kind == Kind.NESTED_IDENTIFIER && brackets == 0) {
                return true;
            }
            brackets += switch (kind) {
                case Kind.RIGHT_PAREN, Kind.RIGHT_BRACKET, Kind.RIGHT_BRACE, Kind.GREATER -> 1;
                case Kind.LEFT_PAREN, Kind.LEFT_BRACKET, Kind.LEFT_BRACE, Kind.LESS, Kind.SUBSTITUTION_START -> -1;
                default -> 0;
            };
        }
        return false;
    }

    @Override
    final int typeArguments() {
        int start = openTypeArguments();
        expect(Kind.GREATER);
        return close(start, Kind.TYPE_ARGUMENTS);
    }

    /** Reads type arguments up to where their {@code >} should be, and returns their mark. */
    final int openTypeArguments() {
        int start = take();
        do {
            type();
        } while (accept(Kind.COMMA) && !at(Kind.GREATER));
        return start;
    }

    /** Whether the current {@code (} opens the parameters of a function type. */
    private boolean atParameters() {
        int first = peek();
        if (first == Kind.LEFT_BRACE || first == Kind.LEFT_BRACKET) {
            return atDestructuredParameter();
        } else if (!Kind.isName(first) && first != Kind.THIS) {
            return first == Kind.RIGHT_PAREN || first == Kind.ELLIPSIS;
        }
        int second = peek(2);
        boolean found = followsParameter(second) || (second == Kind.RIGHT_PAREN && peek(3) == Kind.ARROW);
        // A word that is a keyword in only one of the two readings makes tree-sitter drop the other.
        Doubt.unless(!found
                || !Kind.isTypeKeyword(first)
                || (second != Kind.RIGHT_PAREN && Kind.isPredefinedType(first) && !Kind.isOnlyTypeKeyword(first)));
        return found;
    }

    private static boolean followsParameter(int kind) {
        return kind == Kind.COLON || kind == Kind.COMMA || kind == Kind.QUESTION || kind == Kind.ASSIGN;
    }

    private boolean atDestructuredParameter() {
        Checkpoint before = checkpoint();
        boolean found;
        try {
            take();
            boolean isType = isTakenForType();
            destructuring();
            found = !isType && (followsParameter(token) || (at(Kind.RIGHT_PAREN) && peek() == Kind.ARROW));
        } catch (Doubt notAPattern) {
            found = false;
        }
        backtrack(before);
        return found;
    }

    /** Whether tree-sitter commits to a type within the first element of the pattern at the current token. */
    private boolean isTakenForType() {
        int first = peek();
        if (Kind.isTypeKeyword(first) || first == Kind.UNDEFINED) {
            return true;
        } else if (at(Kind.LEFT_BRACKET) || !Kind.isName(first)) {
            return first != Kind.IDENTIFIER && first != Kind.RIGHT_BRACE && first != Kind.RIGHT_BRACKET;
        }
        // An inserted semicolon ends the member, unless "}:" follows it on the same line.
        int second = peek(2);
        return second == Kind.COLON
                ? peek(3) != Kind.IDENTIFIER || peek(4) != Kind.COMMA
                : (second == Kind.RIGHT_BRACE && (peekedNewLine || peek(3) != Kind.COLON));
    }

    private int parenthesizedType() {
        int start = take();

        resemblesExpression = true;
        type();
        resemblesExpression = false;
        expect(Kind.RIGHT_PAREN);
        return close(start, Kind.PARENTHESIZED_TYPE);
    }

    private int functionType() {
        int start = mark();
        boolean startsWithName = peek() == Kind.IDENTIFIER;
        boolean isBare = startsWithName && peek(2) == Kind.RIGHT_PAREN;
        resemblesExpression &= !startsWithName;
        parameterLists();
        expect(Kind.ARROW);
        field(Field.RETURN_TYPE, returnType());
        // In "(): (a) => B => c", the return type could also be "(a)".
        Doubt.unless(!isBare || !at(Kind.ARROW));
        return close(start, Kind.FUNCTION_TYPE);
    }

    /** In the grammar, {@code new () => A | B} is a union, whose first member is the constructor type. */
    private int constructorType() {
        int start = mark();
        accept(Kind.ABSTRACT);
        expect(Kind.NEW);
        parameterLists();
        expect(Kind.ARROW);
        field(Field.TYPE, type(OF_INTERSECTION));
        return close(start, Kind.CONSTRUCTOR_TYPE);
    }

    private int tupleType() {
        int start = take();
        while (!accept(Kind.RIGHT_BRACKET)) {
            tupleMember();
            commaUnlessAt(Kind.RIGHT_BRACKET);
        }
        return close(start, Kind.TUPLE_TYPE);
    }

    private int tupleMember() {
        int start = mark();
        if (accept(Kind.ELLIPSIS)) {
            if (Kind.isName(token) && peek() == Kind.COLON) {
                tupleLabel();
                field(Field.NAME, close(start, Kind.REST_PATTERN));
                optionalTypeAnnotation();
                return close(start, Kind.REQUIRED_PARAMETER);
            }
            // tree-sitter prefers the comparisons in "f<[...A]>(b)".
            Doubt.unless(!resemblesExpression || kindOf(before(start)) != Kind.LEFT_BRACKET);
            resemblesExpression = true;
            type();
            resemblesExpression = false;
            return close(start, Kind.REST_TYPE);
        }
        int next = Kind.isName(token) ? peek() : Kind.END;
        if (next == Kind.COLON || (next == Kind.QUESTION && peek(2) == Kind.COLON)) {
            field(Field.NAME, tupleLabel());
            boolean optional = accept(Kind.QUESTION);
            optionalTypeAnnotation();
            return close(start, optional ? Kind.OPTIONAL_PARAMETER : Kind.REQUIRED_PARAMETER);
        }
        boolean mayBeCondition = resemblesExpression;
        int type = type();
        // Where the tuple could be an array, tree-sitter takes the question mark for an operator.
        Doubt.unless(!mayBeCondition || !at(Kind.QUESTION));
        return accept(Kind.QUESTION) ? close(start, Kind.OPTIONAL_TYPE) : type;
    }

    private int tupleLabel() {
        // A word that is a keyword in either reading of the tuple is no label to tree-sitter.
        Doubt.unless(!Kind.isTypeKeyword(token)
                && !at(Kind.USING)
                && !(resemblesExpression && Kind.isExpressionKeyword(token)));
        return takeAs(Kind.IDENTIFIER);
    }

    private int typeQuery() {
        int start = take();
        int operand = mark();
        int name = switch (token) {
            case Kind.IMPORT_KEYWORD -> importCall();
            case Kind.THIS -> take();
            default -> {
                Doubt.unless(
                        !resemblesExpression || !(Kind.isExpressionKeyword(token) || Kind.isPredefinedType(token)));
                yield name(Kind.IDENTIFIER);
            }
        };
        name = membersOf(operand, name);
        if (at(Kind.LESS)) {
            Doubt.unless(kindOf(name) == Kind.IDENTIFIER || kindOf(name) == Kind.MEMBER_EXPRESSION);
            field(Field.FUNCTION, name);
            field(Field.TYPE_ARGUMENTS, typeArguments());
            close(operand, Kind.INSTANTIATION_EXPRESSION);
        }
        // The grammar would read a call here, even where the type ends an expression or a line.
        Doubt.unless(!at(Kind.LEFT_PAREN) || onNewLine);
        Doubt.unless(!at(Kind.DOT) && !at(Kind.QUESTION_DOT));
        return close(start, Kind.TYPE_QUERY);
    }

    private int importCall() {
        Doubt.unless(!resemblesExpression);
        int start = mark();
        field(Field.FUNCTION, wrapToken(Kind.IMPORT));
        field(Field.ARGUMENTS, arguments());
        return close(start, Kind.CALL_EXPRESSION);
    }

    private int membersOf(int start, int object) {
        int node = object;
        while (at(Kind.DOT)) {
            node = member(start, node);
        }
        return node;
    }

    private int constAssertion() {
        int node = take();
        Doubt.unless(!at(Kind.LEFT_BRACKET) && !at(Kind.BAR) && !at(Kind.AMPERSAND) && !at(Kind.EXTENDS));
        return node;
    }

    private int keyOf() {
        int start = take();
        Doubt.unless(isPrimary(type(OF_INTERSECTION)));
        return close(start, Kind.INDEX_TYPE_QUERY);
    }

    private int inferType() {
        int start = take();
        name(Kind.TYPE_IDENTIFIER);
        if (!onNewLine && accept(Kind.EXTENDS)) {
            type();
        }
        return close(start, Kind.INFER_TYPE);
    }

    /** Both words are leaves of the one kind {@code unique symbol}. */
    private int uniqueSymbol() {
        int start = take();
        Doubt.unless(at(Kind.SYMBOL));
        takeAs(Kind.UNIQUE);
        return close(start, Kind.PREDEFINED_TYPE);
    }

    private int negativeNumber() {
        int start = take();
        field(Field.OPERATOR, start);
        field(Field.ARGUMENT, expect(Kind.NUMBER));
        return close(start, Kind.UNARY_EXPRESSION);
    }
}
