package dev.greph.internal.lang.ruby;

import static dev.greph.code.Symbol.Type.CLASS;
import static dev.greph.code.Symbol.Type.CONSTANT;
import static dev.greph.code.Symbol.Type.FUNCTION;
import static dev.greph.code.Symbol.Type.METHOD;
import static dev.greph.code.Symbol.Type.MODULE;
import static dev.greph.internal.code.outline.KindExtractor.importing;
import static dev.greph.internal.code.outline.KindExtractor.item;
import static dev.greph.internal.code.outline.KindExtractor.member;

import dev.greph.internal.code.outline.KindExtractor;
import java.util.List;

/** The outline of Ruby. */
final class RubyOutline {
    private RubyOutline() {}

    static List<KindExtractor> all() {
        String owners = "ruby-class ruby-module";
        return List.of(
                importing("ruby-require", "call")
                        .when(node -> node.firstChild().is("identifier")
                                && node.firstChild().text().equals("require")
                                && !node.field("receiver").exists())
                        .named(node -> node.field("arguments")),
                item("ruby-module", MODULE, "module"),
                item("ruby-class", CLASS, "class"),
                item("ruby-method", FUNCTION, "method")
                        .when(node -> !node.isInside("class") && !node.isInside("module")),
                member(owners, CONSTANT, "assignment")
                        .named(node -> node.field("left").ofKind("constant")),
                member(owners, METHOD, "singleton_method"),
                member("ruby-class", METHOD, "method"),
                member("ruby-module", FUNCTION, "method"),
                member("ruby-module", CLASS, "class"));
    }
}
