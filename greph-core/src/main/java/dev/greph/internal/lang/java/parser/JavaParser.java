package dev.greph.internal.lang.java.parser;

import dev.greph.internal.code.parser.Doubt;
import dev.greph.internal.code.parser.Tokens;

/** Compilation units, with their packages, imports and modules (JLS 7). It keeps its buffers from one to the next. */
public final class JavaParser extends Declarations {
    @Override
    protected void split(byte[] text, int from, int to, Tokens tokens, Tokens comments) {
        Lexer.split(text, from, to, tokens, comments);
    }

    @Override
    protected int root() {
        labelArrow = NO_MATCH;
        while (!at(Kind.END)) {
            topLevel();
        }
        return Kind.PROGRAM;
    }

    /** Statements and methods may stand at the top too, as they do in patterns and in compact source files. */
    private int topLevel() {
        int keyword = afterAnnotations(position);
        if (kindAt(keyword) == Kind.PACKAGE) {
            return packageDeclaration();
        } else if (at(Kind.IMPORT)) {
            return importDeclaration();
        } else if (isModule(keyword) || (kindAt(keyword) == Kind.OPEN && isModule(keyword + 1))) {
            return moduleDeclaration();
        }
        // tree-sitter-java reads "a.new B();" here as a method B whose result type is "a.new".
        Doubt.unless(!isName(peek()) || kindAt(afterDottedWords(position) - 1) != Kind.NEW);
        boolean isStatement = at(Kind.YIELD) || (at(Kind.SYNCHRONIZED) && peek(1) == Kind.LEFT_PAREN);
        return !isStatement && (atVariable() || at(Kind.LESS)) ? topLevelDeclaration() : statement();
    }

    private int topLevelDeclaration() {
        int start = mark();
        optionalModifiers();
        if (atTypeDeclaration()) {
            return typeDeclaration(start);
        } else if (at(Kind.LESS)) {
            optionalTypeParameters();
            return genericMethod(start);
        }
        field(Field.TYPE, unannotatedType());
        return peek(1) == Kind.LEFT_PAREN ? restOfMethod(start) : declarators(start, Kind.LOCAL_VARIABLE_DECLARATION);
    }

    private int packageDeclaration() {
        int start = mark();
        annotations();
        expect(Kind.PACKAGE);
        qualifiedName();
        expect(Kind.SEMICOLON);
        return close(start, Kind.PACKAGE_DECLARATION);
    }

    private int importDeclaration() {
        int start = take();
        accept(Kind.STATIC);
        qualifiedName();
        if (accept(Kind.DOT)) {
            close(expect(Kind.STAR), Kind.ASTERISK);
        }
        expect(Kind.SEMICOLON);
        return close(start, Kind.IMPORT_DECLARATION);
    }

    private boolean isModule(int token) {
        return kindAt(token) == Kind.MODULE && isName(kindAt(token + 1));
    }

    private int moduleDeclaration() {
        int start = mark();
        annotations();
        accept(Kind.OPEN);
        expect(Kind.MODULE);
        field(Field.NAME, qualifiedName());
        int body = expect(Kind.LEFT_BRACE);
        while (!accept(Kind.RIGHT_BRACE)) {
            moduleDirective();
        }
        field(Field.BODY, close(body, Kind.MODULE_BODY));
        return close(start, Kind.MODULE_DECLARATION);
    }

    private int moduleDirective() {
        int keyword = peek();
        int start = take();
        int kind = switch (keyword) {
            case Kind.REQUIRES -> requiredModule();
            case Kind.EXPORTS -> packageAndModules(Kind.EXPORTS_MODULE_DIRECTIVE);
            case Kind.OPENS -> packageAndModules(Kind.OPENS_MODULE_DIRECTIVE);
            case Kind.USES -> usedService();
            case Kind.PROVIDES -> providedService();
            default -> throw new Doubt();
        };
        expect(Kind.SEMICOLON);
        return close(start, kind);
    }

    // Each of these reads what follows a directive's keyword, and returns the directive's kind.

    private int requiredModule() {
        while (at(Kind.TRANSITIVE) || at(Kind.STATIC)) {
            field(Field.MODIFIERS, wrapToken(Kind.REQUIRES_MODIFIER));
        }
        field(Field.MODULE, qualifiedName());
        return Kind.REQUIRES_MODULE_DIRECTIVE;
    }

    private int packageAndModules(int kind) {
        field(Field.PACKAGE, qualifiedName());
        if (accept(Kind.TO)) {
            do {
                field(Field.MODULES, qualifiedName());
            } while (accept(Kind.COMMA));
        }
        return kind;
    }

    private int usedService() {
        field(Field.TYPE, qualifiedName());
        return Kind.USES_MODULE_DIRECTIVE;
    }

    private int providedService() {
        field(Field.PROVIDED, qualifiedName());
        expect(Kind.WITH);
        // tree-sitter-java gives the first provider no field.
        qualifiedName();
        while (accept(Kind.COMMA)) {
            field(Field.PROVIDER, qualifiedName());
        }
        return Kind.PROVIDES_MODULE_DIRECTIVE;
    }
}
