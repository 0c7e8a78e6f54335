package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;

/** Parameters, with their destructuring patterns and decorators, type parameters, and return types. */
abstract class Signatures extends Literals {
    /**
     * How many of the constructs being read tree-sitter is also trying as something else, as it tries {@code f(a)} at the
     * start of a block as a method. Such a rival changes which of two possible trees it picks for an expression within.
     */
    int rivalReadings;

    Signatures(Language language) {
        super(language);
    }

    abstract int type();

    abstract int typeArguments();

    /** Reads a name, a member or a subscript that can be assigned to. */
    abstract int assignmentTarget();

    final boolean atDestructuring() {
        return at(Kind.LEFT_BRACE) || at(Kind.LEFT_BRACKET);
    }

    /** Reads what a variable declaration or a {@code catch} binds. */
    final int binding() {
        return atDestructuring()
                ? destructuring()
                : at(Kind.UNDEFINED) ? takeAs(Kind.IDENTIFIER) : name(Kind.IDENTIFIER);
    }

    final int destructuring() {
        descend();
        boolean isArray = at(Kind.LEFT_BRACKET);
        int closer = isArray ? Kind.RIGHT_BRACKET : Kind.RIGHT_BRACE;
        int start = take();
        while (!accept(closer)) {
            if (!isArray) {
                propertyPattern();
            } else if (!at(Kind.COMMA)) {
                patternWithDefault();
            }
            commaUnlessAt(closer);
        }
        ascend();
        return close(start, isArray ? Kind.ARRAY_PATTERN : Kind.OBJECT_PATTERN);
    }

    private int propertyPattern() {
        if (at(Kind.ELLIPSIS)) {
            return pattern();
        }
        int start = mark();
        int first = token;
        int key = propertyName();
        if (accept(Kind.COLON)) {
            field(Field.KEY, key);
            field(Field.VALUE, patternWithDefault());
            return close(start, Kind.PAIR_PATTERN);
        }
        Doubt.unless(Kind.isName(first));
        setKind(key, Kind.SHORTHAND_PROPERTY_IDENTIFIER_PATTERN);
        return optionalDefault(start, key, Kind.OBJECT_ASSIGNMENT_PATTERN);
    }

    private int pattern() {
        if (at(Kind.ELLIPSIS)) {
            int start = take();
            Doubt.unless(!at(Kind.ELLIPSIS));
            pattern();
            return close(start, Kind.REST_PATTERN);
        }
        return atDestructuring() ? destructuring() : assignmentTarget();
    }

    private int patternWithDefault() {
        int start = mark();
        return optionalDefault(start, pattern(), Kind.ASSIGNMENT_PATTERN);
    }

    private int optionalDefault(int start, int pattern, int kind) {
        if (!accept(Kind.ASSIGN)) {
            return pattern;
        }
        Doubt.unless(kindOf(pattern) != Kind.REST_PATTERN);
        field(Field.LEFT, pattern);
        rivalReadings++;
        field(Field.RIGHT, expression());
        rivalReadings--;
        return close(start, kind);
    }

    /** Reads type parameters, parameters and a return type, as children of the node that is being built. */
    final void signature() {
        parameterLists();
        if (typed && at(Kind.COLON)) {
            field(Field.RETURN_TYPE, returnAnnotation());
        }
    }

    /** Reads any type parameters, and the parameters. */
    final void parameterLists() {
        optionalTypeParameters();
        int start = expect(Kind.LEFT_PAREN);
        while (!accept(Kind.RIGHT_PAREN)) {
            if (typed) {
                typedParameter();
            } else {
                patternWithDefault();
            }
            commaUnlessAt(Kind.RIGHT_PAREN);
        }
        field(Field.PARAMETERS, close(start, Kind.FORMAL_PARAMETERS));
    }

    private int typedParameter() {
        int start = mark();
        decorators();
        if (atParameterModifier(Kind.PUBLIC)
                || atParameterModifier(Kind.PROTECTED)
                || atParameterModifier(Kind.PRIVATE)) {
            wrapToken(Kind.ACCESSIBILITY_MODIFIER);
        }
        if (atParameterModifier(Kind.OVERRIDE)) {
            wrapToken(Kind.OVERRIDE_MODIFIER);
        }
        if (atParameterModifier(Kind.READONLY)) {
            take();
        }
        boolean isRest = at(Kind.ELLIPSIS);
        field(Field.PATTERN, at(Kind.THIS) ? take() : pattern());
        boolean optional = accept(Kind.QUESTION);
        // tree-sitter tells this mark from an operator by the character after it.
        Doubt.unless(!optional || (!at(Kind.ASSIGN) && nextComment == commentsEnd));
        optionalTypeAnnotation();
        Doubt.unless(!isRest || !at(Kind.ASSIGN));
        optionalInitializer();
        return close(start, optional ? Kind.OPTIONAL_PARAMETER : Kind.REQUIRED_PARAMETER);
    }

    private boolean atParameterModifier(int modifier) {
        return at(modifier) && Kind.isName(peek()) && !Kind.isOperatorWord(peek());
    }

    final void decorators() {
        while (at(Kind.AT)) {
            int start = take();
            int callee = mark();
            int name = dottedName(Kind.MEMBER_EXPRESSION);
            if (at(Kind.LEFT_PAREN) || (typed && at(Kind.LESS))) {
                field(Field.FUNCTION, name);
                if (at(Kind.LESS)) {
                    field(Field.TYPE_ARGUMENTS, typeArguments());
                }
                field(Field.ARGUMENTS, arguments());
                close(callee, Kind.CALL_EXPRESSION);
            }
            field(Field.DECORATOR, close(start, Kind.DECORATOR));
        }
    }

    final void optionalTypeParameters() {
        if (typed && at(Kind.LESS)) {
            int start = take();
            do {
                typeParameter();
                commaUnlessAt(Kind.GREATER);
            } while (!accept(Kind.GREATER));
            field(Field.TYPE_PARAMETERS, close(start, Kind.TYPE_PARAMETERS));
        }
    }

    /** The grammar does not know the variance annotations {@code in} and {@code out}. */
    private int typeParameter() {
        int start = mark();
        accept(Kind.CONST);
        Doubt.unless(!Kind.isTypeKeyword(token));
        field(Field.NAME, name(Kind.TYPE_IDENTIFIER));
        if (at(Kind.EXTENDS)) {
            field(Field.CONSTRAINT, tokenAndType(Kind.CONSTRAINT));
        }
        if (at(Kind.ASSIGN)) {
            field(Field.VALUE, tokenAndType(Kind.DEFAULT_TYPE));
        }
        return close(start, Kind.TYPE_PARAMETER);
    }

    /** Makes a node of the current token and the type after it. */
    final int tokenAndType(int kind) {
        int start = take();
        type();
        return close(start, kind);
    }

    final void optionalTypeAnnotation() {
        if (typed && at(Kind.COLON)) {
            field(Field.TYPE, tokenAndType(Kind.TYPE_ANNOTATION));
        }
    }

    final int returnAnnotation() {
        int start = take();
        int kind = kindOf(returnType());
        return close(
                start,
                kind == Kind.ASSERTS
                        ? Kind.ASSERTS_ANNOTATION
                        : kind == Kind.TYPE_PREDICATE ? Kind.TYPE_PREDICATE_ANNOTATION : Kind.TYPE_ANNOTATION);
    }

    final int returnType() {
        if (!at(Kind.ASSERTS_KEYWORD)) {
            return atTypePredicate() ? typePredicate() : type();
        }
        int start = take();
        if (atTypePredicate()) {
            typePredicate();
        } else {
            Doubt.unless(!Kind.isPredefinedType(token));
            predicateSubject();
        }
        return close(start, Kind.ASSERTS);
    }

    private boolean atTypePredicate() {
        return (Kind.isName(token) || at(Kind.THIS)) && peekOnLine() == Kind.IS;
    }

    private int typePredicate() {
        int start = mark();
        field(Field.NAME, predicateSubject());
        take();
        field(Field.TYPE, type());
        return close(start, Kind.TYPE_PREDICATE);
    }

    private int predicateSubject() {
        Doubt.unless(!Kind.isTypeKeyword(token) || Kind.isPredefinedType(token));
        // A parameter that is named like a predefined type keeps that keyword as a child.
        return at(Kind.THIS)
                ? take()
                : Kind.isPredefinedType(token) ? wrapToken(Kind.IDENTIFIER) : name(Kind.IDENTIFIER);
    }
}
