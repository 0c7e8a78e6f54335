package dev.greph.internal.lang.kotlin;

import static dev.greph.code.Symbol.Type.CLASS;
import static dev.greph.code.Symbol.Type.CONSTRUCTOR;
import static dev.greph.code.Symbol.Type.ENUM;
import static dev.greph.code.Symbol.Type.FUNCTION;
import static dev.greph.code.Symbol.Type.INTERFACE;
import static dev.greph.code.Symbol.Type.METHOD;
import static dev.greph.code.Symbol.Type.OBJECT;
import static dev.greph.code.Symbol.Type.PROPERTY;
import static dev.greph.internal.code.outline.KindExtractor.importing;
import static dev.greph.internal.code.outline.KindExtractor.item;
import static dev.greph.internal.code.outline.KindExtractor.member;

import dev.greph.code.Symbol;
import dev.greph.internal.code.outline.KindExtractor;
import dev.greph.internal.code.outline.OptionalNode;
import java.util.List;
import java.util.regex.Pattern;

/** The outline of Kotlin. */
final class KotlinOutline {
    private static final Pattern NOT_PUBLIC = Pattern.compile("private|protected|internal");
    private static final String OWNERS = "kotlin-class kotlin-interface kotlin-object";

    private KotlinOutline() {}

    static List<KindExtractor> all() {
        return List.of(
                importing("kotlin-import-alias", "import_header")
                        .named(KotlinOutline::alias)
                        .signed(node -> "import " + node.child("identifier").text() + " as "
                                + alias(node).text()),
                importing("kotlin-import", "import_header")
                        .named(node -> node.child("identifier"))
                        .signed(node -> "import " + node.child("identifier").text()),
                function(item("kotlin-function", FUNCTION, "function_declaration")),
                type(item("kotlin-interface", INTERFACE, "class_declaration")).when(node -> node.has("interface")),
                type(item("kotlin-enum", ENUM, "class_declaration")).when(KotlinOutline::isEnum),
                type(item("kotlin-class", CLASS, "class_declaration")).when(KotlinOutline::isClass),
                type(item("kotlin-object", OBJECT, "object_declaration")),
                visible(direct(PROPERTY, "property_declaration"))
                        .named(node -> node.child("variable_declaration").child("simple_identifier")),
                visible(direct(CONSTRUCTOR, "secondary_constructor")).called(node -> "constructor"),
                visible(direct(OBJECT, "companion_object"))
                        .called(node -> "companion object")
                        .signed(node -> "companion object"),
                function(direct(METHOD, "function_declaration")),
                type(direct(OBJECT, "object_declaration")),
                type(direct(INTERFACE, "class_declaration")).when(node -> node.has("interface")),
                type(direct(ENUM, "class_declaration")).when(KotlinOutline::isEnum),
                type(direct(CLASS, "class_declaration")).when(KotlinOutline::isClass));
    }

    /** What is local to an initialiser is no member. */
    private static KindExtractor direct(Symbol.Type type, String kind) {
        return member(OWNERS, type, kind).when(node -> node.parent().is("class_body"));
    }

    private static KindExtractor visible(KindExtractor extractor) {
        return extractor.publicIf(
                node -> !NOT_PUBLIC.matcher(node.child("modifiers").text()).find());
    }

    private static KindExtractor function(KindExtractor extractor) {
        return visible(extractor).named(node -> node.child("simple_identifier"));
    }

    private static KindExtractor type(KindExtractor extractor) {
        return visible(extractor).named(node -> node.child("type_identifier"));
    }

    private static OptionalNode alias(OptionalNode header) {
        return header.child("import_alias").child("type_identifier");
    }

    /** ast-grep lists no enum that has a modifier or an annotation. */
    private static boolean isEnum(OptionalNode declaration) {
        return declaration.firstChild().is("enum");
    }

    private static boolean isClass(OptionalNode declaration) {
        return !declaration.has("interface") && !declaration.has("enum");
    }
}
