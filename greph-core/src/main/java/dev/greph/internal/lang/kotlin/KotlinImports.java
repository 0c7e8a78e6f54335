package dev.greph.internal.lang.kotlin;

import static dev.greph.internal.code.names.ImportSyntax.identifiersIn;
import static dev.greph.internal.code.names.ImportSyntax.nodesOfKinds;
import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.names.ImportedName;
import dev.greph.internal.code.tree.FlatTree;
import java.util.ArrayList;
import java.util.List;

/** Reads the imports of a Kotlin file. */
final class KotlinImports {
    private KotlinImports() {}

    static List<ImportedName> of(FlatTree tree) {
        List<ImportedName> imports = new ArrayList<>();
        for (int node : nodesOfKinds(tree, "import_header")) {
            List<String> path = identifiersIn(tree, tree.childOfKind(node, "identifier"));
            List<String> withAlias = identifiersIn(tree, node);
            if (!path.isEmpty()) {
                imports.add(new ImportedName(
                        tree.childOfKind(node, "wildcard_import") != NONE
                                ? ImportedName.ALL
                                : withAlias.get(withAlias.size() - 1),
                        path,
                        node));
            }
        }
        return imports;
    }
}
