package dev.greph.internal.lang.java.symbols.rename;

import dev.greph.code.SourceText;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.lang.java.imports.JavaNames;
import dev.greph.internal.lang.java.symbols.JavaFile;
import dev.greph.rewrite.Edit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** Works out the edits of a {@code module-info.java}. The compiler never sees that file, so names are matched as they are spelled. */
final class ModuleRenamer {
    private final Renaming renaming;
    private final FlatTree tree;
    private final Map<String, String> imported;
    private final List<Edit> edits = new ArrayList<>();

    ModuleRenamer(JavaFile file, Renaming renaming) {
        this.renaming = renaming;
        tree = file.parse();
        imported = new JavaNames(tree).singleImports();
    }

    /**
     * Returns the edits in order.
     *
     * @param newPackages for each package of this module that a class leaves for a package that did not exist, that new one
     */
    List<Edit> edits(Map<String, String> newPackages) {
        Set<String> directives = new HashSet<>();
        forEachName((directive, name) -> directives.add(tree.kindName(directive) + tree.text(name)));
        forEachName((directive, node) -> {
            String name = tree.text(node);
            String kind = tree.kindName(directive);
            boolean namesPackage = kind.startsWith("exports") || kind.startsWith("opens");
            boolean isWildcard = tree.text(directive).contains(".*");
            String vacatedFor = namesPackage || isWildcard ? renaming.vacatedPackages.get(name) : null;
            if (vacatedFor != null && directives.contains(kind + vacatedFor)) {
                edits.add(new Edit(tree.end(tree.previousSibling(directive)), tree.end(directive), ""));
            } else if (vacatedFor != null) {
                edits.add(new Edit(tree.start(node), tree.end(node), vacatedFor));
            } else if (!namesPackage) {
                editTypeName(node, name);
            } else if (newPackages.containsKey(name)) {
                // The class stays as visible to other modules as it was.
                SourceText text = tree.source;
                String gap = text.text(tree.end(tree.previousSibling(directive)), tree.start(directive))
                        .replaceFirst("(?s)^.*?(\r?\n[^\n]*)$", "$1");
                edits.add(new Edit(
                        tree.end(directive),
                        tree.end(directive),
                        gap
                                + text.text(tree.start(directive), tree.start(node))
                                + newPackages.get(name)
                                + text.text(tree.end(node), tree.end(directive))));
            }
        });
        return edits;
    }

    private void editTypeName(int node, String name) {
        String canonical = imported.getOrDefault(name, name);
        String fresh = renaming.applyToCanonical(canonical);
        String spelled = canonical.equals(name) ? fresh : JavaNames.lastPart(fresh);
        if (!spelled.equals(name)) {
            edits.add(new Edit(tree.start(node), tree.end(node), spelled));
        }
    }

    /** Calls an action with each directive or import, and each name of a package or a type in it. */
    private void forEachName(BiConsumer<Integer, Integer> action) {
        int modulesField = tree.grammar.field("modules");
        for (int node = 1; node < tree.size(); node++) {
            String parent = tree.kindName(tree.parent(node));
            boolean namesCode = parent.equals("import_declaration")
                    || (parent.endsWith("_module_directive") && !parent.startsWith("requires"));
            if (namesCode && tree.kindName(node).endsWith("identifier") && tree.field(node) != modulesField) {
                action.accept(tree.parent(node), node);
            }
        }
    }
}
