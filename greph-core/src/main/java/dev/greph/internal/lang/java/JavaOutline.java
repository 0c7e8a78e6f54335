package dev.greph.internal.lang.java;

import static dev.greph.code.Symbol.Type.CLASS;
import static dev.greph.code.Symbol.Type.CONSTRUCTOR;
import static dev.greph.code.Symbol.Type.ENUM;
import static dev.greph.code.Symbol.Type.ENUM_MEMBER;
import static dev.greph.code.Symbol.Type.FIELD;
import static dev.greph.code.Symbol.Type.INTERFACE;
import static dev.greph.code.Symbol.Type.METHOD;
import static dev.greph.code.Symbol.Type.MODULE;
import static dev.greph.code.Symbol.Type.STRUCT;
import static dev.greph.internal.code.outline.KindExtractor.importing;
import static dev.greph.internal.code.outline.KindExtractor.item;
import static dev.greph.internal.code.outline.KindExtractor.member;

import dev.greph.internal.code.outline.KindExtractor;
import dev.greph.internal.code.outline.OptionalNode;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The outline of Java. The members of a nested type count as those of the outermost one. */
final class JavaOutline {
    private static final Pattern IMPORT_SYNTAX = Pattern.compile("^import\\s+(static\\s+)?|;$");

    private JavaOutline() {}

    static List<KindExtractor> all() {
        String classes = "java-class java-enum java-record";
        String types = classes + " java-interface";
        Predicate<OptionalNode> isPublic = node -> node.child("modifiers").has("public");
        return List.of(
                importing("java-static-import", "import_declaration")
                        .when(node -> node.has("static"))
                        .called(JavaOutline::imported)
                        .signed(node -> "import static " + imported(node)),
                importing("java-import", "import_declaration")
                        .called(JavaOutline::imported)
                        .signed(node -> "import " + imported(node)),
                item("java-module", MODULE, "module_declaration"),
                item("java-class", CLASS, "class_declaration").publicIf(isPublic),
                item("java-interface", INTERFACE, "interface_declaration").publicIf(isPublic),
                item("java-enum", ENUM, "enum_declaration").publicIf(isPublic),
                item("java-record", STRUCT, "record_declaration").publicIf(isPublic),
                item("java-annotation-type", INTERFACE, "annotation_type_declaration")
                        .publicIf(isPublic),
                member(types, FIELD, "field_declaration")
                        .named(node -> node.field("declarator").name())
                        .publicIf(isPublic),
                member(types, METHOD, "method_declaration").publicIf(isPublic),
                member(classes, CONSTRUCTOR, "constructor_declaration").publicIf(isPublic),
                member(classes, CONSTRUCTOR, "compact_constructor_declaration").publicIf(isPublic),
                member("java-enum", ENUM_MEMBER, "enum_constant"),
                member("java-annotation-type", METHOD, "annotation_type_element_declaration"));
    }

    private static String imported(OptionalNode declaration) {
        return IMPORT_SYNTAX.matcher(declaration.text()).replaceAll("");
    }
}
