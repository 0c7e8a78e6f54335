package dev.greph.internal.lang.java;

import static dev.greph.internal.code.names.ImportSyntax.identifiersIn;
import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.names.ImportedName;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.lang.java.imports.JavaNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads the imports of a Java file. */
final class JavaImports {
    private static final Set<String> OF_OBJECT =
            Set.of("toString", "hashCode", "equals", "getClass", "clone", "wait", "notify", "notifyAll");

    private JavaImports() {}

    static List<ImportedName> of(FlatTree tree) {
        List<ImportedName> imports = new ArrayList<>();
        for (int node = tree.firstChild(0); node != NONE; node = tree.nextSibling(node)) {
            List<String> path = tree.is(node, "import_declaration") ? identifiersIn(tree, node) : List.of();
            if (!path.isEmpty() && JavaNames.importedModule(tree, node) == null) {
                imports.add(new ImportedName(
                        tree.childOfKind(node, "asterisk") != NONE ? ImportedName.ALL : path.get(path.size() - 1),
                        path,
                        node));
            }
        }
        return imports;
    }

    /** Whether a name is that of a called method which no class around it can have inherited, and there is one static wildcard. */
    static boolean mustComeFromWildcard(FlatTree tree, int name, List<ImportedName> imports) {
        if (!tree.grammar.facts.is(Role.METHOD_NAME, tree, name) || OF_OBJECT.contains(tree.text(name))) {
            return false;
        }
        for (int node = name; node != 0; node = tree.parent(node)) {
            int parent = tree.parent(node);
            if (tree.kindName(node).endsWith("_body")
                    && !tree.is(node, "constructor_body")
                    && (!tree.is(parent, "class_declaration")
                            || tree.childOfKind(parent, "superclass") != NONE
                            || tree.childOfKind(parent, "super_interfaces") != NONE)) {
                return false;
            }
        }
        return imports.stream()
                        .filter(each -> each.isWildcard() && tree.childOfKind(each.node(), "static") != NONE)
                        .count()
                == 1;
    }
}
