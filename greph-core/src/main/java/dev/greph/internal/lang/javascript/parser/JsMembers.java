package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;

/** The members of objects, classes and object types, which share their modifiers. */
abstract class JsMembers extends JsTypes {
    // One bit for each kind of modifier, in the order in which they must be written.
    private static final int DECLARE = 1;
    private static final int ACCESS = 1 << 1;
    private static final int STATIC = 1 << 2;
    private static final int ABSTRACT = 1 << 3;
    private static final int OVERRIDE = 1 << 4;
    private static final int READONLY = 1 << 5;
    private static final int ACCESSOR = 1 << 6;
    private static final int ASYNC = 1 << 7;
    private static final int GET_SET_OR_STAR = 1 << 8;

    // The combinations that the grammar allows.
    private static final int OF_PROPERTY = ACCESS | STATIC | OVERRIDE | READONLY;
    private static final int OF_METHOD = OF_PROPERTY | ASYNC | GET_SET_OR_STAR;
    private static final int OF_ABSTRACT_METHOD = ACCESS | ABSTRACT | OVERRIDE | GET_SET_OR_STAR;
    private static final int OF_FIELD = DECLARE | OF_PROPERTY;
    private static final int OF_ABSTRACT_FIELD = DECLARE | ACCESS | ABSTRACT | READONLY;
    private static final int OF_ACCESSOR_FIELD = DECLARE | ACCESS | ACCESSOR;

    JsMembers(Language language) {
        super(language);
    }

    /** Reads statements in braces. See {@link JsSemicolons} for the parameter. */
    abstract int block(boolean afterExpression);

    private static boolean areAmong(int modifiers, int allowed) {
        return (modifiers & ~allowed) == 0;
    }

    /** Reads the modifiers before a member's name, and returns their bits. The last word is the name, whatever it is. */
    private int modifiers() {
        int all = 0;
        while (true) {
            int modifier = modifierBit();
            if (modifier == 0 || !(at(JsKind.STAR) || precedesName())) {
                return all;
            }
            Doubt.unless(modifier > all || (modifier == DECLARE && (all & DECLARE) == 0));
            requireAgreement(modifier > all || all == ACCESS);
            all |= modifier;
            if (modifier == ACCESS || modifier == OVERRIDE) {
                wrapToken(modifier == ACCESS ? JsKind.ACCESSIBILITY_MODIFIER : JsKind.OVERRIDE_MODIFIER);
            } else {
                take();
            }
            // The grammar of JavaScript has one token for "static get" at the end of a line.
            requireAgreement(modifier != STATIC || !at(JsKind.GET) || peekOnLine() != JsKind.END);
        }
    }

    private int modifierBit() {
        int bit = switch (token) {
            case JsKind.DECLARE -> DECLARE;
            case JsKind.PUBLIC, JsKind.PROTECTED, JsKind.PRIVATE -> ACCESS;
            case JsKind.STATIC -> STATIC;
            case JsKind.ABSTRACT -> ABSTRACT;
            case JsKind.OVERRIDE -> OVERRIDE;
            case JsKind.READONLY -> READONLY;
            case JsKind.ACCESSOR -> ACCESSOR;
            case JsKind.ASYNC -> ASYNC;
            case JsKind.GET, JsKind.SET, JsKind.STAR -> GET_SET_OR_STAR;
            default -> 0;
        };
        return typed ? bit : bit & (STATIC | ASYNC | GET_SET_OR_STAR);
    }

    private boolean precedesName() {
        int next = peek();
        if (peekedNewLine) {
            // The grammars end a field at any line end. In the language, these three words reach across it.
            boolean mayEndLine = at(JsKind.GET) || at(JsKind.SET) || at(JsKind.STATIC);
            return mayEndLine && JsTokens.startsPropertyName(next) && followsLanguage();
        }
        return JsTokens.startsPropertyName(next) || next == JsKind.STAR;
    }

    private boolean atSignature() {
        return at(JsKind.LEFT_PAREN) || (typed && at(JsKind.LESS));
    }

    final int object() {
        int start = take();
        while (!accept(JsKind.RIGHT_BRACE)) {
            objectMember();
            commaUnlessAt(JsKind.RIGHT_BRACE);
        }
        return close(start, JsKind.OBJECT);
    }

    private int objectMember() {
        if (at(JsKind.ELLIPSIS)) {
            return spread();
        }
        int start = mark();
        int modifiers = modifiers();
        int first = token;
        int name = propertyName();
        if (modifiers != 0 || atSignature()) {
            Doubt.unless(areAmong(modifiers, OF_METHOD));
            field(JsField.NAME, name);
            signature();
            return methodBody(start);
        } else if (accept(JsKind.COLON)) {
            field(JsField.KEY, name);
            field(JsField.VALUE, expression());
            return close(start, JsKind.PAIR);
        }
        Doubt.unless(JsTokens.isName(first) || first == JsKind.UNDEFINED);
        setKind(name, JsKind.SHORTHAND_PROPERTY_IDENTIFIER);
        if (at(JsKind.ASSIGN)) {
            shorthandDefault = shorthandDefault == NONE ? tokenStart : shorthandDefault;
            optionalInitializer();
        }
        return name;
    }

    private int methodBody(int start) {
        field(JsField.BODY, block(false));
        return close(start, JsKind.METHOD_DEFINITION);
    }

    final int classBody() {
        // A class has more stack frames between its expressions than anything else has, so it counts as a level too.
        descend();
        int start = expect(JsKind.LEFT_BRACE);
        while (!accept(JsKind.RIGHT_BRACE)) {
            if (!accept(JsKind.SEMICOLON)) {
                int member = classMember();
                if (!typed) {
                    field(JsField.MEMBER, member);
                }
            }
        }
        ascend();
        return close(start, JsKind.CLASS_BODY);
    }

    /** Reads a member and what ends it, and returns the member. */
    private int classMember() {
        int start = mark();
        if (at(JsKind.STATIC) && peek() == JsKind.LEFT_BRACE) {
            take();
            field(JsField.BODY, block(false));
            return close(start, JsKind.CLASS_STATIC_BLOCK);
        }
        decorators();
        int afterDecorators = mark();
        int modifiers = modifiers();
        if (typed && atIndexSignature()) {
            Doubt.unless(start == afterDecorators && areAmong(modifiers, STATIC | READONLY));
            requireAgreement(areAmong(modifiers, READONLY));
            return endMember(indexSignature(start), false);
        }
        requireAgreement(!typed || !(at(JsKind.ABSTRACT) || at(JsKind.ACCESSOR)));
        int name = propertyName();
        boolean optional = typed && accept(JsKind.QUESTION);
        if (!atSignature()) {
            return restOfField(start, name, modifiers, optional);
        }
        requireAgreement(!onNewLine);
        Doubt.unless(areAmong(modifiers, (modifiers & ABSTRACT) == 0 ? OF_METHOD : OF_ABSTRACT_METHOD));
        field(JsField.NAME, name);
        signature();
        if (!typed || (at(JsKind.LEFT_BRACE) && (modifiers & ABSTRACT) == 0)) {
            // In the grammar of TypeScript, a method's decorators are children of the class's body.
            return methodBody(typed ? afterDecorators : start);
        }
        Doubt.unless(start == afterDecorators);
        return endMember(
                close(start, (modifiers & ABSTRACT) == 0 ? JsKind.METHOD_SIGNATURE : JsKind.ABSTRACT_METHOD_SIGNATURE),
                false);
    }

    private int restOfField(int start, int name, int modifiers, boolean optional) {
        Doubt.unless((modifiers & (ASYNC | GET_SET_OR_STAR)) == 0);
        requireAgreement(areAmong(modifiers, OF_FIELD)
                || areAmong(modifiers, OF_ABSTRACT_FIELD)
                || areAmong(modifiers, OF_ACCESSOR_FIELD));
        field(typed ? JsField.NAME : JsField.PROPERTY, name);
        declineSemicolonBeforeValue();
        if (typed && !optional && !onNewLine) {
            accept(JsKind.BANG);
        }
        optionalTypeAnnotation();
        boolean hasValue = optionalInitializer();
        return endMember(close(start, typed ? JsKind.PUBLIC_FIELD_DEFINITION : JsKind.FIELD_DEFINITION), hasValue);
    }

    private int endMember(int member, boolean afterExpression) {
        if (!(typed && accept(JsKind.COMMA))) {
            semicolon(afterExpression);
        }
        return member;
    }

    @Override
    final int typeMembers(int kind) {
        int start = expect(JsKind.LEFT_BRACE);
        while (!accept(JsKind.RIGHT_BRACE)) {
            int member = typeMember();
            if (!at(JsKind.RIGHT_BRACE)) {
                endMember(member, false);
            }
        }
        return close(start, kind);
    }

    private int typeMember() {
        int start = mark();
        if (atSignature()) {
            signature();
            return close(start, JsKind.CALL_SIGNATURE);
        } else if ((at(JsKind.ABSTRACT) && (peek() == JsKind.NEW || !followsLanguage()))
                || (at(JsKind.NEW) && (peek() == JsKind.LEFT_PAREN || peek() == JsKind.LESS))) {
            accept(JsKind.ABSTRACT);
            expect(JsKind.NEW);
            requireAgreement(!onNewLine);
            parameterLists();
            optionalTypeAnnotation();
            return close(start, JsKind.CONSTRUCT_SIGNATURE);
        } else if (at(JsKind.MINUS) || at(JsKind.PLUS)) {
            field(JsField.SIGN, take());
            expect(JsKind.READONLY);
            Doubt.unless(atIndexSignature());
            return indexSignature(start);
        }
        int modifiers = modifiers();
        if (atIndexSignature()) {
            Doubt.unless(areAmong(modifiers, READONLY));
            return indexSignature(start);
        }
        field(JsField.NAME, propertyName());
        accept(JsKind.QUESTION);
        if (atSignature()) {
            requireAgreement(!onNewLine);
            Doubt.unless(areAmong(modifiers, OF_METHOD));
            signature();
            return close(start, JsKind.METHOD_SIGNATURE);
        }
        Doubt.unless(areAmong(modifiers, OF_PROPERTY));
        optionalTypeAnnotation();
        return close(start, JsKind.PROPERTY_SIGNATURE);
    }

    private boolean atIndexSignature() {
        return at(JsKind.LEFT_BRACKET) && JsTokens.isName(peek()) && (peek(2) == JsKind.COLON || peek(2) == JsKind.IN);
    }

    /** Reads {@code [a: B]: C}, or the member of a mapped type. */
    private int indexSignature(int start) {
        take();
        requireAgreement(!at(JsKind.USING));
        if (peek() == JsKind.COLON) {
            field(JsField.NAME, takeAs(JsKind.IDENTIFIER));
            take();
            field(JsField.INDEX_TYPE, type());
        } else {
            mappedTypeClause();
        }
        expect(JsKind.RIGHT_BRACKET);
        field(JsField.TYPE, indexAnnotation());
        return close(start, JsKind.INDEX_SIGNATURE);
    }

    private int mappedTypeClause() {
        requireAgreement(at(JsKind.IDENTIFIER));
        int start = takeAs(JsKind.TYPE_IDENTIFIER);
        field(JsField.NAME, start);
        take();
        field(JsField.TYPE, type());
        if (accept(JsKind.AS)) {
            field(JsField.ALIAS, type());
        }
        return close(start, JsKind.MAPPED_TYPE_CLAUSE);
    }

    /** Each of {@code ?:}, {@code +?:} and {@code -?:} is one token here. */
    private int indexAnnotation() {
        if (at(JsKind.COLON)) {
            return tokenAndType(JsKind.TYPE_ANNOTATION);
        } else if (at(JsKind.QUESTION) && extendOverBlanks(':')) {
            token = JsKind.OPTIONAL_COLON;
            return tokenAndType(JsKind.OPTING_TYPE_ANNOTATION);
        }
        boolean adds = at(JsKind.PLUS);
        Doubt.unless((adds || at(JsKind.MINUS)) && extendOverBlanks('?') && extendOverBlanks(':'));
        token = adds ? JsKind.ADDING_COLON : JsKind.OMITTING_COLON;
        return tokenAndType(adds ? JsKind.ADDING_TYPE_ANNOTATION : JsKind.OMITTING_TYPE_ANNOTATION);
    }

    /** Adds a character to the current token, with any blanks before it, which the grammar does not allow. */
    private boolean extendOverBlanks(char next) {
        int offset = afterBlanks(tokenEnd);
        requireAgreement(offset == tokenEnd);
        tokenEnd = offset;
        return extend(next);
    }
}
