package dev.greph.internal.lang.go;

import static dev.greph.code.Symbol.Type.CONSTANT;
import static dev.greph.code.Symbol.Type.FIELD;
import static dev.greph.code.Symbol.Type.FUNCTION;
import static dev.greph.code.Symbol.Type.INTERFACE;
import static dev.greph.code.Symbol.Type.METHOD;
import static dev.greph.code.Symbol.Type.STRUCT;
import static dev.greph.code.Symbol.Type.TYPE_PARAMETER;
import static dev.greph.code.Symbol.Type.VARIABLE;
import static dev.greph.internal.code.outline.KindExtractor.importing;
import static dev.greph.internal.code.outline.KindExtractor.item;
import static dev.greph.internal.code.outline.KindExtractor.member;

import dev.greph.code.Symbol;
import dev.greph.internal.code.outline.KindExtractor;
import dev.greph.internal.code.outline.OptionalNode;
import java.util.List;
import java.util.function.Predicate;

/** The outline of Go. A group of types gives one item, and only members go by the case of their names. */
final class GoOutline {
    private GoOutline() {}

    static List<KindExtractor> all() {
        Predicate<OptionalNode> isPublic = node -> {
            String name = node.name().text();
            return !name.isEmpty() && name.charAt(0) >= 'A' && name.charAt(0) <= 'Z';
        };
        return List.of(
                importing("go-import", "import_spec")
                        .named(node -> node.field("path").child("interpreted_string_literal_content")),
                item("go-function", FUNCTION, "function_declaration"),
                item("go-method", METHOD, "method_declaration"),
                type("go-struct-type", STRUCT, type -> type.is("struct_type")),
                type("go-interface-type", INTERFACE, type -> type.is("interface_type")),
                type("go-type", TYPE_PARAMETER, type -> !type.is("struct_type") && !type.is("interface_type")),
                item("go-const", CONSTANT, "const_spec"),
                item("go-var", VARIABLE, "var_spec"),
                member("go-struct-type", FIELD, "field_declaration").publicIf(isPublic),
                member("go-interface-type", METHOD, "method_elem").publicIf(isPublic));
    }

    private static KindExtractor type(String id, Symbol.Type type, Predicate<OptionalNode> test) {
        return item(id, type, "type_declaration")
                .named(node -> node.child(spec -> spec.is("type_spec") && test.test(spec.field("type")))
                        .name());
    }
}
