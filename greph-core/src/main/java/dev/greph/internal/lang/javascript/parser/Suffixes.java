package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;

/** What follows an operand and binds to it: members, subscripts, calls, templates, and TypeScript's {@code !} and {@code as}. */
abstract class Suffixes extends Primaries {
    /**
     * Whether a {@code <} was taken for an operator only because the parser declined what followed as a type. tree-sitter
     * knows more types, so a {@code >} operator is then doubtful, until the statement ends, or until a call or an
     * equality shows that this is no type.
     */
    boolean mayBeInTypeArguments;

    Suffixes(Language language) {
        super(language);
    }

    final boolean atSuffix() {
        return switch (token) {
            case Kind.DOT, Kind.QUESTION_DOT, Kind.LEFT_PAREN, Kind.LEFT_BRACKET, Kind.BACKTICK -> true;
            default -> false;
        };
    }

    /** Applies the member, subscript or call that {@link #atSuffix} found to a node. */
    final int suffix(int start, int node) {
        return switch (token) {
            case Kind.DOT -> member(start, node);
            case Kind.LEFT_PAREN -> call(start, node);
            case Kind.LEFT_BRACKET -> subscript(start, node);
            case Kind.QUESTION_DOT -> optionalChain(start, node);
            default -> taggedTemplate(start, node);
        };
    }

    /** Applies the members, subscripts and calls that follow a node. */
    final int suffixes(int start, int first, int level) {
        int node = first;
        while (atSuffix() || (at(Kind.BANG) && takesTypeOperator(level))) {
            node = at(Kind.BANG) ? typeOperation(start) : suffix(start, node);
        }
        return node;
    }

    private int subscript(int start, int object) {
        field(Field.OBJECT, object);
        take();
        field(Field.INDEX, expressions());
        expect(Kind.RIGHT_BRACKET);
        return close(start, Kind.SUBSCRIPT_EXPRESSION);
    }

    final int call(int start, int function) {
        mayBeInTypeArguments &= kindOf(function) == Kind.IMPORT;
        field(Field.FUNCTION, function);
        field(Field.ARGUMENTS, arguments());
        return close(start, Kind.CALL_EXPRESSION);
    }

    private int optionalChain(int start, int node) {
        int operator = takeAs(typed ? Kind.QUESTION_DOT : Kind.OPTIONAL_CHAIN);
        boolean isCall = at(Kind.LEFT_PAREN) || (typed && at(Kind.LESS));
        // The grammar of TypeScript wraps the token in a node, except before arguments.
        if (!typed || !isCall) {
            field(Field.OPTIONAL_CHAIN, typed ? close(operator, Kind.OPTIONAL_CHAIN) : operator);
        }
        if (isCall) {
            Doubt.unless(isPrimary(node));
            if (at(Kind.LESS)) {
                field(Field.TYPE_ARGUMENTS, typeArguments());
            }
            return call(start, node);
        } else if (at(Kind.LEFT_BRACKET)) {
            return subscript(start, node);
        }
        field(Field.OBJECT, node);
        field(Field.PROPERTY, memberName());
        return close(start, Kind.MEMBER_EXPRESSION);
    }

    private int taggedTemplate(int start, int tag) {
        Doubt.unless(isPrimary(tag) || kindOf(tag) == Kind.NEW_EXPRESSION);
        field(Field.FUNCTION, tag);
        field(Field.ARGUMENTS, template(Kind.TEMPLATE_STRING));
        return close(start, Kind.CALL_EXPRESSION);
    }

    /** The grammar gives {@code !}, {@code as} and {@code satisfies} to the operand only of right-associative operators. */
    final boolean takesTypeOperator(int level) {
        return typed
                && !onNewLine
                && (level <= Level.WHOLE
                        || level == Level.POWER
                        || level == Level.AWAIT
                        || (level == Level.TARGET && at(Kind.BANG)));
    }

    final int typeOperation(int start) {
        int operator = token;
        take();
        if (operator == Kind.BANG) {
            return close(start, Kind.NON_NULL_EXPRESSION);
        }
        typeInExpression();
        return close(start, operator == Kind.AS ? Kind.AS_EXPRESSION : Kind.SATISFIES_EXPRESSION);
    }

    final boolean isSimpleTarget(int node) {
        int kind = kindOf(node);
        return kind == Kind.IDENTIFIER
                || kind == Kind.MEMBER_EXPRESSION
                || kind == Kind.SUBSCRIPT_EXPRESSION
                || kind == Kind.NON_NULL_EXPRESSION;
    }

    /** Whether the grammars let an expression be a tag, or be called with {@code ?.}. */
    final boolean isPrimary(int node) {
        return isSimpleTarget(node) || kindOf(node) < Kind.NEW_EXPRESSION;
    }

    final boolean endsInArguments(int node) {
        return kindOf(node) == Kind.CALL_EXPRESSION && kindOf(before(node)) == Kind.ARGUMENTS;
    }

    static boolean endsExpression(int kind) {
        return switch (kind) {
            case Kind.RIGHT_PAREN, Kind.RIGHT_BRACKET, Kind.RIGHT_BRACE -> true;
            case Kind.COMMA, Kind.SEMICOLON, Kind.COLON, Kind.END -> true;
            default -> false;
        };
    }
}
