package dev.greph.internal.lang.go.parser;

import dev.greph.internal.code.parser.Doubt;
import dev.greph.internal.code.parser.Tokens;

/** Source files and declarations. */
public final class GoParser extends Fragments {
    @Override
    protected void split(byte[] text, int from, int to, Tokens tokens, Tokens comments) {
        Lexer.split(text, from, to, tokens, comments);
    }

    /** Statements may stand at the top too, but only a function, an import or the package may lack the last line break. */
    @Override
    protected int root() {
        isInHeader = false;
        if (acceptQualifiedType()) {
            return Kind.SOURCE_FILE;
        }
        while (!at(Kind.END)) {
            if (at(Kind.PACKAGE)) {
                packageClause();
            } else if (at(Kind.IMPORT)) {
                importDeclaration();
            } else if (at(Kind.FUNC) && isName(peek(1))) {
                functionDeclaration();
            } else if (at(Kind.FUNC) && atMethod()) {
                methodDeclaration();
            } else {
                int start = mark();
                int statement = statement();
                Doubt.unless(!at(Kind.END) || (isWholePattern(start) && isRecovered(statement)));
            }
            endItem(Kind.END);
        }
        return Kind.SOURCE_FILE;
    }

    private int packageClause() {
        int start = take();
        name(Kind.PACKAGE_IDENTIFIER);
        return close(start, Kind.PACKAGE_CLAUSE);
    }

    private int importDeclaration() {
        int start = take();
        if (at(Kind.LEFT_PAREN)) {
            int list = take();
            while (!accept(Kind.RIGHT_PAREN)) {
                importSpec();
                endItem(Kind.RIGHT_PAREN);
            }
            close(list, Kind.IMPORT_SPEC_LIST);
        } else {
            importSpec();
        }
        return close(start, Kind.IMPORT_DECLARATION);
    }

    private int importSpec() {
        int start = mark();
        if (at(Kind.DOT)) {
            field(Field.NAME, close(take(), Kind.DOT_NAME));
        } else if (isName(peek())) {
            field(Field.NAME, at(Kind.BLANK_IDENTIFIER) ? take() : takeAs(Kind.PACKAGE_IDENTIFIER));
        }
        field(Field.PATH, string());
        return close(start, Kind.IMPORT_SPEC);
    }

    private int functionDeclaration() {
        int start = take();
        field(Field.NAME, name(Kind.IDENTIFIER));
        if (at(Kind.LEFT_BRACKET)) {
            field(Field.TYPE_PARAMETERS, typeParameters());
        }
        return restOfFunction(start, Kind.FUNCTION_DECLARATION);
    }

    private boolean atMethod() {
        int name = afterBrackets(position + 1);
        return isName(kindAt(name)) && kindAt(name + 1) == Kind.LEFT_PAREN;
    }

    private int methodDeclaration() {
        int start = take();
        field(Field.RECEIVER, parameters());
        field(Field.NAME, name(Kind.FIELD_IDENTIFIER));
        return restOfFunction(start, Kind.METHOD_DECLARATION);
    }

    private int restOfFunction(int start, int kind) {
        signature();
        if (at(Kind.LEFT_BRACE)) {
            field(Field.BODY, block());
        }
        return close(start, kind);
    }

    @Override
    int declaration() {
        int keyword = peek();
        int start = take();
        if (at(Kind.LEFT_PAREN)) {
            int list = take();
            while (!accept(Kind.RIGHT_PAREN)) {
                spec(keyword);
                // tree-sitter-go wants a terminator after the last constant or variable too.
                Doubt.unless(acceptTerminator() || (keyword == Kind.TYPE && at(Kind.RIGHT_PAREN)));
            }
            if (keyword == Kind.VAR) {
                close(list, Kind.VAR_SPEC_LIST);
            }
        } else {
            spec(keyword);
        }
        return close(
                start,
                keyword == Kind.CONST
                        ? Kind.CONST_DECLARATION
                        : keyword == Kind.VAR ? Kind.VAR_DECLARATION : Kind.TYPE_DECLARATION);
    }

    private int spec(int keyword) {
        return keyword == Kind.CONST ? constSpec() : keyword == Kind.VAR ? varSpec() : typeSpec();
    }

    /** tree-sitter-go gives the commas the field of the names. */
    private int constSpec() {
        int start = name(Kind.IDENTIFIER);
        field(Field.NAME, start);
        while (at(Kind.COMMA)) {
            field(Field.NAME, take());
            field(Field.NAME, name(Kind.IDENTIFIER));
        }
        if (startsType(peek())) {
            field(Field.TYPE, type());
            Doubt.unless(at(Kind.ASSIGN));
        }
        optionalValues();
        return close(start, Kind.CONST_SPEC);
    }

    private int varSpec() {
        int start = mark();
        names(Kind.IDENTIFIER);
        if (!at(Kind.ASSIGN)) {
            field(Field.TYPE, type());
        }
        optionalValues();
        return close(start, Kind.VAR_SPEC);
    }

    private void optionalValues() {
        if (accept(Kind.ASSIGN)) {
            field(Field.VALUE, expressionList());
        }
    }

    private int typeSpec() {
        int start = name(Kind.TYPE_IDENTIFIER);
        field(Field.NAME, start);
        if (atTypeParameters()) {
            field(Field.TYPE_PARAMETERS, typeParameters());
        }
        boolean isAlias = accept(Kind.ASSIGN);
        field(Field.TYPE, type());
        return close(start, isAlias ? Kind.TYPE_ALIAS : Kind.TYPE_SPEC);
    }

    /** Tells {@code [T *[]a]} from the length of an array, {@code [n * m]}. */
    private boolean atTypeParameters() {
        if (!at(Kind.LEFT_BRACKET) || !isPlainName(peek(1))) {
            return false;
        } else if (peek(2) == Kind.COMMA) {
            return true;
        }
        int end = afterUnion(position + 2);
        if (end == NO_MATCH || (kindAt(end) != Kind.COMMA && kindAt(end) != Kind.RIGHT_BRACKET)) {
            return false;
        }
        // The constraint in "[T [n]*a]" could be an index and a product.
        Doubt.unless(peek(2) != Kind.LEFT_BRACKET || peek(3) == Kind.RIGHT_BRACKET);
        if (kindAt(end) == Kind.COMMA
                || (peek(2) != Kind.STAR && peek(2) != Kind.LEFT_PAREN)
                || asExpression < IMPOSSIBLE / 2) {
            return true;
        }
        // Go reads an array here. tree-sitter-go surely does too only if that reading is the heavier.
        Doubt.unless(asType < asExpression);
        return false;
    }
}
