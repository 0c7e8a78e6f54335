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
        nonOperandEnd = NONE;
        lastLess = NONE;
        openArrows = 0;
        mayBeInTypeArguments = false;
        resemblesExpression = false;
        unclosedTypeArguments.clear();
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
                requireAgreement(!isType);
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
        optionalAttributes(true);
        semicolon(false);
        return close(start, JsKind.IMPORT_STATEMENT);
    }

    /** Reads {@code with {type: "json"}}. The grammars lack that after an export, and JavaScript's lacks {@code assert}. */
    private void optionalAttributes(boolean imports) {
        if (!onNewLine && (at(JsKind.WITH) || at(JsKind.ASSERT))) {
            requireAgreement(imports && (typed || at(JsKind.WITH)));
            int start = takeAs(typed ? token : JsKind.WITH);
            Doubt.unless(at(JsKind.LEFT_BRACE));
            object();
            close(start, JsKind.IMPORT_ATTRIBUTE);
        }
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
        requireAgreement(!typed || !(at(JsKind.TYPEOF) || (at(JsKind.TYPE) && !imports)));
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
        requireAgreement(typed || at(JsKind.DEFAULT) || JsTokens.isName(token));
        return !typed && at(JsKind.DEFAULT) ? take() : word(JsKind.IDENTIFIER);
    }

    @Override
    int exportStatement(int start) {
        boolean isDecorated = start != mark();
        take();
        // The grammars also know "export" as a name, which can end a line.
        requireAgreement(!onNewLine);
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
        } else if (at(JsKind.CLASS_KEYWORD)) {
            endAnonymousDeclaration(primary(false));
        } else if (at(JsKind.FUNCTION) || (at(JsKind.ASYNC) && peekOnLine() == JsKind.FUNCTION)) {
            anonymousFunction();
        } else {
            field(JsField.VALUE, expression());
            semicolon(true);
        }
    }

    private void anonymousFunction() {
        int start = mark();
        boolean isGenerator = functionHead();
        if (typed && !at(JsKind.LEFT_BRACE)) {
            // The grammar lacks the signature without a name, as in "export default function (): T;".
            requireAgreement(false);
            semicolon(false);
            field(JsField.DECLARATION, close(start, JsKind.FUNCTION_SIGNATURE));
        } else {
            endAnonymousDeclaration(functionBody(start, isGenerator));
        }
    }

    /** The grammars take a class or a function without a name for an expression, which may go on. In the language it ends. */
    private void endAnonymousDeclaration(int node) {
        field(JsField.VALUE, node);
        requireAgreement(at(JsKind.SEMICOLON)
                || at(JsKind.END)
                || (onNewLine && JsTokens.isWord(token) && !JsTokens.isOperatorWord(token)));
        if (!insertSemicolon(true) && !accept(JsKind.SEMICOLON)) {
            requireAgreement(false);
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
        if (needsSource || (at(JsKind.FROM) && (!onNewLine || (JsTokens.isQuote(peek()) && followsLanguage())))) {
            expect(JsKind.FROM);
            field(JsField.SOURCE, string());
            optionalAttributes(false);
        }
        return false;
    }
}
