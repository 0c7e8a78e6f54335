package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;

/**
 * The expressions that no operator takes apart: names, literals, functions, classes, and what stands in brackets.
 *
 * <p>Only a later token tells parameters from a parenthesized expression, or a pattern from an object or an array. Each is
 * first read as an expression, which is the common case and may be long, and is read again if that was wrong.
 */
abstract class JsPrimaries extends Jsx {
    final boolean hasJsx;

    /** How far the last failed attempt to read type arguments or a return type got. */
    int typeAttemptEnd;

    /** The end of the last arrow function that has a return type. */
    int annotatedArrowEnd;

    /** How many arrow functions with an expression for a body are being read. */
    int openArrows;

    /** The end of the last arrow function with a block, or {@code yield} without a value. No operator may follow either. */
    int nonOperandEnd;

    JsPrimaries(Language language) {
        super(language);
        hasJsx = language != Language.TYPESCRIPT;
    }

    /** Reads a block that stands where an object could stand too. */
    abstract int blockUnlessObject(boolean afterExpression);

    /** Reads what a TypeScript class extends, with any type arguments. */
    abstract void superclass();

    /** Reads a primary expression. It may be an arrow function only if it is not the operand of an operator. */
    final int primary(boolean mayBeArrow) {
        return switch (token) {
            case JsKind.IDENTIFIER -> nameOrArrow(mayBeArrow);
            case JsKind.THIS, JsKind.SUPER, JsKind.NUMBER, JsKind.TRUE, JsKind.FALSE, JsKind.NULL, JsKind.UNDEFINED ->
                take();
            case JsKind.QUOTE, JsKind.APOSTROPHE -> string();
            case JsKind.BACKTICK -> template(JsKind.TEMPLATE_STRING);
            case JsKind.SLASH, JsKind.SLASH_ASSIGN -> regex();
            case JsKind.LEFT_PAREN -> parenthesizedOrArrow(mayBeArrow);
            case JsKind.LEFT_BRACKET, JsKind.LEFT_BRACE -> collectionOrPattern();
            case JsKind.FUNCTION -> functionExpression();
            case JsKind.ASYNC -> async(mayBeArrow);
            case JsKind.CLASS_KEYWORD -> classExpression();
            case JsKind.IMPORT_KEYWORD -> importExpression();
            default -> contextualName(mayBeArrow);
        };
    }

    private int contextualName(boolean mayBeArrow) {
        if (typed) {
            requireAgreement(!at(JsKind.USING));
            requireAgreement(
                    tokenStart > typeAttemptEnd || !(JsTokens.isOnlyTypeKeyword(token) || at(JsKind.READONLY)));
            // After a bracket, tree-sitter takes "public [a]" for the start of a parameter or a method.
            requireAgreement(!JsTokens.isParameterModifier(token) || !mayFollowModifier(peek()));
        }
        return nameOrArrow(mayBeArrow);
    }

    private static boolean mayFollowModifier(int kind) {
        return switch (kind) {
            case JsKind.LEFT_BRACKET, JsKind.LEFT_PAREN, JsKind.LESS, JsKind.STAR, JsKind.SLASH, JsKind.SLASH_ASSIGN ->
                true;
            case JsKind.PLUS, JsKind.MINUS, JsKind.INCREMENT, JsKind.DECREMENT, JsKind.BANG, JsKind.BACKTICK -> true;
            default -> JsTokens.isOperatorWord(kind);
        };
    }

    private int nameOrArrow(boolean mayBeArrow) {
        int name = name(JsKind.IDENTIFIER);
        if (!mayBeArrow || !at(JsKind.ARROW)) {
            return name;
        }
        field(JsField.PARAMETER, name);
        return arrowBody(name);
    }

    private int collectionOrPattern() {
        int start = mark();
        int node = at(JsKind.LEFT_BRACE) ? object() : array();
        return at(JsKind.ASSIGN) ? rereadAsPattern(start) : node;
    }

    final int rereadAsPattern(int start) {
        reread(start);
        return destructuring();
    }

    private int array() {
        int start = take();
        elements(JsKind.RIGHT_BRACKET);
        return close(start, JsKind.ARRAY);
    }

    private int importExpression() {
        if (peek() == JsKind.DOT) {
            return metaProperty(JsKind.META);
        }
        int node = wrapToken(JsKind.IMPORT);
        Doubt.unless(at(JsKind.LEFT_PAREN));
        return node;
    }

    /** Reads {@code import.meta} or {@code new.target}. */
    final int metaProperty(int property) {
        int start = take();
        take();
        expect(property);
        return close(start, JsKind.META_PROPERTY);
    }

    private int parenthesizedOrArrow(boolean mayBeArrow) {
        int start = take();
        if (parenthesizedContent() && accept(JsKind.RIGHT_PAREN) && !(mayBeArrow && atArrowAfterParentheses())) {
            return close(start, JsKind.PARENTHESIZED_EXPRESSION);
        }
        Doubt.unless(mayBeArrow);
        reread(start);
        signature();
        return arrowBody(start);
    }

    /** Reads expressions with commas between them, but returns false at a token that only parameters can have there. */
    private boolean parenthesizedContent() {
        int start = mark();
        int count = 0;
        do {
            if (at(JsKind.RIGHT_PAREN) || at(JsKind.ELLIPSIS)) {
                return false;
            }
            expression();
            count++;
        } while (accept(JsKind.COMMA));
        if (count > 1) {
            close(start, JsKind.SEQUENCE_EXPRESSION);
        }
        return true;
    }

    /** A colon may start a return type, or belong to a conditional expression or a {@code case}. */
    private boolean atArrowAfterParentheses() {
        if (!typed || !at(JsKind.COLON)) {
            return at(JsKind.ARROW);
        }
        Checkpoint before = checkpoint();
        boolean found;
        try {
            returnAnnotation();
            found = at(JsKind.ARROW);
        } catch (Doubt notAType) {
            found = false;
        }
        typeAttemptEnd = found ? typeAttemptEnd : Math.max(typeAttemptEnd, tokenStart);
        backtrack(before);
        return found;
    }

    /** Reads an arrow function that starts with {@code async (} or {@code <}, or returns {@link #NONE} if none is here. */
    final int tryArrow() {
        int start = mark();
        Checkpoint before = checkpoint();
        boolean found;
        try {
            accept(JsKind.ASYNC);
            signature();
            found = at(JsKind.ARROW);
        } catch (Doubt notASignature) {
            found = false;
        }
        if (found) {
            return arrowBody(start);
        }
        backtrack(before);
        return NONE;
    }

    private int arrowBody(int start) {
        boolean isAnnotated = kindOf(lastNode()) >= JsKind.TYPE_ANNOTATION;
        expect(JsKind.ARROW);
        if (at(JsKind.LEFT_BRACE)) {
            field(JsField.BODY, blockUnlessObject(true));
            nonOperandEnd = previousEnd;
        } else {
            openArrows++;
            field(JsField.BODY, expression());
            openArrows--;
        }
        annotatedArrowEnd = isAnnotated ? previousEnd : annotatedArrowEnd;
        return close(start, JsKind.ARROW_FUNCTION);
    }

    private int async(boolean mayBeArrow) {
        int next = peek();
        if (next == JsKind.FUNCTION && !peekedNewLine) {
            return functionExpression();
        } else if (mayBeArrow && JsTokens.isName(next) && !peekedNewLine && peek(2) == JsKind.ARROW) {
            Doubt.unless(!JsTokens.isOperatorWord(next));
            int start = take();
            field(JsField.PARAMETER, name(JsKind.IDENTIFIER));
            return arrowBody(start);
        }
        int arrow = mayBeArrow && (next == JsKind.LEFT_PAREN || next == JsKind.LESS) ? tryArrow() : NONE;
        if (arrow != NONE) {
            return arrow;
        }
        // Calls of a function named "async" are so rare that the rival is simply counted to the end of the source.
        rivalReadings += next == JsKind.LEFT_PAREN || next == JsKind.LESS ? 1 : 0;
        return nameOrArrow(mayBeArrow);
    }

    private int functionExpression() {
        int start = mark();
        return functionBody(start, functionHead());
    }

    /** Reads the body of a function expression, whose head has been read since the mark. */
    final int functionBody(int start, boolean isGenerator) {
        field(JsField.BODY, block(true));
        return close(start, isGenerator ? JsKind.GENERATOR_FUNCTION : JsKind.FUNCTION_EXPRESSION);
    }

    /** Reads a function up to its body, and returns whether it is a generator. */
    final boolean functionHead() {
        accept(JsKind.ASYNC);
        expect(JsKind.FUNCTION);
        boolean isGenerator = accept(JsKind.STAR);
        if (JsTokens.isName(token)) {
            field(JsField.NAME, takeAs(JsKind.IDENTIFIER));
        }
        signature();
        return isGenerator;
    }

    private int classExpression() {
        int start = mark();
        classDefinition();
        return close(start, JsKind.CLASS);
    }

    /** Reads a class from its keyword to the end of its body. */
    final void classDefinition() {
        expect(JsKind.CLASS_KEYWORD);
        if (JsTokens.isName(token) && !(typed && at(JsKind.IMPLEMENTS))) {
            field(JsField.NAME, takeAs(typed ? JsKind.TYPE_IDENTIFIER : JsKind.IDENTIFIER));
        }
        optionalTypeParameters();
        if (!at(JsKind.LEFT_BRACE)) {
            heritage();
        }
        boolean endsInTypeArguments = typed && text[previousEnd - 1] == '>';
        field(JsField.BODY, classBody());
        // In "extends B<T> {} {}", tree-sitter may take the first braces for an operand and the second for the body.
        requireAgreement(!endsInTypeArguments || !at(JsKind.LEFT_BRACE));
    }

    private int heritage() {
        int start = mark();
        if (!typed) {
            expect(JsKind.EXTENDS);
            expression();
        } else if (accept(JsKind.EXTENDS)) {
            superclass();
            close(start, JsKind.EXTENDS_CLAUSE);
        } else {
            Doubt.unless(at(JsKind.IMPLEMENTS));
        }
        if (typed && at(JsKind.IMPLEMENTS)) {
            int clause = take();
            Doubt.unless(JsTokens.isName(token));
            do {
                type();
            } while (accept(JsKind.COMMA));
            close(clause, JsKind.IMPLEMENTS_CLAUSE);
        }
        return close(start, JsKind.CLASS_HERITAGE);
    }
}
