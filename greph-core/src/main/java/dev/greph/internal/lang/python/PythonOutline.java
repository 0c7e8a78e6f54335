package dev.greph.internal.lang.python;

import static dev.greph.code.Symbol.Type.CLASS;
import static dev.greph.code.Symbol.Type.CONSTANT;
import static dev.greph.code.Symbol.Type.FIELD;
import static dev.greph.code.Symbol.Type.FUNCTION;
import static dev.greph.code.Symbol.Type.METHOD;
import static dev.greph.code.Symbol.Type.VARIABLE;
import static dev.greph.internal.code.outline.KindExtractor.importing;
import static dev.greph.internal.code.outline.KindExtractor.item;
import static dev.greph.internal.code.outline.KindExtractor.member;

import dev.greph.code.Symbol;
import dev.greph.internal.code.outline.KindExtractor;
import dev.greph.internal.code.outline.OptionalNode;
import java.util.List;
import java.util.regex.Pattern;

/** The outline of Python. An import whose names are in parentheses is not listed. */
final class PythonOutline {
    private static final Pattern CAPITALS = Pattern.compile("[A-Z_][A-Z0-9_]*");

    private PythonOutline() {}

    static List<KindExtractor> all() {
        return List.of(
                importing("python-import", "import_statement"),
                importing("python-import-from", "import_from_statement")
                        .when(node -> !node.has("("))
                        .named(node -> node.field("module_name")),
                item("python-async-function", FUNCTION, "function_definition")
                        .when(node -> node.has("async")
                                && !node.field("return_type").exists()
                                && !node.field("type_parameters").exists()),
                item("python-function", FUNCTION, "function_definition"),
                item("python-class", CLASS, "class_definition"),
                global("python-module-constant", CONSTANT),
                global("python-module-variable", VARIABLE),
                member("python-class", FIELD, "assignment")
                        .when(node -> node.parent().parent().parent().is("class_definition"))
                        .named(PythonOutline::target),
                member("python-class", METHOD, "function_definition"),
                member("python-class", CLASS, "class_definition"));
    }

    private static KindExtractor global(String id, Symbol.Type type) {
        return item(id, type, "assignment")
                .when(node -> CAPITALS.matcher(target(node).text()).matches() == (type == CONSTANT)
                        && !node.isInside("function_definition")
                        && !node.isInside("class_definition"))
                .named(PythonOutline::target);
    }

    private static OptionalNode target(OptionalNode assignment) {
        return assignment.field("left").ofKind("identifier");
    }
}
