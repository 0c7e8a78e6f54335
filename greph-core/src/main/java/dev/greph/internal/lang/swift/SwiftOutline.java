package dev.greph.internal.lang.swift;

import static dev.greph.code.Symbol.Type.CLASS;
import static dev.greph.code.Symbol.Type.CONSTRUCTOR;
import static dev.greph.code.Symbol.Type.ENUM;
import static dev.greph.code.Symbol.Type.FUNCTION;
import static dev.greph.code.Symbol.Type.INTERFACE;
import static dev.greph.code.Symbol.Type.METHOD;
import static dev.greph.code.Symbol.Type.OBJECT;
import static dev.greph.code.Symbol.Type.STRUCT;
import static dev.greph.internal.code.outline.KindExtractor.importing;
import static dev.greph.internal.code.outline.KindExtractor.item;
import static dev.greph.internal.code.outline.KindExtractor.member;

import dev.greph.code.Symbol;
import dev.greph.internal.code.outline.KindExtractor;
import dev.greph.internal.code.outline.OptionalNode;
import java.util.List;
import java.util.regex.Pattern;

/** The outline of Swift. */
final class SwiftOutline {
    private static final Pattern PUBLIC = Pattern.compile("public|open");

    private SwiftOutline() {}

    static List<KindExtractor> all() {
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
                        .named(SwiftOutline::functionName));
    }

    private static KindExtractor visible(KindExtractor extractor) {
        return extractor.publicIf(
                node -> PUBLIC.matcher(node.child("modifiers").text()).find());
    }

    private static KindExtractor function(KindExtractor extractor) {
        return visible(extractor).named(SwiftOutline::functionName);
    }

    /** An operator has none. */
    private static OptionalNode functionName(OptionalNode function) {
        return function.name().ofKind("simple_identifier");
    }

    private static KindExtractor type(String keyword, Symbol.Type type) {
        return visible(item("swift-" + keyword, type, "class_declaration"))
                .when(node -> node.field("declaration_kind").is(keyword));
    }
}
