package dev.greph.internal.code.outline;

import static dev.greph.code.Symbol.Type.CLASS;
import static dev.greph.code.Symbol.Type.CONSTRUCTOR;
import static dev.greph.code.Symbol.Type.ENUM;
import static dev.greph.code.Symbol.Type.FUNCTION;
import static dev.greph.code.Symbol.Type.INTERFACE;
import static dev.greph.code.Symbol.Type.METHOD;
import static dev.greph.code.Symbol.Type.OBJECT;
import static dev.greph.code.Symbol.Type.STRUCT;
import static dev.greph.internal.code.outline.BuiltIn.importing;
import static dev.greph.internal.code.outline.BuiltIn.item;
import static dev.greph.internal.code.outline.BuiltIn.member;

import dev.greph.code.Symbol;
import java.util.List;
import java.util.regex.Pattern;

/** The outline of Swift. */
final class SwiftExtractors {
    private static final Pattern PUBLIC = Pattern.compile("public|open");

    private SwiftExtractors() {}

    static List<BuiltIn> all() {
        String types = "swift-class swift-struct swift-enum swift-actor";
        return List.of(
                importing("swift-preconcurrency-import", "import_declaration")
                        .when(node -> node.child("modifiers").text().equals("@preconcurrency"))
                        .named(node -> node.firstChild().next().next().ofKind("identifier")),
                importing("swift-import", "import_declaration")
                        .named(node -> node.firstChild().ofKind("import").next().ofKind("identifier")),
                function(item("swift-function", FUNCTION, "function_declaration")),
                type("class", CLASS),
                type("struct", STRUCT),
                type("enum", ENUM),
                type("actor", OBJECT),
                visible(item("swift-protocol", INTERFACE, "protocol_declaration")),
                function(member(types, METHOD, "function_declaration")),
                visible(member(types, CONSTRUCTOR, "init_declaration")).called(node -> "init"),
                member("swift-protocol", METHOD, "protocol_function_declaration")
                        .named(SwiftExtractors::functionName));
    }

    private static BuiltIn visible(BuiltIn extractor) {
        return extractor.publicIf(
                node -> PUBLIC.matcher(node.child("modifiers").text()).find());
    }

    private static BuiltIn function(BuiltIn extractor) {
        return visible(extractor).named(SwiftExtractors::functionName);
    }

    /** An operator has none. */
    private static Place functionName(Place function) {
        return function.name().ofKind("simple_identifier");
    }

    private static BuiltIn type(String keyword, Symbol.Type type) {
        return visible(item("swift-" + keyword, type, "class_declaration"))
                .when(node -> node.field("declaration_kind").is(keyword));
    }
}
