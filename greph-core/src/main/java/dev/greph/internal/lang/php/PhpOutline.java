package dev.greph.internal.lang.php;

import static dev.greph.code.Symbol.Type.CLASS;
import static dev.greph.code.Symbol.Type.ENUM;
import static dev.greph.code.Symbol.Type.ENUM_MEMBER;
import static dev.greph.code.Symbol.Type.FUNCTION;
import static dev.greph.code.Symbol.Type.INTERFACE;
import static dev.greph.code.Symbol.Type.METHOD;
import static dev.greph.code.Symbol.Type.PROPERTY;
import static dev.greph.internal.code.outline.KindExtractor.importing;
import static dev.greph.internal.code.outline.KindExtractor.item;
import static dev.greph.internal.code.outline.KindExtractor.member;

import dev.greph.internal.code.outline.KindExtractor;
import dev.greph.internal.code.outline.OptionalNode;
import java.util.List;
import java.util.function.Predicate;

/** The outline of PHP. A member is public only if it says so. */
final class PhpOutline {
    private PhpOutline() {}

    static List<KindExtractor> all() {
        String classes = "php-class php-trait";
        Predicate<OptionalNode> isPublic =
                node -> node.child("visibility_modifier").text().equals("public");
        return List.of(
                importing("php-use", "namespace_use_declaration").named(node -> node.find("qualified_name")),
                item("php-function", FUNCTION, "function_definition"),
                item("php-class", CLASS, "class_declaration"),
                item("php-interface", INTERFACE, "interface_declaration"),
                item("php-trait", INTERFACE, "trait_declaration"),
                item("php-enum", ENUM, "enum_declaration"),
                member(classes, PROPERTY, "property_declaration")
                        .named(node -> node.find("variable_name"))
                        .publicIf(isPublic),
                member(classes, METHOD, "method_declaration").publicIf(isPublic),
                member("php-interface", METHOD, "method_declaration"),
                member("php-enum", ENUM_MEMBER, "enum_case"));
    }
}
