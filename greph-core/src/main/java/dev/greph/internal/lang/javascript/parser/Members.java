package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;

/** The members of objects, classes and object types, which share their modifiers. */
abstract class Members extends Types {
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

    Members(Language language) {
        super(language);
    }

    /** Reads statements in braces. See {@link Semicolons} for the parameter. */
    abstract int block(boolean afterExpression);

    private static boolean areAmong(int modifiers, int allowed) {
        return (modifiers & ~allowed) == 0;
    }

    /** Reads the modifiers before a member's name, and returns their bits. The last word is the name, whatever it is. */
    private int modifiers() {
        int all = 0;
        while (true) {
            int modifier = modifierBit();
            if (modifier == 0 || !(at(Kind.STAR) || precedesName())) {
                return all;
            }
            Doubt.unless(modifier > all || (modifier == DECLARE && all == ACCESS));
            all |= modifier;
            if (modifier == ACCESS || modifier == OVERRIDE) {
                wrapToken(modifier == ACCESS ? Kind.ACCESSIBILITY_MODIFIER : Kind.OVERRIDE_MODIFIER);
            } else {
                take();
            }
            // The grammar of JavaScript has one token for "static get" at the end of a line.
            Doubt.unless(modifier != STATIC || !at(Kind.GET) || peekOnLine() != Kind.END);
        }
    }

    private int modifierBit() {
        int bit = switch (token) {
            case Kind.DECLARE -> DECLARE;
            case Kind.PUBLIC, Kind.PROTECTED, Kind.PRIVATE -> ACCESS;
            case Kind.STATIC -> STATIC;
            case Kind.ABSTRACT -> ABSTRACT;
            case Kind.OVERRIDE -> OVERRIDE;
            case Kind.READONLY -> READONLY;
            case Kind.ACCESSOR -> ACCESSOR;
            case Kind.ASYNC -> ASYNC;
            case Kind.GET, Kind.SET, Kind.STAR -> GET_SET_OR_STAR;
            default -> 0;
        };
        return typed ? bit : bit & (STATIC | ASYNC | GET_SET_OR_STAR);
    }

    private boolean precedesName() {
        int next = peekOnLine();
        return Kind.startsPropertyName(next) || next == Kind.STAR;
    }

    private boolean atSignature() {
        return at(Kind.LEFT_PAREN) || (typed && at(Kind.LESS));
    }

    final int object() {
        int start = take();
        while (!accept(Kind.RIGHT_BRACE)) {
            objectMember();
            commaUnlessAt(Kind.RIGHT_BRACE);
        }
        return close(start, Kind.OBJECT);
    }

    private int objectMember() {
        if (at(Kind.ELLIPSIS)) {
            return spread();
        }
        int start = mark();
        int modifiers = modifiers();
        int first = token;
        int name = propertyName();
        if (modifiers != 0 || atSignature()) {
            Doubt.unless(areAmong(modifiers, OF_METHOD));
            field(Field.NAME, name);
            signature();
            return methodBody(start);
        } else if (accept(Kind.COLON)) {
            field(Field.KEY, name);
            field(Field.VALUE, expression());
            return close(start, Kind.PAIR);
        }
        Doubt.unless(Kind.isName(first) || first == Kind.UNDEFINED);
        setKind(name, Kind.SHORTHAND_PROPERTY_IDENTIFIER);
        if (at(Kind.ASSIGN)) {
            shorthandDefault = shorthandDefault == NONE ? tokenStart : shorthandDefault;
            optionalInitializer();
        }
        return name;
    }

    private int methodBody(int start) {
        field(Field.BODY, block(false));
        return close(start, Kind.METHOD_DEFINITION);
    }

    final int classBody() {
        // A class has more stack frames between its expressions than anything else has, so it counts as a level too.
        descend();
        int start = expect(Kind.LEFT_BRACE);
        while (!accept(Kind.RIGHT_BRACE)) {
            if (!accept(Kind.SEMICOLON)) {
                int member = classMember();
                if (!typed) {
                    field(Field.MEMBER, member);
                }
            }
        }
        ascend();
        return close(start, Kind.CLASS_BODY);
    }

    /** Reads a member and what ends it, and returns the member. */
    private int classMember() {
        int start = mark();
        if (at(Kind.STATIC) && peek() == Kind.LEFT_BRACE) {
            take();
            field(Field.BODY, block(false));
            return close(start, Kind.CLASS_STATIC_BLOCK);
        }
        decorators();
        int afterDecorators = mark();
        int modifiers = modifiers();
        if (typed && atIndexSignature()) {
            Doubt.unless(start == afterDecorators && areAmong(modifiers, READONLY));
            return endMember(indexSignature(start), false);
        }
        Doubt.unless(!typed || !(at(Kind.ABSTRACT) || at(Kind.ACCESSOR)));
        int name = propertyName();
        boolean optional = typed && accept(Kind.QUESTION);
        if (!atSignature()) {
            return restOfField(start, name, modifiers, optional);
        }
        Doubt.unless(!onNewLine && areAmong(modifiers, (modifiers & ABSTRACT) == 0 ? OF_METHOD : OF_ABSTRACT_METHOD));
        field(Field.NAME, name);
        signature();
        if (!typed || (at(Kind.LEFT_BRACE) && (modifiers & ABSTRACT) == 0)) {
            // In the grammar of TypeScript, a method's decorators are children of the class's body.
            return methodBody(typed ? afterDecorators : start);
        }
        Doubt.unless(start == afterDecorators);
        return endMember(
                close(start, (modifiers & ABSTRACT) == 0 ? Kind.METHOD_SIGNATURE : Kind.ABSTRACT_METHOD_SIGNATURE),
                false);
    }

    private int restOfField(int start, int name, int modifiers, boolean optional) {
        Doubt.unless(areAmong(modifiers, OF_FIELD)
                || areAmong(modifiers, OF_ABSTRACT_FIELD)
                || areAmong(modifiers, OF_ACCESSOR_FIELD));
        field(typed ? Field.NAME : Field.PROPERTY, name);
        declineSemicolonBeforeValue();
        if (typed && !optional && !onNewLine) {
            accept(Kind.BANG);
        }
        optionalTypeAnnotation();
        boolean hasValue = optionalInitializer();
        return endMember(close(start, typed ? Kind.PUBLIC_FIELD_DEFINITION : Kind.FIELD_DEFINITION), hasValue);
    }

    private int endMember(int member, boolean afterExpression) {
        if (!(typed && accept(Kind.COMMA))) {
            semicolon(afterExpression);
        }
        return member;
    }

    @Override
    final int typeMembers(int kind) {
        int start = expect(Kind.LEFT_BRACE);
        while (!accept(Kind.RIGHT_BRACE)) {
            int member = typeMember();
            if (!at(Kind.RIGHT_BRACE)) {
                endMember(member, false);
            }
        }
        return close(start, kind);
    }

    private int typeMember() {
        int start = mark();
        if (atSignature()) {
            signature();
            return close(start, Kind.CALL_SIGNATURE);
        } else if (at(Kind.ABSTRACT) || (at(Kind.NEW) && (peek() == Kind.LEFT_PAREN || peek() == Kind.LESS))) {
            accept(Kind.ABSTRACT);
            expect(Kind.NEW);
            Doubt.unless(!onNewLine);
            parameterLists();
            optionalTypeAnnotation();
            return close(start, Kind.CONSTRUCT_SIGNATURE);
        } else if (at(Kind.MINUS) || at(Kind.PLUS)) {
            field(Field.SIGN, take());
            expect(Kind.READONLY);
            Doubt.unless(atIndexSignature());
            return indexSignature(start);
        }
        int modifiers = modifiers();
        if (atIndexSignature()) {
            Doubt.unless(areAmong(modifiers, READONLY));
            return indexSignature(start);
        }
        field(Field.NAME, propertyName());
        accept(Kind.QUESTION);
        if (atSignature()) {
            Doubt.unless(!onNewLine && areAmong(modifiers, OF_METHOD));
            signature();
            return close(start, Kind.METHOD_SIGNATURE);
        }
        Doubt.unless(areAmong(modifiers, OF_PROPERTY));
        optionalTypeAnnotation();
        return close(start, Kind.PROPERTY_SIGNATURE);
    }

    private boolean atIndexSignature() {
        return at(Kind.LEFT_BRACKET) && Kind.isName(peek()) && (peek(2) == Kind.COLON || peek(2) == Kind.IN);
    }

    /** Reads {@code [a: B]: C}, or the member of a mapped type. */
    private int indexSignature(int start) {
        take();
        Doubt.unless(!at(Kind.USING));
        if (peek() == Kind.COLON) {
            field(Field.NAME, takeAs(Kind.IDENTIFIER));
            take();
            field(Field.INDEX_TYPE, type());
        } else {
            mappedTypeClause();
        }
        expect(Kind.RIGHT_BRACKET);
        field(Field.TYPE, indexAnnotation());
        return close(start, Kind.INDEX_SIGNATURE);
    }

    private int mappedTypeClause() {
        Doubt.unless(at(Kind.IDENTIFIER));
        int start = takeAs(Kind.TYPE_IDENTIFIER);
        field(Field.NAME, start);
        take();
        field(Field.TYPE, type());
        if (accept(Kind.AS)) {
            field(Field.ALIAS, type());
        }
        return close(start, Kind.MAPPED_TYPE_CLAUSE);
    }

    /** Each of {@code ?:}, {@code +?:} and {@code -?:} is one token here. */
    private int indexAnnotation() {
        if (at(Kind.COLON)) {
            return tokenAndType(Kind.TYPE_ANNOTATION);
        } else if (at(Kind.QUESTION) && extend(':')) {
            token = Kind.OPTIONAL_COLON;
            return tokenAndType(Kind.OPTING_TYPE_ANNOTATION);
        }
        boolean adds = at(Kind.PLUS);
        Doubt.unless((adds || at(Kind.MINUS)) && extend('?') && extend(':'));
        token = adds ? Kind.ADDING_COLON : Kind.OMITTING_COLON;
        return tokenAndType(adds ? Kind.ADDING_TYPE_ANNOTATION : Kind.OMITTING_TYPE_ANNOTATION);
    }
}
