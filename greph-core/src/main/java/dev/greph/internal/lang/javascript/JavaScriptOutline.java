package dev.greph.internal.lang.javascript;

import static dev.greph.code.Symbol.Type.CLASS;
import static dev.greph.code.Symbol.Type.CONSTANT;
import static dev.greph.code.Symbol.Type.CONSTRUCTOR;
import static dev.greph.code.Symbol.Type.ENUM;
import static dev.greph.code.Symbol.Type.ENUM_MEMBER;
import static dev.greph.code.Symbol.Type.FIELD;
import static dev.greph.code.Symbol.Type.FUNCTION;
import static dev.greph.code.Symbol.Type.INTERFACE;
import static dev.greph.code.Symbol.Type.METHOD;
import static dev.greph.code.Symbol.Type.MODULE;
import static dev.greph.code.Symbol.Type.STRUCT;
import static dev.greph.code.Symbol.Type.VARIABLE;
import static dev.greph.internal.code.outline.KindExtractor.importing;
import static dev.greph.internal.code.outline.KindExtractor.item;
import static dev.greph.internal.code.outline.KindExtractor.member;

import dev.greph.code.Symbol;
import dev.greph.internal.code.outline.KindExtractor;
import dev.greph.internal.code.outline.OptionalNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The outline of JavaScript and TypeScript. Generators, {@code var} and abstract classes are not listed. */
final class JavaScriptOutline {
    private static final String EXPORT = "export_statement";

    private JavaScriptOutline() {}

    static List<KindExtractor> javaScript() {
        List<KindExtractor> all = common("js");
        all.addAll(globalLets("js"));
        String classes = "js-class js-export-class";
        Predicate<OptionalNode> isTopLevel = node -> node.parent().is("program");
        all.addAll(List.of(
                item("js-function", FUNCTION, "function_declaration")
                        .when(isTopLevel)
                        .hidden(),
                item("js-class", CLASS, "class_declaration").when(isTopLevel).hidden(),
                member(classes, CONSTRUCTOR, "method_definition").when(JavaScriptOutline::isConstructor),
                member(classes, METHOD, "method_definition")
                        .publicIf(node -> !node.name().is("private_property_identifier")),
                member(classes, FIELD, "field_definition")
                        .named(node -> node.field("property"))
                        .publicIf(node -> !node.field("property").is("private_property_identifier"))));
        return all;
    }

    /** The prefix starts each id. */
    static List<KindExtractor> typeScript(String prefix) {
        List<KindExtractor> all = common(prefix);
        all.add(global(prefix + "-top-level-const-typed", CONSTANT, node -> isTypedValue(node) && !isArrow(node)));
        all.addAll(globalLets(prefix));
        String classes = prefix + "-class " + prefix + "-export-class";
        String interfaces = prefix + "-interface " + prefix + "-export-interface";
        Predicate<OptionalNode> isPublic = node -> !node.has("accessibility_modifier")
                || node.child("accessibility_modifier").has("public");
        all.addAll(List.of(
                exportedVariable(prefix + "-export-const-typed", CONSTANT, "const", true),
                exportedVariable(prefix + "-export-let-typed", VARIABLE, "let", true),
                global(prefix + "-top-level-let-typed", VARIABLE, node -> isTypedValue(node) && !isArrow(node)),
                exported(prefix + "-export-interface", INTERFACE, "interface_declaration"),
                exported(prefix + "-export-type", STRUCT, "type_alias_declaration"),
                exported(prefix + "-export-enum", ENUM, "enum_declaration"),
                exported(prefix + "-export-namespace", MODULE, "internal_module"),
                item(prefix + "-export-ambient-module", MODULE, EXPORT)
                        .named(node -> ambientName(node.child("ambient_declaration"))),
                item(prefix + "-ambient-module", MODULE, "ambient_declaration").named(JavaScriptOutline::ambientName),
                item(prefix + "-function", FUNCTION, "function_declaration").hidden(),
                item(prefix + "-class", CLASS, "class_declaration").hidden(),
                item(prefix + "-interface", INTERFACE, "interface_declaration").hidden(),
                item(prefix + "-type", STRUCT, "type_alias_declaration").hidden(),
                item(prefix + "-enum", ENUM, "enum_declaration").hidden(),
                item(prefix + "-namespace", MODULE, "internal_module")
                        .publicIf(node -> node.parent().is(EXPORT)),
                member(classes, CONSTRUCTOR, "method_definition").when(JavaScriptOutline::isConstructor),
                member(classes, METHOD, "method_definition").publicIf(isPublic),
                member(classes, FIELD, "public_field_definition").publicIf(isPublic),
                member(interfaces, FIELD, "property_signature"),
                member(interfaces, METHOD, "method_signature"),
                member(prefix + "-enum " + prefix + "-export-enum", ENUM_MEMBER, "property_identifier")
                        .called(OptionalNode::text)));
        return all;
    }

    private static List<KindExtractor> common(String prefix) {
        return new ArrayList<>(List.of(
                importing(prefix + "-import", "import_statement").named(node -> node.field("source")),
                item(prefix + "-export-from", MODULE, EXPORT).named(node -> node.field("source")),
                item(prefix + "-export-list", MODULE, EXPORT)
                        .when(node -> node.firstChild()
                                .next()
                                .ofKind("export_clause")
                                .next()
                                .is(";"))
                        .called(node -> "exports"),
                exported(prefix + "-export-function", FUNCTION, "function_declaration"),
                exported(prefix + "-export-class", CLASS, "class_declaration"),
                exportedVariable(prefix + "-export-const", CONSTANT, "const", false),
                exportedVariable(prefix + "-export-let", VARIABLE, "let", false),
                global(prefix + "-top-level-arrow-function", FUNCTION, JavaScriptOutline::isArrow),
                global(prefix + "-top-level-const", CONSTANT, node -> isDeclaredWith(node, "const"))));
    }

    private static List<KindExtractor> globalLets(String prefix) {
        return List.of(
                global(
                        prefix + "-top-level-let-uninitialized",
                        VARIABLE,
                        node -> isDeclaredWith(node, "let")
                                && !node.field("value").exists()),
                global(prefix + "-top-level-let", VARIABLE, node -> isDeclaredWith(node, "let")));
    }

    private static boolean isDeclaredWith(OptionalNode declarator, String keyword) {
        return declarator.parent().firstChild().is(keyword) && !isArrow(declarator);
    }

    private static KindExtractor exported(String id, Symbol.Type type, String kind) {
        return item(id, type, EXPORT).named(node -> node.child(kind).name());
    }

    private static KindExtractor global(String id, Symbol.Type type, Predicate<OptionalNode> test) {
        return item(id, type, "variable_declarator")
                .when(node ->
                        node.parent().ofKind("lexical_declaration").parent().is("program") && test.test(node))
                .named(node -> node.name().ofKind("identifier"))
                .hidden();
    }

    private static KindExtractor exportedVariable(String id, Symbol.Type type, String keyword, boolean typed) {
        return item(id, type, EXPORT).named(node -> {
            OptionalNode declarator = soleDeclarator(node, keyword);
            return declarator.onlyIf(declarator.field("type").exists() == typed).name();
        });
    }

    /** ast-grep lists only a declaration of one name that has a value and ends in a semicolon. */
    private static OptionalNode soleDeclarator(OptionalNode export, String keyword) {
        OptionalNode declarator = export.firstChild()
                .next()
                .ofKind("lexical_declaration")
                .firstChild()
                .ofKind(keyword)
                .next();
        OptionalNode end = declarator.next();
        while (end.is("comment")) {
            end = end.next();
        }
        return declarator.onlyIf(end.is(";") && declarator.field("value").exists());
    }

    private static OptionalNode ambientName(OptionalNode declaration) {
        return declaration
                .child("internal_module")
                .name()
                .or(declaration.child("module").name().child("string_fragment"));
    }

    /** ast-grep takes {@code let} and {@code const} for the same if there is both a type and a value. */
    private static boolean isTypedValue(OptionalNode declarator) {
        return declarator.field("type").exists() && declarator.field("value").exists();
    }

    private static boolean isArrow(OptionalNode declarator) {
        return declarator.field("value").is("arrow_function");
    }

    /** Whether a method is a constructor. With an access modifier or a return type, it counts as an ordinary method. */
    private static boolean isConstructor(OptionalNode method) {
        return method.name().text().equals("constructor")
                && !method.has("accessibility_modifier")
                && !method.field("return_type").exists();
    }
}
