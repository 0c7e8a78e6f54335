package dev.greph.internal.lang.csharp;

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
import static dev.greph.internal.code.outline.KindExtractor.importing;
import static dev.greph.internal.code.outline.KindExtractor.item;
import static dev.greph.internal.code.outline.KindExtractor.member;

import dev.greph.internal.code.outline.KindExtractor;
import dev.greph.internal.code.outline.OptionalNode;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The outline of C#. */
final class CSharpOutline {
    private static final Pattern BODY = Pattern.compile("(?s)=>.*|;$");

    private CSharpOutline() {}

    static List<KindExtractor> all() {
        String classes = "csharp-class csharp-struct csharp-record";
        Predicate<OptionalNode> isPublic =
                node -> node.child(child -> child.is("modifier") && child.text().equals("public"))
                        .exists();
        return List.of(
                importing("csharp-using", "using_directive").named(node -> node.child(OptionalNode::isNamed)),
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
                        .signed(CSharpOutline::head)
                        .publicIf(isPublic),
                member(classes, METHOD, "method_declaration")
                        .signed(CSharpOutline::head)
                        .publicIf(isPublic),
                member("csharp-interface", PROPERTY, "property_declaration"),
                member("csharp-interface", METHOD, "method_declaration").signed(CSharpOutline::head),
                member("csharp-enum", ENUM_MEMBER, "enum_member_declaration"));
    }

    /** Returns all that comes before the body, on one line. */
    private static String head(OptionalNode method) {
        return BODY.matcher(method.textBefore('{'))
                .replaceFirst("")
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining(" "));
    }
}
