package dev.greph.internal.code.outline;

import static dev.greph.code.Symbol.Type.CLASS;
import static dev.greph.code.Symbol.Type.CONSTRUCTOR;
import static dev.greph.code.Symbol.Type.ENUM;
import static dev.greph.code.Symbol.Type.ENUM_MEMBER;
import static dev.greph.code.Symbol.Type.FIELD;
import static dev.greph.code.Symbol.Type.FUNCTION;
import static dev.greph.code.Symbol.Type.INTERFACE;
import static dev.greph.code.Symbol.Type.METHOD;
import static dev.greph.code.Symbol.Type.PROPERTY;
import static dev.greph.code.Symbol.Type.STRUCT;
import static dev.greph.internal.code.outline.BuiltIn.importing;
import static dev.greph.internal.code.outline.BuiltIn.item;
import static dev.greph.internal.code.outline.BuiltIn.member;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The outline of C#. */
final class CSharpExtractors {
    private static final Pattern BODY = Pattern.compile("(?s)=>.*|;$");

    private CSharpExtractors() {}

    static List<BuiltIn> all() {
        String classes = "csharp-class csharp-struct csharp-record";
        Predicate<Place> isPublic =
                node -> node.child(child -> child.is("modifier") && child.text().equals("public"))
                        .exists();
        return List.of(
                importing("csharp-using", "using_directive").named(node -> node.child(Place::isNamed)),
                item("csharp-class", CLASS, "class_declaration").publicIf(isPublic),
                item("csharp-struct", STRUCT, "struct_declaration").publicIf(isPublic),
                item("csharp-record", STRUCT, "record_declaration").publicIf(isPublic),
                item("csharp-interface", INTERFACE, "interface_declaration").publicIf(isPublic),
                item("csharp-enum", ENUM, "enum_declaration").publicIf(isPublic),
                item("csharp-delegate", FUNCTION, "delegate_declaration").publicIf(isPublic),
                member(classes, FIELD, "field_declaration")
                        .named(node -> node.find("variable_declarator").name())
                        .publicIf(isPublic),
                member(classes, PROPERTY, "property_declaration")
                        .publicIf(isPublic.or(node -> node.isInside("interface_declaration"))),
                member(classes, CONSTRUCTOR, "constructor_declaration")
                        .signed(CSharpExtractors::head)
                        .publicIf(isPublic),
                member(classes, METHOD, "method_declaration")
                        .signed(CSharpExtractors::head)
                        .publicIf(isPublic),
                member("csharp-interface", PROPERTY, "property_declaration"),
                member("csharp-interface", METHOD, "method_declaration").signed(CSharpExtractors::head),
                member("csharp-enum", ENUM_MEMBER, "enum_member_declaration"));
    }

    /** Returns all that comes before the body, on one line. */
    private static String head(Place method) {
        return BODY.matcher(method.textBefore('{'))
                .replaceFirst("")
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining(" "));
    }
}
