package dev.greph.internal.lang.javascript;

import static dev.greph.internal.code.names.ImportSyntax.identifiersIn;
import static dev.greph.internal.code.names.ImportSyntax.nodesOfKinds;
import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.names.ImportedName;
import dev.greph.internal.code.tree.FlatTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Reads the {@code import} statements and the {@code require} calls of JavaScript and TypeScript. A pattern names a module
 * as {@code fs} or {@code fs.promises}, and a default export stands for its module. */
final class JavaScriptImports {
    private JavaScriptImports() {}

    static List<ImportedName> of(FlatTree tree) {
        List<ImportedName> imports = new ArrayList<>();
        for (int node : nodesOfKinds(tree, "import_statement", "variable_declarator")) {
            if (tree.is(node, "import_statement")) {
                addImport(tree, node, imports);
            } else {
                List<String> path = required(tree, tree.child(node, "value"));
                if (!path.isEmpty()) {
                    addTargets(tree, node + 1, new ImportedName("", path, node), imports);
                }
            }
        }
        return imports;
    }

    private static void addImport(FlatTree tree, int statement, List<ImportedName> imports) {
        int source = statement;
        while (source < tree.after(statement) && !tree.fieldName(source).equals("source")) {
            source++;
        }
        if (source == tree.after(statement)) {
            return;
        }
        var module = new ImportedName("", pathOf(tree, source), statement);
        for (int node = statement; node < source; node++) {
            List<String> names = identifiersIn(tree, node);
            boolean isMember = tree.is(node, "import_specifier");
            if (!names.isEmpty() && (isMember || tree.is(node, "identifier"))) {
                String local = names.get(names.size() - 1);
                String member = isMember ? tree.text(tree.child(node, "name")) : "default";
                imports.add(
                        member.equals("default")
                                ? new ImportedName(local, module.path(), statement)
                                : module.member(member, local));
                node = tree.after(node) - 1;
            }
        }
    }

    /** Returns the path of {@code require('m')} or {@code await import('m')} and of any members after it, or none. */
    static List<String> required(FlatTree tree, int value) {
        List<String> members = new ArrayList<>();
        int node = value;
        for (; node != NONE && tree.is(node, "member_expression"); node++) {
            members.add(tree.text(tree.lastChild(node)));
        }
        boolean isAwaited = node != NONE && tree.is(node, "await_expression") && tree.after(node) > node + 2;
        node = isAwaited ? node + 2 : node;
        int source = node != NONE
                        && tree.is(node, "call_expression")
                        && tree.after(node + 1) <= node + 3
                        && tree.text(node + 1).equals(isAwaited ? "import" : "require")
                ? tree.childOfKind(tree.childOfKind(node, "arguments"), "string")
                : NONE;
        if (source == NONE) {
            return List.of();
        }
        Collections.reverse(members);
        members.addAll(0, pathOf(tree, source));
        return members;
    }

    private static void addTargets(FlatTree tree, int target, ImportedName value, List<ImportedName> imports) {
        if (tree.is(target, "identifier")) {
            imports.add(new ImportedName(tree.text(target), value.path(), value.node()));
        } else if (tree.is(target, "object_pattern")) {
            for (int child = target + 1; child != NONE; child = tree.nextSibling(child)) {
                List<String> names = identifiersIn(tree, child);
                if (tree.kindName(child).startsWith("shorthand")) {
                    imports.add(value.member(names.get(0), names.get(0)));
                } else if (tree.is(child, "pair_pattern") && tree.is(child + 1, "property_identifier")) {
                    addTargets(tree, tree.lastChild(child), value.member(names.get(0), ""), imports);
                }
            }
        }
    }

    private static List<String> pathOf(FlatTree tree, int string) {
        String text = tree.source.text(tree.start(string) + 1, Math.max(tree.start(string) + 1, tree.end(string) - 1));
        return List.of((text.startsWith("node:") ? text.substring("node:".length()) : text).split("/", -1));
    }
}
