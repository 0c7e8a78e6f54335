package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.Doubt;

/** Scripts and modules, with their imports and exports. */
public final class JavaScriptParser extends Statements {
    /** Makes a parser for {@link Language#JAVASCRIPT}, {@link Language#TYPESCRIPT} or {@link Language#TSX}. */
    public JavaScriptParser(Language language) {
        super(language);
    }

    @Override
    protected int source(byte[] source, int from, int to) {
        begin(source, from, to);
        typeAttemptEnd = NONE;
        annotatedArrowEnd = NONE;
        openArrows = 0;
        mayBeInTypeArguments = false;
        resemblesExpression = false;
        rivalReadings = 0;
        while (!at(Kind.END)) {
            statement();
        }
        Doubt.unless(shorthandDefault == NONE);
        mark();
        return Kind.PROGRAM;
    }

    @Override
    int importStatement() {
        int start = take();
        boolean isType = typed && at(Kind.TYPE) && peek() != Kind.FROM && peek() != Kind.COMMA && peek() != Kind.ASSIGN;
        if (isType) {
            take();
        }
        if (typed && Kind.isName(token) && peek() == Kind.ASSIGN) {
            if (peek(2) != Kind.REQUIRE) {
                Doubt.unless(!isType);
                return importAlias(start);
            }
            requireClause();
        } else {
            if (!Kind.isQuote(token) || isType) {
                importClause();
                expect(Kind.FROM);
            }
            field(Field.SOURCE, string());
        }
        if (!onNewLine && (at(Kind.WITH) || (typed && at(Kind.ASSERT)))) {
            int attribute = take();
            Doubt.unless(at(Kind.LEFT_BRACE));
            object();
            close(attribute, Kind.IMPORT_ATTRIBUTE);
        }
        semicolon(false);
        return close(start, Kind.IMPORT_STATEMENT);
    }

    /** Reads {@code a = b.c;}, whose {@code import} is at the mark. */
    private int importAlias(int start) {
        Doubt.unless(!at(Kind.TYPE));
        name(Kind.IDENTIFIER);
        expect(Kind.ASSIGN);
        dottedName(Kind.NESTED_IDENTIFIER);
        semicolon(false);
        return close(start, Kind.IMPORT_ALIAS);
    }

    private int requireClause() {
        Doubt.unless(!at(Kind.TYPE));
        int start = takeAs(Kind.IDENTIFIER);
        take();
        take();
        expect(Kind.LEFT_PAREN);
        field(Field.SOURCE, string());
        expect(Kind.RIGHT_PAREN);
        return close(start, Kind.IMPORT_REQUIRE_CLAUSE);
    }

    private int importClause() {
        int start = mark();
        if (Kind.isName(token)) {
            takeAs(Kind.IDENTIFIER);
            if (!accept(Kind.COMMA)) {
                return close(start, Kind.IMPORT_CLAUSE);
            }
        }
        if (at(Kind.STAR)) {
            int star = take();
            expect(Kind.AS);
            name(Kind.IDENTIFIER);
            close(star, Kind.NAMESPACE_IMPORT);
        } else {
            specifiers(Kind.NAMED_IMPORTS, Kind.IMPORT_SPECIFIER);
        }
        return close(start, Kind.IMPORT_CLAUSE);
    }

    private int specifiers(int listKind, int kind) {
        int start = expect(Kind.LEFT_BRACE);
        while (!accept(Kind.RIGHT_BRACE)) {
            specifier(kind);
            commaUnlessAt(Kind.RIGHT_BRACE);
        }
        return close(start, listKind);
    }

    private int specifier(int kind) {
        int start = mark();
        boolean imports = kind == Kind.IMPORT_SPECIFIER;
        if (typed && at(Kind.TYPE) && Kind.isWord(peek()) && peek() != Kind.AS) {
            take();
        }
        Doubt.unless(!typed || !(at(Kind.TYPEOF) || (at(Kind.TYPE) && !imports)));
        boolean needsAlias = imports && !Kind.isName(token);
        field(Field.NAME, exportName());
        if (needsAlias || at(Kind.AS)) {
            expect(Kind.AS);
            field(Field.ALIAS, imports ? name(Kind.IDENTIFIER) : exportName());
        }
        return close(start, kind);
    }

    /** The grammar of JavaScript allows no reserved word here but {@code default}, which stays a keyword. */
    private int exportName() {
        if (Kind.isQuote(token)) {
            return string();
        }
        return typed ? word(Kind.IDENTIFIER) : at(Kind.DEFAULT) ? take() : name(Kind.IDENTIFIER);
    }

    @Override
    int exportStatement(int start) {
        boolean isDecorated = start != mark();
        take();
        // The grammars also know "export" as a name, which can end a line.
        Doubt.unless(!onNewLine);
        if (accept(Kind.DEFAULT)) {
            defaultExport();
        } else if (atDeclaration()) {
            field(Field.DECLARATION, declaration(false));
        } else if (typed && at(Kind.IMPORT_KEYWORD)) {
            field(Field.DECLARATION, importAlias(take()));
        } else {
            Doubt.unless(!isDecorated);
            semicolon(otherExport());
        }
        return close(start, Kind.EXPORT_STATEMENT);
    }

    private void defaultExport() {
        if (atDeclaration()) {
            Doubt.unless(!at(Kind.NAMESPACE));
            field(Field.DECLARATION, declaration(true));
        } else {
            field(Field.VALUE, expression());
            semicolon(true);
        }
    }

    /** Reads an export that declares nothing, up to its semicolon, and returns whether it ends in an expression. */
    private boolean otherExport() {
        if (typed && accept(Kind.ASSIGN)) {
            expression();
            return true;
        } else if (typed && accept(Kind.AS)) {
            expect(Kind.NAMESPACE);
            Doubt.unless(!onNewLine && at(Kind.IDENTIFIER));
            take();
            return false;
        }
        boolean needsSource = at(Kind.STAR);
        if (needsSource) {
            int star = take();
            if (accept(Kind.AS)) {
                exportName();
                close(star, Kind.NAMESPACE_EXPORT);
            }
        } else {
            if (typed) {
                accept(Kind.TYPE);
            }
            specifiers(Kind.EXPORT_CLAUSE, Kind.EXPORT_SPECIFIER);
        }
        if (needsSource || (at(Kind.FROM) && !onNewLine)) {
            expect(Kind.FROM);
            field(Field.SOURCE, string());
        }
        return false;
    }
}
