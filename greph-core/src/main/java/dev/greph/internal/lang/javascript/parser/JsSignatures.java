package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;

/** Parameters, with their destructuring patterns and decorators, type parameters, and return types. */
abstract class JsSignatures extends JsLiterals {
    /**
     * How many of the constructs being read tree-sitter is also trying as something else, as it tries {@code f(a)} at the
     * start of a block as a method. Such a rival changes which of two possible trees it picks for an expression within.
     */
    int rivalReadings;

    JsSignatures(Language language) {
        super(language);
    }

    abstract int type();

    abstract int typeArguments();

    /** Reads a name, a member or a subscript that can be assigned to. */
    abstract int assignmentTarget();

    final boolean atDestructuring() {
        return at(JsKind.LEFT_BRACE) || at(JsKind.LEFT_BRACKET);
    }

    /** Reads what a variable declaration or a {@code catch} binds. */
    final int binding() {
        return atDestructuring()
                ? destructuring()
                : at(JsKind.UNDEFINED) ? takeAs(JsKind.IDENTIFIER) : name(JsKind.IDENTIFIER);
    }

    final int destructuring() {
        descend();
        boolean isArray = at(JsKind.LEFT_BRACKET);
        int closer = isArray ? JsKind.RIGHT_BRACKET : JsKind.RIGHT_BRACE;
        int start = take();
        while (!accept(closer)) {
            if (!isArray) {
                propertyPattern();
            } else if (!at(JsKind.COMMA)) {
                patternWithDefault();
            }
            commaUnlessAt(closer);
        }
        ascend();
        return close(start, isArray ? JsKind.ARRAY_PATTERN : JsKind.OBJECT_PATTERN);
    }

    private int propertyPattern() {
        if (at(JsKind.ELLIPSIS)) {
            return pattern();
        }
        int start = mark();
        int first = token;
        int key = propertyName();
        if (accept(JsKind.COLON)) {
            field(JsField.KEY, key);
            field(JsField.VALUE, patternWithDefault());
            return close(start, JsKind.PAIR_PATTERN);
        }
        Doubt.unless(JsTokens.isName(first));
        setKind(key, JsKind.SHORTHAND_PROPERTY_IDENTIFIER_PATTERN);
        return optionalDefault(start, key, JsKind.OBJECT_ASSIGNMENT_PATTERN);
    }

    private int pattern() {
        if (at(JsKind.ELLIPSIS)) {
            int start = take();
            Doubt.unless(!at(JsKind.ELLIPSIS));
            pattern();
            return close(start, JsKind.REST_PATTERN);
        }
        return atDestructuring() ? destructuring() : assignmentTarget();
    }

    private int patternWithDefault() {
        int start = mark();
        return optionalDefault(start, pattern(), JsKind.ASSIGNMENT_PATTERN);
    }

    private int optionalDefault(int start, int pattern, int kind) {
        if (!accept(JsKind.ASSIGN)) {
            return pattern;
        }
        Doubt.unless(kindOf(pattern) != JsKind.REST_PATTERN);
        field(JsField.LEFT, pattern);
        rivalReadings++;
        field(JsField.RIGHT, expression());
        rivalReadings--;
        return close(start, kind);
    }

    /** Reads type parameters, parameters and a return type, as children of the node that is being built. */
    final void signature() {
        parameterLists();
        if (typed && at(JsKind.COLON)) {
            field(JsField.RETURN_TYPE, returnAnnotation());
        }
    }

    /** Reads any type parameters, and the parameters. */
    final void parameterLists() {
        optionalTypeParameters();
        int start = expect(JsKind.LEFT_PAREN);
        while (!accept(JsKind.RIGHT_PAREN)) {
            if (typed) {
                typedParameter();
            } else {
                patternWithDefault();
            }
            commaUnlessAt(JsKind.RIGHT_PAREN);
        }
        field(JsField.PARAMETERS, close(start, JsKind.FORMAL_PARAMETERS));
    }

    private int typedParameter() {
        int start = mark();
        decorators();
        if (atParameterModifier(JsKind.PUBLIC)
                || atParameterModifier(JsKind.PROTECTED)
                || atParameterModifier(JsKind.PRIVATE)) {
            wrapToken(JsKind.ACCESSIBILITY_MODIFIER);
        }
        if (atParameterModifier(JsKind.OVERRIDE)) {
            wrapToken(JsKind.OVERRIDE_MODIFIER);
        }
        if (atParameterModifier(JsKind.READONLY)) {
            take();
        }
        boolean isRest = at(JsKind.ELLIPSIS);
        field(JsField.PATTERN, at(JsKind.THIS) ? take() : pattern());
        boolean optional = accept(JsKind.QUESTION);
        // tree-sitter tells this mark from an operator by the character after it.
        requireAgreement(!optional || nextComment == commentsEnd);
        Doubt.unless(!optional || !at(JsKind.ASSIGN));
        optionalTypeAnnotation();
        Doubt.unless(!isRest || !at(JsKind.ASSIGN));
        optionalInitializer();
        return close(start, optional ? JsKind.OPTIONAL_PARAMETER : JsKind.REQUIRED_PARAMETER);
    }

    private boolean atParameterModifier(int modifier) {
        return at(modifier) && JsTokens.isName(peek()) && !JsTokens.isOperatorWord(peek());
    }

    final void decorators() {
        while (at(JsKind.AT)) {
            int start = take();
            int callee = mark();
            int name = dottedName(JsKind.MEMBER_EXPRESSION);
            if (at(JsKind.LEFT_PAREN) || (typed && at(JsKind.LESS))) {
                field(JsField.FUNCTION, name);
                if (at(JsKind.LESS)) {
                    field(JsField.TYPE_ARGUMENTS, typeArguments());
                }
                field(JsField.ARGUMENTS, arguments());
                close(callee, JsKind.CALL_EXPRESSION);
            }
            field(JsField.DECORATOR, close(start, JsKind.DECORATOR));
        }
    }

    final void optionalTypeParameters() {
        if (typed && at(JsKind.LESS)) {
            int start = take();
            do {
                typeParameter();
                commaUnlessAt(JsKind.GREATER);
            } while (!accept(JsKind.GREATER));
            field(JsField.TYPE_PARAMETERS, close(start, JsKind.TYPE_PARAMETERS));
        }
    }

    private int typeParameter() {
        int start = mark();
        accept(JsKind.CONST);
        // The grammar lacks the variance annotations. It has no kind for "out", so both words get that of "in".
        while ((at(JsKind.IN) || isSpelled("out")) && peek() == JsKind.IDENTIFIER) {
            requireAgreement(false);
            takeAs(JsKind.IN);
        }
        requireAgreement(!JsTokens.isTypeKeyword(token));
        field(JsField.NAME, name(JsKind.TYPE_IDENTIFIER));
        if (at(JsKind.EXTENDS)) {
            field(JsField.CONSTRAINT, tokenAndType(JsKind.CONSTRAINT));
        }
        if (at(JsKind.ASSIGN)) {
            field(JsField.VALUE, tokenAndType(JsKind.DEFAULT_TYPE));
        }
        return close(start, JsKind.TYPE_PARAMETER);
    }

    private boolean isSpelled(String word) {
        boolean same = tokenEnd - tokenStart == word.length();
        for (int i = 0; same && i < word.length(); i++) {
            same = text[tokenStart + i] == word.charAt(i);
        }
        return same;
    }

    /** Makes a node of the current token and the type after it. */
    final int tokenAndType(int kind) {
        int start = take();
        type();
        return close(start, kind);
    }

    final void optionalTypeAnnotation() {
        if (typed && at(JsKind.COLON)) {
            field(JsField.TYPE, tokenAndType(JsKind.TYPE_ANNOTATION));
        }
    }

    final int returnAnnotation() {
        int start = take();
        int kind = kindOf(returnType());
        return close(
                start,
                kind == JsKind.ASSERTS
                        ? JsKind.ASSERTS_ANNOTATION
                        : kind == JsKind.TYPE_PREDICATE ? JsKind.TYPE_PREDICATE_ANNOTATION : JsKind.TYPE_ANNOTATION);
    }

    final int returnType() {
        if (!at(JsKind.ASSERTS_KEYWORD) || (!JsTokens.isWord(peekOnLine()) && followsLanguage())) {
            return atTypePredicate() ? typePredicate() : type();
        }
        int start = take();
        if (atTypePredicate()) {
            typePredicate();
        } else {
            requireAgreement(!JsTokens.isPredefinedType(token));
            predicateSubject();
        }
        return close(start, JsKind.ASSERTS);
    }

    private boolean atTypePredicate() {
        return (JsTokens.isName(token) || at(JsKind.THIS)) && peekOnLine() == JsKind.IS;
    }

    private int typePredicate() {
        int start = mark();
        field(JsField.NAME, predicateSubject());
        take();
        field(JsField.TYPE, type());
        return close(start, JsKind.TYPE_PREDICATE);
    }

    private int predicateSubject() {
        requireAgreement(!JsTokens.isTypeKeyword(token) || JsTokens.isPredefinedType(token));
        // A parameter that is named like a predefined type keeps that keyword as a child.
        return at(JsKind.THIS)
                ? take()
                : JsTokens.isPredefinedType(token) ? wrapToken(JsKind.IDENTIFIER) : name(JsKind.IDENTIFIER);
    }
}
