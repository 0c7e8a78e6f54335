package dev.greph.internal.lang.c;

import static dev.greph.code.Symbol.Type.CLASS;
import static dev.greph.code.Symbol.Type.CONSTRUCTOR;
import static dev.greph.code.Symbol.Type.ENUM;
import static dev.greph.code.Symbol.Type.ENUM_MEMBER;
import static dev.greph.code.Symbol.Type.FIELD;
import static dev.greph.code.Symbol.Type.FUNCTION;
import static dev.greph.code.Symbol.Type.INTERFACE;
import static dev.greph.code.Symbol.Type.METHOD;
import static dev.greph.code.Symbol.Type.STRUCT;
import static dev.greph.code.Symbol.Type.VARIABLE;
import static dev.greph.internal.code.outline.KindExtractor.importing;
import static dev.greph.internal.code.outline.KindExtractor.item;
import static dev.greph.internal.code.outline.KindExtractor.member;

import dev.greph.internal.code.outline.KindExtractor;
import dev.greph.internal.code.outline.OptionalNode;
import java.util.List;

/** The outline of C and C++. A function that returns a pointer or a reference is not listed. */
final class COutline {
    private COutline() {}

    static List<KindExtractor> c() {
        return List.of(
                include("c-include"),
                item("c-struct", STRUCT, "struct_specifier"),
                item("c-union", STRUCT, "union_specifier"),
                item("c-enum", ENUM, "enum_specifier"),
                item("c-function", FUNCTION, "function_definition").named(COutline::functionName),
                item("c-global-variable", VARIABLE, "declaration")
                        .when(node -> !functionName(node).exists() && !node.isInside("compound_statement"))
                        .named(node -> node.field("declarator").find("identifier")),
                member("c-struct c-union", FIELD, "field_declaration").named(COutline::fieldName),
                member("c-enum", ENUM_MEMBER, "enumerator"));
    }

    static List<KindExtractor> cpp() {
        String classes = "cpp-class cpp-struct";
        return List.of(
                include("cpp-include"),
                item("cpp-class", CLASS, "class_specifier"),
                item("cpp-struct", STRUCT, "struct_specifier"),
                item("cpp-enum", ENUM, "enum_specifier"),
                item("cpp-concept", INTERFACE, "concept_definition"),
                item("cpp-function", FUNCTION, "function_definition").named(COutline::functionName),
                member(classes, METHOD, "field_declaration")
                        .named(COutline::functionName)
                        .hidden(),
                member(classes, FIELD, "field_declaration")
                        .named(COutline::fieldName)
                        .hidden(),
                member(classes, CONSTRUCTOR, "declaration")
                        .named(COutline::functionName)
                        .hidden(),
                member(classes, CLASS, "class_specifier").hidden(),
                member(classes, STRUCT, "struct_specifier").hidden(),
                member("cpp-enum", ENUM_MEMBER, "enumerator"));
    }

    private static KindExtractor include(String id) {
        return importing(id, "preproc_include").named(node -> node.field("path"));
    }

    private static OptionalNode functionName(OptionalNode node) {
        return node.field("declarator").ofKind("function_declarator").field("declarator");
    }

    private static OptionalNode fieldName(OptionalNode node) {
        return node.field("declarator").find("field_identifier");
    }
}
