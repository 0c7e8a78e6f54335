package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;

/** What follows an operand and binds to it: members, subscripts, calls, templates, and TypeScript's {@code !} and {@code as}. */
abstract class JsSuffixes extends JsPrimaries {
    /**
     * Whether a {@code <} was taken for an operator only because the parser declined what followed as a type. tree-sitter
     * knows more types, so a {@code >} operator is then doubtful, until the statement ends, or until a call or an
     * equality shows that this is no type.
     */
    boolean mayBeInTypeArguments;

    JsSuffixes(Language language) {
        super(language);
    }

    final boolean atSuffix() {
        return switch (token) {
            case JsKind.DOT, JsKind.QUESTION_DOT, JsKind.LEFT_PAREN, JsKind.LEFT_BRACKET, JsKind.BACKTICK -> true;
            default -> false;
        };
    }

    /** Applies the member, subscript or call that {@link #atSuffix} found to a node. */
    final int suffix(int start, int node) {
        return switch (token) {
            case JsKind.DOT -> member(start, node);
            case JsKind.LEFT_PAREN -> call(start, node);
            case JsKind.LEFT_BRACKET -> subscript(start, node);
            case JsKind.QUESTION_DOT -> optionalChain(start, node);
            default -> taggedTemplate(start, node);
        };
    }

    /** Applies the members, subscripts and calls that follow a node. */
    final int suffixes(int start, int first, int level) {
        int node = first;
        while (atSuffix() || (at(JsKind.BANG) && takesTypeOperator(level))) {
            node = at(JsKind.BANG) ? typeOperation(start) : suffix(start, node);
        }
        return node;
    }

    private int subscript(int start, int object) {
        field(JsField.OBJECT, object);
        take();
        field(JsField.INDEX, expressions());
        expect(JsKind.RIGHT_BRACKET);
        return close(start, JsKind.SUBSCRIPT_EXPRESSION);
    }

    final int call(int start, int function) {
        mayBeInTypeArguments &= kindOf(function) == JsKind.IMPORT;
        field(JsField.FUNCTION, function);
        field(JsField.ARGUMENTS, arguments());
        return close(start, JsKind.CALL_EXPRESSION);
    }

    private int optionalChain(int start, int node) {
        int operator = takeAs(typed ? JsKind.QUESTION_DOT : JsKind.OPTIONAL_CHAIN);
        boolean isCall = at(JsKind.LEFT_PAREN) || (typed && at(JsKind.LESS));
        // The grammar of TypeScript wraps the token in a node, except before arguments.
        if (!typed || !isCall) {
            field(JsField.OPTIONAL_CHAIN, typed ? close(operator, JsKind.OPTIONAL_CHAIN) : operator);
        }
        if (isCall) {
            Doubt.unless(isPrimary(node) || (takesSuffix(node) && followsLanguage()));
            if (at(JsKind.LESS)) {
                field(JsField.TYPE_ARGUMENTS, typeArguments());
            }
            return call(start, node);
        } else if (at(JsKind.LEFT_BRACKET)) {
            return subscript(start, node);
        }
        field(JsField.OBJECT, node);
        field(JsField.PROPERTY, memberName());
        return close(start, JsKind.MEMBER_EXPRESSION);
    }

    final int taggedTemplate(int start, int tag) {
        Doubt.unless(isPrimary(tag) || kindOf(tag) == JsKind.NEW_EXPRESSION);
        field(JsField.FUNCTION, tag);
        field(JsField.ARGUMENTS, template(JsKind.TEMPLATE_STRING));
        return close(start, JsKind.CALL_EXPRESSION);
    }

    /**
     * The grammar gives {@code !}, {@code as} and {@code satisfies} to the operand only of right-associative operators, so it
     * reads {@code a && b!.c} as {@code (a && b)!.c}. In the language, {@code !} is a suffix and the words are comparisons.
     */
    final boolean takesTypeOperator(int level) {
        boolean byLanguage = at(JsKind.BANG) || level < JsLevel.RELATION;
        boolean byGrammar = level <= JsLevel.WHOLE
                || level == JsLevel.POWER
                || level == JsLevel.AWAIT
                || (level == JsLevel.TARGET && at(JsKind.BANG));
        return typed && !onNewLine && ((byLanguage != byGrammar && followsLanguage()) ? byLanguage : byGrammar);
    }

    final int typeOperation(int start) {
        int operator = token;
        take();
        if (operator == JsKind.BANG) {
            return close(start, JsKind.NON_NULL_EXPRESSION);
        }
        typeInExpression();
        return close(start, operator == JsKind.AS ? JsKind.AS_EXPRESSION : JsKind.SATISFIES_EXPRESSION);
    }

    final boolean isSimpleTarget(int node) {
        int kind = kindOf(node);
        return kind == JsKind.IDENTIFIER
                || kind == JsKind.MEMBER_EXPRESSION
                || kind == JsKind.SUBSCRIPT_EXPRESSION
                || kind == JsKind.NON_NULL_EXPRESSION;
    }

    /** Whether the grammars let an expression be a tag, or be called with {@code ?.}. */
    final boolean isPrimary(int node) {
        return isSimpleTarget(node) || kindOf(node) < JsKind.NEW_EXPRESSION;
    }

    /** Whether the language lets a member, a subscript, a call or type arguments follow an expression. */
    final boolean takesSuffix(int node) {
        int kind = kindOf(node);
        return isPrimary(node)
                ? kind != JsKind.ARROW_FUNCTION
                : kind == JsKind.NEW_EXPRESSION || kind == JsKind.INSTANTIATION_EXPRESSION;
    }

    final boolean endsInArguments(int node) {
        return kindOf(node) == JsKind.CALL_EXPRESSION && kindOf(before(node)) == JsKind.ARGUMENTS;
    }

    static boolean endsExpression(int kind) {
        return switch (kind) {
            case JsKind.RIGHT_PAREN, JsKind.RIGHT_BRACKET, JsKind.RIGHT_BRACE -> true;
            case JsKind.COMMA, JsKind.SEMICOLON, JsKind.COLON, JsKind.END -> true;
            default -> false;
        };
    }
}
