package dev.greph.internal.lang.python;

import static dev.greph.internal.code.names.ImportSyntax.identifiersIn;
import static dev.greph.internal.code.names.ImportSyntax.nodesOfKinds;
import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.names.ImportedName;
import dev.greph.internal.code.tree.FlatTree;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the imports of a Python file, wherever they stand. */
final class PythonImports {
    private PythonImports() {}

    /**
     * Returns the other ways to write a pattern's first import. For {@code import a.b}, those are {@code from a import b} and
     * any import from {@code a.b} or a module below it. For {@code from a import b}, it is {@code import a.b}.
     */
    static List<String> respell(String pattern) {
        if (!pattern.contains("import ")) {
            return List.of();
        }
        Matcher plain = Pattern.compile("(?m)^([ \\t]*)import +(?:([\\w.]+)\\.)?(\\w+)[ \\t\\r]*$")
                .matcher(pattern);
        if (!plain.find()) {
            String dotted = pattern.replaceFirst(
                    "(?m)^([ \\t]*)from +(\\w[\\w.]*) +import +(\\w+)[ \\t\\r]*$", "$1import $2.$3");
            return dotted.equals(pattern) ? List.of() : List.of(dotted);
        }
        String before = pattern.substring(0, plain.end(1)) + "from ";
        String after = pattern.substring(plain.end());
        String module = plain.group(2) == null ? plain.group(3) : plain.group(2) + "." + plain.group(3);
        List<String> others = new ArrayList<>();
        others.add(before + module + " import $$$" + after);
        others.add(before + module + ".$$$ import $$$" + after);
        if (plain.group(2) != null) {
            others.add(before + plain.group(2) + " import " + plain.group(3) + after);
        }
        return others;
    }

    static List<ImportedName> of(FlatTree tree) {
        List<ImportedName> imports = new ArrayList<>();
        int nameField = tree.grammar.field("name");
        for (int node : nodesOfKinds(tree, "import_statement", "import_from_statement")) {
            int from = tree.child(node, "module_name");
            List<String> module = new ArrayList<>(identifiersIn(tree, from));
            if (from != NONE && tree.is(from, "relative_import")) {
                // The package around the file is not known, so no pattern names this.
                module.add(0, ".");
            }
            for (int child = node + 1; child != NONE; child = tree.nextSibling(child)) {
                List<String> names = tree.field(child) == nameField ? identifiersIn(tree, child) : List.of();
                if (tree.is(child, "wildcard_import")) {
                    imports.add(new ImportedName(ImportedName.ALL, module, node));
                } else if (!names.isEmpty()) {
                    // Without an alias, "import a.b" binds only a.
                    boolean hasAlias = names.size() > 1 && tree.is(child, "aliased_import");
                    List<String> path = new ArrayList<>(module);
                    path.addAll(names.subList(0, hasAlias ? names.size() - 1 : 1));
                    imports.add(new ImportedName(names.get(hasAlias ? names.size() - 1 : 0), path, node));
                }
            }
        }
        return imports;
    }
}
