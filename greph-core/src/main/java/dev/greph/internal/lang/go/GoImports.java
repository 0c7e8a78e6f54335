package dev.greph.internal.lang.go;

import static dev.greph.internal.code.names.ImportSyntax.nodesOfKinds;
import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.names.ImportedName;
import dev.greph.internal.code.tree.FlatTree;
import java.util.ArrayList;
import java.util.List;

/** Reads the imports of a Go file. A pattern names a package by the name that its path suggests. */
final class GoImports {
    private GoImports() {}

    static List<ImportedName> of(FlatTree tree) {
        List<ImportedName> imports = new ArrayList<>();
        for (int node : nodesOfKinds(tree, "import_spec")) {
            int path = tree.child(node, "path");
            int alias = tree.child(node, "name");
            if (path != NONE && tree.end(path) - tree.start(path) > 2) {
                String name = packageName(tree.source.text(tree.start(path) + 1, tree.end(path) - 1));
                String local = alias == NONE ? name : tree.text(alias);
                imports.add(new ImportedName(local.equals(".") ? ImportedName.ALL : local, List.of(name), node));
            }
        }
        return imports;
    }

    /** Follows the conventions that goimports assumes: no major version, no "go-" before the name, nothing after a dot. */
    private static String packageName(String path) {
        String[] parts = path.split("/", -1);
        String last = parts[parts.length - 1];
        boolean isVersion =
                parts.length > 1 && last.length() > 1 && last.charAt(0) == 'v' && Character.isDigit(last.charAt(1));
        String name = isVersion ? parts[parts.length - 2] : last;
        name = name.startsWith("go-") ? name.substring("go-".length()) : name;
        int end = 0;
        while (end < name.length() && Character.isJavaIdentifierPart(name.charAt(end))) {
            end++;
        }
        return name.substring(0, end);
    }
}
