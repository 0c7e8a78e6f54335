package dev.greph.internal.lang.go.parser;

import dev.greph.internal.code.parser.Doubt;
import dev.greph.internal.code.parser.Tokens;

/** Source files and declarations. */
public final class GoParser extends GoFragments {
    @Override
    protected void split(byte[] text, int from, int to, Tokens tokens, Tokens comments) {
        GoLexer.split(text, from, to, tokens, comments);
    }

    /** Statements may stand at the top too, but only a function, an import or the package may lack the last line break. */
    @Override
    protected int root() {
        isInHeader = false;
        if (acceptQualifiedType()) {
            return GoKind.SOURCE_FILE;
        }
        while (!at(GoKind.END)) {
            if (at(GoKind.PACKAGE)) {
                packageClause();
            } else if (at(GoKind.IMPORT)) {
                importDeclaration();
            } else if (at(GoKind.FUNC) && isName(peek(1))) {
                functionDeclaration();
            } else if (at(GoKind.FUNC) && atMethod()) {
                methodDeclaration();
            } else {
                int start = mark();
                int statement = statement();
                Doubt.unless(!at(GoKind.END) || (isWholePattern(start) && isRecovered(statement)));
            }
            endItem(GoKind.END);
        }
        return GoKind.SOURCE_FILE;
    }

    private int packageClause() {
        int start = take();
        name(GoKind.PACKAGE_IDENTIFIER);
        return close(start, GoKind.PACKAGE_CLAUSE);
    }

    private int importDeclaration() {
        int start = take();
        if (at(GoKind.LEFT_PAREN)) {
            int list = take();
            while (!accept(GoKind.RIGHT_PAREN)) {
                importSpec();
                endItem(GoKind.RIGHT_PAREN);
            }
            close(list, GoKind.IMPORT_SPEC_LIST);
        } else {
            importSpec();
        }
        return close(start, GoKind.IMPORT_DECLARATION);
    }

    private int importSpec() {
        int start = mark();
        if (at(GoKind.DOT)) {
            field(GoField.NAME, close(take(), GoKind.DOT_NAME));
        } else if (isName(peek())) {
            field(GoField.NAME, at(GoKind.BLANK_IDENTIFIER) ? take() : takeAs(GoKind.PACKAGE_IDENTIFIER));
        }
        field(GoField.PATH, string());
        return close(start, GoKind.IMPORT_SPEC);
    }

    private int functionDeclaration() {
        int start = take();
        field(GoField.NAME, name(GoKind.IDENTIFIER));
        if (at(GoKind.LEFT_BRACKET)) {
            field(GoField.TYPE_PARAMETERS, typeParameters());
        }
        return restOfFunction(start, GoKind.FUNCTION_DECLARATION);
    }

    private boolean atMethod() {
        int name = afterBrackets(position + 1);
        return isName(kindAt(name)) && kindAt(name + 1) == GoKind.LEFT_PAREN;
    }

    private int methodDeclaration() {
        int start = take();
        field(GoField.RECEIVER, parameters());
        field(GoField.NAME, name(GoKind.FIELD_IDENTIFIER));
        return restOfFunction(start, GoKind.METHOD_DECLARATION);
    }

    private int restOfFunction(int start, int kind) {
        signature();
        if (at(GoKind.LEFT_BRACE)) {
            field(GoField.BODY, block());
        }
        return close(start, kind);
    }

    @Override
    int declaration() {
        int keyword = peek();
        int start = take();
        if (at(GoKind.LEFT_PAREN)) {
            int list = take();
            while (!accept(GoKind.RIGHT_PAREN)) {
                spec(keyword);
                // tree-sitter-go wants a terminator after the last constant or variable too.
                Doubt.unless(acceptTerminator()
                        || (at(GoKind.RIGHT_PAREN) && (keyword == GoKind.TYPE || followsLanguage())));
            }
            if (keyword == GoKind.VAR) {
                close(list, GoKind.VAR_SPEC_LIST);
            }
        } else {
            spec(keyword);
        }
        return close(
                start,
                keyword == GoKind.CONST
                        ? GoKind.CONST_DECLARATION
                        : keyword == GoKind.VAR ? GoKind.VAR_DECLARATION : GoKind.TYPE_DECLARATION);
    }

    private int spec(int keyword) {
        return keyword == GoKind.CONST ? constSpec() : keyword == GoKind.VAR ? varSpec() : typeSpec();
    }

    /** tree-sitter-go gives the commas the field of the names. */
    private int constSpec() {
        int start = name(GoKind.IDENTIFIER);
        field(GoField.NAME, start);
        while (at(GoKind.COMMA)) {
            field(GoField.NAME, take());
            field(GoField.NAME, name(GoKind.IDENTIFIER));
        }
        if (startsType(peek())) {
            field(GoField.TYPE, type());
            Doubt.unless(at(GoKind.ASSIGN));
        }
        optionalValues();
        return close(start, GoKind.CONST_SPEC);
    }

    private int varSpec() {
        int start = mark();
        names(GoKind.IDENTIFIER);
        if (!at(GoKind.ASSIGN)) {
            field(GoField.TYPE, type());
        }
        optionalValues();
        return close(start, GoKind.VAR_SPEC);
    }

    private void optionalValues() {
        if (accept(GoKind.ASSIGN)) {
            field(GoField.VALUE, expressionList());
        }
    }

    private int typeSpec() {
        int start = name(GoKind.TYPE_IDENTIFIER);
        field(GoField.NAME, start);
        if (atTypeParameters()) {
            field(GoField.TYPE_PARAMETERS, typeParameters());
        }
        boolean isAlias = accept(GoKind.ASSIGN);
        field(GoField.TYPE, type());
        return close(start, isAlias ? GoKind.TYPE_ALIAS : GoKind.TYPE_SPEC);
    }

    /** Tells {@code [T *[]a]} from the length of an array, {@code [n * m]}. */
    private boolean atTypeParameters() {
        if (!at(GoKind.LEFT_BRACKET) || !isPlainName(peek(1))) {
            return false;
        } else if (peek(2) == GoKind.COMMA) {
            return true;
        }
        int end = afterUnion(position + 2);
        if (end == NO_MATCH || (kindAt(end) != GoKind.COMMA && kindAt(end) != GoKind.RIGHT_BRACKET)) {
            return false;
        }
        // The constraint in "[T [n]*a]" could be an index and a product.
        Doubt.unless(peek(2) != GoKind.LEFT_BRACKET || peek(3) == GoKind.RIGHT_BRACKET);
        if (kindAt(end) == GoKind.COMMA
                || (peek(2) != GoKind.STAR && peek(2) != GoKind.LEFT_PAREN)
                || asExpression < IMPOSSIBLE / 2) {
            return true;
        }
        // Go reads an array here. tree-sitter-go surely does too only if that reading is the heavier.
        Doubt.unless(asType < asExpression);
        return false;
    }
}
