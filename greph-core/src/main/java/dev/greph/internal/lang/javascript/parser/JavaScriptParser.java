package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;

/** Scripts and modules, with their imports and exports. */
public final class JavaScriptParser extends JsStatements {
    /** Makes a parser for {@link Language#JAVASCRIPT}, {@link Language#TYPESCRIPT} or {@link Language#TSX}. */
    public JavaScriptParser(Language language) {
        super(language);
    }

    @Override
    protected int source(byte[] source, int from, int to) {
        begin(source, from, to);
        typeAttemptEnd = NONE;
        annotatedArrowEnd = NONE;
        lastLess = NONE;
        openArrows = 0;
        mayBeInTypeArguments = false;
        resemblesExpression = false;
        rivalReadings = 0;
        while (!at(JsKind.END)) {
            statement();
        }
        Doubt.unless(shorthandDefault == NONE);
        mark();
        return JsKind.PROGRAM;
    }

    @Override
    int importStatement() {
        int start = take();
        boolean isType =
                typed && at(JsKind.TYPE) && peek() != JsKind.FROM && peek() != JsKind.COMMA && peek() != JsKind.ASSIGN;
        if (isType) {
            take();
        }
        if (typed && JsTokens.isName(token) && peek() == JsKind.ASSIGN) {
            if (peek(2) != JsKind.REQUIRE) {
                Doubt.unless(!isType);
                return importAlias(start);
            }
            requireClause();
        } else {
            if (!JsTokens.isQuote(token) || isType) {
                importClause();
                expect(JsKind.FROM);
            }
            field(JsField.SOURCE, string());
        }
        if (!onNewLine && (at(JsKind.WITH) || (typed && at(JsKind.ASSERT)))) {
            int attribute = take();
            Doubt.unless(at(JsKind.LEFT_BRACE));
            object();
            close(attribute, JsKind.IMPORT_ATTRIBUTE);
        }
        semicolon(false);
        return close(start, JsKind.IMPORT_STATEMENT);
    }

    /** Reads {@code a = b.c;}, whose {@code import} is at the mark. */
    private int importAlias(int start) {
        Doubt.unless(!at(JsKind.TYPE));
        name(JsKind.IDENTIFIER);
        expect(JsKind.ASSIGN);
        dottedName(JsKind.NESTED_IDENTIFIER);
        semicolon(false);
        return close(start, JsKind.IMPORT_ALIAS);
    }

    private int requireClause() {
        Doubt.unless(!at(JsKind.TYPE));
        int start = takeAs(JsKind.IDENTIFIER);
        take();
        take();
        expect(JsKind.LEFT_PAREN);
        field(JsField.SOURCE, string());
        expect(JsKind.RIGHT_PAREN);
        return close(start, JsKind.IMPORT_REQUIRE_CLAUSE);
    }

    private int importClause() {
        int start = mark();
        if (JsTokens.isName(token)) {
            takeAs(JsKind.IDENTIFIER);
            if (!accept(JsKind.COMMA)) {
                return close(start, JsKind.IMPORT_CLAUSE);
            }
        }
        if (at(JsKind.STAR)) {
            int star = take();
            expect(JsKind.AS);
            name(JsKind.IDENTIFIER);
            close(star, JsKind.NAMESPACE_IMPORT);
        } else {
            specifiers(JsKind.NAMED_IMPORTS, JsKind.IMPORT_SPECIFIER);
        }
        return close(start, JsKind.IMPORT_CLAUSE);
    }

    private int specifiers(int listKind, int kind) {
        int start = expect(JsKind.LEFT_BRACE);
        while (!accept(JsKind.RIGHT_BRACE)) {
            specifier(kind);
            commaUnlessAt(JsKind.RIGHT_BRACE);
        }
        return close(start, listKind);
    }

    private int specifier(int kind) {
        int start = mark();
        boolean imports = kind == JsKind.IMPORT_SPECIFIER;
        if (typed && at(JsKind.TYPE) && JsTokens.isWord(peek()) && peek() != JsKind.AS) {
            take();
        }
        Doubt.unless(!typed || !(at(JsKind.TYPEOF) || (at(JsKind.TYPE) && !imports)));
        boolean needsAlias = imports && !JsTokens.isName(token);
        field(JsField.NAME, exportName());
        if (needsAlias || at(JsKind.AS)) {
            expect(JsKind.AS);
            field(JsField.ALIAS, imports ? name(JsKind.IDENTIFIER) : exportName());
        }
        return close(start, kind);
    }

    /** The grammar of JavaScript allows no reserved word here but {@code default}, which stays a keyword. */
    private int exportName() {
        if (JsTokens.isQuote(token)) {
            return string();
        }
        return typed ? word(JsKind.IDENTIFIER) : at(JsKind.DEFAULT) ? take() : name(JsKind.IDENTIFIER);
    }

    @Override
    int exportStatement(int start) {
        boolean isDecorated = start != mark();
        take();
        // The grammars also know "export" as a name, which can end a line.
        Doubt.unless(!onNewLine);
        if (accept(JsKind.DEFAULT)) {
            defaultExport();
        } else if (atDeclaration()) {
            field(JsField.DECLARATION, declaration(false));
        } else if (typed && at(JsKind.IMPORT_KEYWORD)) {
            field(JsField.DECLARATION, importAlias(take()));
        } else {
            Doubt.unless(!isDecorated);
            semicolon(otherExport());
        }
        return close(start, JsKind.EXPORT_STATEMENT);
    }

    private void defaultExport() {
        if (atDeclaration()) {
            Doubt.unless(!at(JsKind.NAMESPACE));
            field(JsField.DECLARATION, declaration(true));
        } else {
            field(JsField.VALUE, expression());
            semicolon(true);
        }
    }

    /** Reads an export that declares nothing, up to its semicolon, and returns whether it ends in an expression. */
    private boolean otherExport() {
        if (typed && accept(JsKind.ASSIGN)) {
            expression();
            return true;
        } else if (typed && accept(JsKind.AS)) {
            expect(JsKind.NAMESPACE);
            Doubt.unless(!onNewLine && at(JsKind.IDENTIFIER));
            take();
            return false;
        }
        if (typed && at(JsKind.TYPE) && peek() == JsKind.STAR) {
            requireAgreement(false);
            take();
        }
        boolean needsSource = at(JsKind.STAR);
        if (needsSource) {
            int star = take();
            if (accept(JsKind.AS)) {
                exportName();
                close(star, JsKind.NAMESPACE_EXPORT);
            }
        } else {
            if (typed) {
                accept(JsKind.TYPE);
            }
            specifiers(JsKind.EXPORT_CLAUSE, JsKind.EXPORT_SPECIFIER);
        }
        if (needsSource || (at(JsKind.FROM) && !onNewLine)) {
            expect(JsKind.FROM);
            field(JsField.SOURCE, string());
        }
        return false;
    }
}
