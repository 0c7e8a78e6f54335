package dev.greph.internal.lang.java;

import dev.greph.internal.code.edit.CodeEdits;
import dev.greph.internal.code.edit.CodeReplacement;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.lang.java.imports.ImportEdits;
import dev.greph.internal.lang.java.imports.JavaNames;
import java.util.ArrayList;
import java.util.List;

/** Plans the edits of a Java file together with its imports. */
final class JavaRewrites {
    private JavaRewrites() {}

    static CodeEdits plan(List<CodeReplacement> targets, boolean forced) {
        CodeEdits planned = CodeEdits.plan(withoutReplacedImports(targets), forced);
        List<String> templates =
                targets.stream().map(CodeReplacement::ownText).distinct().toList();
        return new CodeEdits(
                ImportEdits.followUp(targets.get(0).tree(), planned.edits(), templates),
                planned.skips(),
                planned.repaired(),
                planned.repeatedCalls());
    }

    /**
     * Drops the targets that are the name in a Java import, if the uses of that name are rewritten too. That import then
     * goes as unused, and the new one is put in its proper place, or is not needed.
     */
    private static List<CodeReplacement> withoutReplacedImports(List<CodeReplacement> targets) {
        List<CodeReplacement> kept = new ArrayList<>(targets);
        kept.removeIf(target -> {
            FlatTree tree = target.tree();
            int node = target.first();
            if (node == 0 || !tree.kindName(tree.parent(node)).equals("import_declaration")) {
                return false;
            }
            List<String> name = JavaNames.dottedName(tree, node);
            String simple = name.isEmpty() ? "" : name.get(name.size() - 1);
            return tree.kindName(tree.after(node)).equals(";")
                    && targets.stream()
                            .anyMatch(other -> other.segments().equals(target.segments())
                                    && tree.span(other.first()).text().equals(simple));
        });
        return kept;
    }
}
