package dev.greph.internal.lang.rust;

import static dev.greph.code.Symbol.Type.CONSTANT;
import static dev.greph.code.Symbol.Type.ENUM;
import static dev.greph.code.Symbol.Type.ENUM_MEMBER;
import static dev.greph.code.Symbol.Type.FIELD;
import static dev.greph.code.Symbol.Type.FUNCTION;
import static dev.greph.code.Symbol.Type.INTERFACE;
import static dev.greph.code.Symbol.Type.METHOD;
import static dev.greph.code.Symbol.Type.MODULE;
import static dev.greph.code.Symbol.Type.OBJECT;
import static dev.greph.code.Symbol.Type.STRUCT;
import static dev.greph.code.Symbol.Type.VARIABLE;
import static dev.greph.internal.code.outline.KindExtractor.importing;
import static dev.greph.internal.code.outline.KindExtractor.item;
import static dev.greph.internal.code.outline.KindExtractor.member;

import dev.greph.code.Symbol;
import dev.greph.internal.code.outline.KindExtractor;
import dev.greph.internal.code.outline.OptionalNode;
import java.util.List;
import java.util.function.Predicate;

/** The outline of Rust. Any visibility modifier makes an entry public. */
final class RustOutline {
    private RustOutline() {}

    static List<KindExtractor> all() {
        Predicate<OptionalNode> inModule = node -> node.parent().parent().is("mod_item");
        return List.of(
                visible(importing("rust-use", "use_declaration")).named(node -> node.field("argument")),
                declared(item("rust-mod", MODULE, "mod_item")),
                declared(item("rust-function", FUNCTION, "function_item")),
                declared(item("rust-struct", STRUCT, "struct_item")),
                declared(item("rust-enum", ENUM, "enum_item")),
                declared(item("rust-trait", INTERFACE, "trait_item")),
                item("rust-impl", OBJECT, "impl_item")
                        .named(node -> node.field("type"))
                        .signed(node -> firstLine(node.textBefore('{')))
                        .hidden(),
                value("rust-const-public", CONSTANT, "const", true),
                value("rust-const", CONSTANT, "const", false),
                value("rust-static-public", VARIABLE, "static", true),
                value("rust-static", VARIABLE, "static", false),
                declared(member("rust-mod", FUNCTION, "function_item")).when(inModule),
                declared(member("rust-mod", STRUCT, "struct_item")).when(inModule),
                declared(member("rust-mod", ENUM, "enum_item")).when(inModule),
                visible(member("rust-struct", FIELD, "field_declaration")),
                member("rust-enum", ENUM_MEMBER, "enum_variant")
                        .signed(node -> node.name().text()),
                member("rust-trait", METHOD, "function_signature_item")
                        .signed(node -> firstLine(withoutSemicolon(node.text()))),
                member("rust-trait", METHOD, "function_item")
                        .when(RustOutline::isMethod)
                        .signed(RustOutline::head),
                declared(member("rust-impl", METHOD, "function_item")).when(RustOutline::isMethod));
    }

    private static KindExtractor visible(KindExtractor extractor) {
        return extractor.publicIf(node -> node.has("visibility_modifier"));
    }

    private static KindExtractor declared(KindExtractor extractor) {
        return visible(extractor).signed(RustOutline::head);
    }

    private static KindExtractor value(String id, Symbol.Type type, String keyword, boolean isPublic) {
        return visible(item(id, type, keyword + "_item"))
                .when(node -> node.has("visibility_modifier") == isPublic
                        && node.field("value").exists()
                        && node.child(keyword).next().is("identifier"))
                .signed(node -> (isPublic ? "pub " : "") + keyword + " "
                        + node.name().text() + ": " + node.field("type").text());
    }

    private static boolean isMethod(OptionalNode function) {
        OptionalNode owner = function.parent().parent();
        return owner.is("impl_item") || owner.is("trait_item");
    }

    private static String head(OptionalNode item) {
        return firstLine(withoutSemicolon(item.textBefore('{')));
    }

    private static String withoutSemicolon(String text) {
        return text.endsWith(";") ? text.substring(0, text.length() - 1) : text;
    }

    private static String firstLine(String text) {
        return text.lines().findFirst().orElse("").strip();
    }
}
