package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;

/**
 * The expressions that no operator takes apart: names, literals, functions, classes, and what stands in brackets.
 *
 * <p>Only a later token tells parameters from a parenthesized expression, or a pattern from an object or an array. Each is
 * first read as an expression, which is the common case and may be long, and is read again if that was wrong.
 */
abstract class Primaries extends Jsx {
    final boolean hasJsx;

    /** How far the last failed attempt to read type arguments or a return type got. */
    int typeAttemptEnd;

    /** The end of the last arrow function that has a return type. */
    int annotatedArrowEnd;

    /** How many arrow functions with an expression for a body are being read. */
    int openArrows;

    Primaries(Language language) {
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
            case Kind.IDENTIFIER -> nameOrArrow(mayBeArrow);
            case Kind.THIS, Kind.SUPER, Kind.NUMBER, Kind.TRUE, Kind.FALSE, Kind.NULL, Kind.UNDEFINED -> take();
            case Kind.QUOTE, Kind.APOSTROPHE -> string();
            case Kind.BACKTICK -> template(Kind.TEMPLATE_STRING);
            case Kind.SLASH, Kind.SLASH_ASSIGN -> regex();
            case Kind.LEFT_PAREN -> parenthesizedOrArrow(mayBeArrow);
            case Kind.LEFT_BRACKET, Kind.LEFT_BRACE -> collectionOrPattern();
            case Kind.FUNCTION -> functionExpression();
            case Kind.ASYNC -> async(mayBeArrow);
            case Kind.CLASS_KEYWORD -> classExpression();
            case Kind.IMPORT_KEYWORD -> importExpression();
            default -> contextualName(mayBeArrow);
        };
    }

    private int contextualName(boolean mayBeArrow) {
        if (typed) {
            Doubt.unless(!at(Kind.USING));
            Doubt.unless(tokenStart > typeAttemptEnd || !(Kind.isOnlyTypeKeyword(token) || at(Kind.READONLY)));
            // After a bracket, tree-sitter takes "public [a]" for the start of a parameter or a method.
            Doubt.unless(!Kind.isParameterModifier(token) || !mayFollowModifier(peek()));
        }
        return nameOrArrow(mayBeArrow);
    }

    private static boolean mayFollowModifier(int kind) {
        return switch (kind) {
            case Kind.LEFT_BRACKET, Kind.LEFT_PAREN, Kind.LESS, Kind.STAR, Kind.SLASH, Kind.SLASH_ASSIGN -> true;
            case Kind.PLUS, Kind.MINUS, Kind.INCREMENT, Kind.DECREMENT, Kind.BANG, Kind.BACKTICK -> true;
            default -> Kind.isOperatorWord(kind);
        };
    }

    private int nameOrArrow(boolean mayBeArrow) {
        int name = name(Kind.IDENTIFIER);
        if (!mayBeArrow || !at(Kind.ARROW)) {
            return name;
        }
        field(Field.PARAMETER, name);
        return arrowBody(name);
    }

    private int collectionOrPattern() {
        int start = mark();
        int node = at(Kind.LEFT_BRACE) ? object() : array();
        return at(Kind.ASSIGN) ? rereadAsPattern(start) : node;
    }

    final int rereadAsPattern(int start) {
        reread(start);
        return destructuring();
    }

    private int array() {
        int start = take();
        elements(Kind.RIGHT_BRACKET);
        return close(start, Kind.ARRAY);
    }

    private int importExpression() {
        if (peek() == Kind.DOT) {
            return metaProperty(Kind.META);
        }
        int node = wrapToken(Kind.IMPORT);
        Doubt.unless(at(Kind.LEFT_PAREN));
        return node;
    }

    /** Reads {@code import.meta} or {@code new.target}. */
    final int metaProperty(int property) {
        int start = take();
        take();
        expect(property);
        return close(start, Kind.META_PROPERTY);
    }

    private int parenthesizedOrArrow(boolean mayBeArrow) {
        int start = take();
        if (parenthesizedContent() && accept(Kind.RIGHT_PAREN) && !(mayBeArrow && atArrowAfterParentheses())) {
            return close(start, Kind.PARENTHESIZED_EXPRESSION);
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
            if (at(Kind.RIGHT_PAREN) || at(Kind.ELLIPSIS)) {
                return false;
            }
            expression();
            count++;
        } while (accept(Kind.COMMA));
        if (count > 1) {
            close(start, Kind.SEQUENCE_EXPRESSION);
        }
        return true;
    }

    /** A colon may start a return type, or belong to a conditional expression or a {@code case}. */
    private boolean atArrowAfterParentheses() {
        if (!typed || !at(Kind.COLON)) {
            return at(Kind.ARROW);
        }
        Checkpoint before = checkpoint();
        boolean found;
        try {
            returnAnnotation();
            found = at(Kind.ARROW);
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
            accept(Kind.ASYNC);
            signature();
            found = at(Kind.ARROW);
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
        boolean isAnnotated = kindOf(lastNode()) >= Kind.TYPE_ANNOTATION;
        expect(Kind.ARROW);
        if (at(Kind.LEFT_BRACE)) {
            field(Field.BODY, blockUnlessObject(true));
        } else {
            openArrows++;
            field(Field.BODY, expression());
            openArrows--;
        }
        annotatedArrowEnd = isAnnotated ? previousEnd : annotatedArrowEnd;
        return close(start, Kind.ARROW_FUNCTION);
    }

    private int async(boolean mayBeArrow) {
        int next = peek();
        if (next == Kind.FUNCTION && !peekedNewLine) {
            return functionExpression();
        } else if (mayBeArrow && Kind.isName(next) && !peekedNewLine && peek(2) == Kind.ARROW) {
            Doubt.unless(!Kind.isOperatorWord(next));
            int start = take();
            field(Field.PARAMETER, name(Kind.IDENTIFIER));
            return arrowBody(start);
        }
        int arrow = mayBeArrow && (next == Kind.LEFT_PAREN || next == Kind.LESS) ? tryArrow() : NONE;
        if (arrow != NONE) {
            return arrow;
        }
        // Calls of a function named "async" are so rare that the rival is simply counted to the end of the source.
        rivalReadings += next == Kind.LEFT_PAREN || next == Kind.LESS ? 1 : 0;
        return nameOrArrow(mayBeArrow);
    }

    private int functionExpression() {
        int start = mark();
        boolean isGenerator = functionHead();
        field(Field.BODY, block(true));
        return close(start, isGenerator ? Kind.GENERATOR_FUNCTION : Kind.FUNCTION_EXPRESSION);
    }

    /** Reads a function up to its body, and returns whether it is a generator. */
    final boolean functionHead() {
        accept(Kind.ASYNC);
        expect(Kind.FUNCTION);
        boolean isGenerator = accept(Kind.STAR);
        if (Kind.isName(token)) {
            field(Field.NAME, takeAs(Kind.IDENTIFIER));
        }
        signature();
        return isGenerator;
    }

    private int classExpression() {
        int start = mark();
        classDefinition();
        return close(start, Kind.CLASS);
    }

    /** Reads a class from its keyword to the end of its body. */
    final void classDefinition() {
        expect(Kind.CLASS_KEYWORD);
        if (Kind.isName(token) && !(typed && at(Kind.IMPLEMENTS))) {
            field(Field.NAME, takeAs(typed ? Kind.TYPE_IDENTIFIER : Kind.IDENTIFIER));
        }
        optionalTypeParameters();
        if (!at(Kind.LEFT_BRACE)) {
            heritage();
        }
        boolean endsInTypeArguments = typed && text[previousEnd - 1] == '>';
        field(Field.BODY, classBody());
        // In "extends B<T> {} {}", tree-sitter may take the first braces for an operand and the second for the body.
        Doubt.unless(!endsInTypeArguments || !at(Kind.LEFT_BRACE));
    }

    private int heritage() {
        int start = mark();
        if (!typed) {
            expect(Kind.EXTENDS);
            expression();
        } else if (accept(Kind.EXTENDS)) {
            superclass();
            close(start, Kind.EXTENDS_CLAUSE);
        } else {
            Doubt.unless(at(Kind.IMPLEMENTS));
        }
        if (typed && at(Kind.IMPLEMENTS)) {
            int clause = take();
            Doubt.unless(Kind.isName(token));
            do {
                type();
            } while (accept(Kind.COMMA));
            close(clause, Kind.IMPLEMENTS_CLAUSE);
        }
        return close(start, Kind.CLASS_HERITAGE);
    }
}
