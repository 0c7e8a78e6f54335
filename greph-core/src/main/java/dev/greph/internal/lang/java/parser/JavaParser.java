package dev.greph.internal.lang.java.parser;

import dev.greph.internal.code.parser.Doubt;
import dev.greph.internal.code.parser.Tokens;

/** Compilation units, with their packages, imports and modules (JLS 7). It keeps its buffers from one to the next. */
public final class JavaParser extends JavaDeclarations {
    @Override
    protected void split(byte[] text, int from, int to, Tokens tokens, Tokens comments) {
        JavaLexer.split(text, from, to, tokens, comments);
    }

    @Override
    protected int root() {
        labelArrow = NO_MATCH;
        openSwitches = 0;
        while (!at(JavaKind.END)) {
            topLevel();
        }
        return JavaKind.PROGRAM;
    }

    /** Statements and methods may stand at the top too, as they do in patterns and in compact source files. */
    private int topLevel() {
        int keyword = afterAnnotations(position);
        if (kindAt(keyword) == JavaKind.PACKAGE) {
            return packageDeclaration();
        } else if (at(JavaKind.IMPORT)) {
            return importDeclaration();
        } else if (isModule(keyword) || (kindAt(keyword) == JavaKind.OPEN && isModule(keyword + 1))) {
            return moduleDeclaration();
        }
        // tree-sitter-java reads "a.new B();" here as a method B whose result type is "a.new".
        Doubt.unless(!isName(peek()) || kindAt(afterDottedWords(position) - 1) != JavaKind.NEW);
        boolean isStatement = at(JavaKind.YIELD) || (at(JavaKind.SYNCHRONIZED) && peek(1) == JavaKind.LEFT_PAREN);
        return !isStatement && (atVariable() || at(JavaKind.LESS)) ? topLevelDeclaration() : statement();
    }

    private int topLevelDeclaration() {
        int start = mark();
        optionalModifiers();
        if (atTypeDeclaration()) {
            return typeDeclaration(start);
        } else if (at(JavaKind.LESS)) {
            optionalTypeParameters();
            return genericMethod(start);
        }
        field(JavaField.TYPE, unannotatedType());
        return peek(1) == JavaKind.LEFT_PAREN
                ? restOfMethod(start)
                : declarators(start, JavaKind.LOCAL_VARIABLE_DECLARATION);
    }

    private int packageDeclaration() {
        int start = mark();
        annotations();
        expect(JavaKind.PACKAGE);
        qualifiedName();
        expect(JavaKind.SEMICOLON);
        return close(start, JavaKind.PACKAGE_DECLARATION);
    }

    private int importDeclaration() {
        int start = take();
        accept(JavaKind.STATIC);
        qualifiedName();
        if (accept(JavaKind.DOT)) {
            close(expect(JavaKind.STAR), JavaKind.ASTERISK);
        }
        expect(JavaKind.SEMICOLON);
        return close(start, JavaKind.IMPORT_DECLARATION);
    }

    private boolean isModule(int token) {
        return kindAt(token) == JavaKind.MODULE && isName(kindAt(token + 1));
    }

    private int moduleDeclaration() {
        int start = mark();
        annotations();
        accept(JavaKind.OPEN);
        expect(JavaKind.MODULE);
        field(JavaField.NAME, qualifiedName());
        int body = expect(JavaKind.LEFT_BRACE);
        while (!accept(JavaKind.RIGHT_BRACE)) {
            moduleDirective();
        }
        field(JavaField.BODY, close(body, JavaKind.MODULE_BODY));
        return close(start, JavaKind.MODULE_DECLARATION);
    }

    private int moduleDirective() {
        int keyword = peek();
        int start = take();
        int kind = switch (keyword) {
            case JavaKind.REQUIRES -> requiredModule();
            case JavaKind.EXPORTS -> packageAndModules(JavaKind.EXPORTS_MODULE_DIRECTIVE);
            case JavaKind.OPENS -> packageAndModules(JavaKind.OPENS_MODULE_DIRECTIVE);
            case JavaKind.USES -> usedService();
            case JavaKind.PROVIDES -> providedService();
            default -> throw new Doubt();
        };
        expect(JavaKind.SEMICOLON);
        return close(start, kind);
    }

    // Each of these reads what follows a directive's keyword, and returns the directive's kind.

    private int requiredModule() {
        while (at(JavaKind.TRANSITIVE) || at(JavaKind.STATIC)) {
            field(JavaField.MODIFIERS, wrapToken(JavaKind.REQUIRES_MODIFIER));
        }
        field(JavaField.MODULE, qualifiedName());
        return JavaKind.REQUIRES_MODULE_DIRECTIVE;
    }

    private int packageAndModules(int kind) {
        field(JavaField.PACKAGE, qualifiedName());
        if (accept(JavaKind.TO)) {
            do {
                field(JavaField.MODULES, qualifiedName());
            } while (accept(JavaKind.COMMA));
        }
        return kind;
    }

    private int usedService() {
        field(JavaField.TYPE, qualifiedName());
        return JavaKind.USES_MODULE_DIRECTIVE;
    }

    private int providedService() {
        field(JavaField.PROVIDED, qualifiedName());
        expect(JavaKind.WITH);
        // tree-sitter-java gives the first provider no field.
        qualifiedName();
        while (accept(JavaKind.COMMA)) {
            field(JavaField.PROVIDER, qualifiedName());
        }
        return JavaKind.PROVIDES_MODULE_DIRECTIVE;
    }
}
