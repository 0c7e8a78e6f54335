package dev.greph.internal.lang.java;

import dev.greph.internal.code.edit.CodeEdits;
import dev.greph.internal.code.edit.CodeReplacement;
import dev.greph.internal.code.edit.Segment;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.lang.java.imports.ImportEdits;
import dev.greph.internal.lang.java.imports.JavaNames;
import dev.greph.internal.lang.java.imports.TemplateNames;
import dev.greph.rewrite.Skip;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;

/** Plans the edits of a Java file together with its imports. */
final class JavaRewrites {
    private JavaRewrites() {}

    static CodeEdits plan(List<CodeReplacement> targets, boolean forced) {
        FlatTree tree = targets.get(0).tree();
        var names = new TemplateNames();
        List<CodeReplacement> remaining = new ArrayList<>();
        for (CodeReplacement target : targets) {
            CodeReplacement inFull = withoutStaticImports(target, names);
            names.add(inFull.ownText(), tree, target.first());
            remaining.add(inFull);
        }
        List<Skip> skips = new ArrayList<>();
        while (true) {
            CodeEdits planned = CodeEdits.plan(withoutReplacedImports(remaining), forced);
            ImportEdits.Result followed = ImportEdits.followUp(tree, planned.edits(), names);
            List<CodeReplacement> refused = remaining.stream()
                    .filter(target -> !forced
                            && followed.unspellable().stream()
                                    .anyMatch(edit -> edit.start() < target.end() && target.start() < edit.end()))
                    .toList();
            if (refused.isEmpty()) {
                skips.addAll(planned.skips());
                skips.sort(Comparator.comparingInt(Skip::start));
                return new CodeEdits(followed.edits(), skips, planned.repaired(), planned.repeatedCalls());
            }
            refused.forEach(target -> skips.add(new Skip(
                    target.start(),
                    target.end(),
                    Skip.Reason.CHANGES_MEANING,
                    "a variable hides the package of a name in the replacement, and its short name is taken")));
            remaining.removeAll(refused);
        }
    }

    /** A template asks for static imports by starting with them, unless what it replaces is itself an import. */
    private static CodeReplacement withoutStaticImports(CodeReplacement target, TemplateNames names) {
        List<Segment> segments = target.segments();
        if (segments.isEmpty()
                || !(segments.get(0) instanceof Segment.Text first
                        && first.text().stripLeading().startsWith("import static "))
                || target.tree().text(target.first()).startsWith("import ")) {
            return target;
        }
        // A string may have a capture in it, so the texts are read as one, with a NUL for each of the other segments.
        String joined = segments.stream()
                .map(segment -> segment instanceof Segment.Text own ? own.text() : "\0")
                .collect(Collectors.joining());
        Iterator<Segment> others = segments.stream()
                .filter(segment -> !(segment instanceof Segment.Text))
                .iterator();
        List<Segment> inFull = new ArrayList<>();
        for (String text : names.withoutStaticImports(joined).split("\0", -1)) {
            inFull.addAll(text.isEmpty() ? List.of() : List.of(new Segment.Text(text)));
            if (others.hasNext()) {
                inFull.add(others.next());
            }
        }
        return new CodeReplacement(
                target.tree(),
                target.first(),
                target.last(),
                inFull,
                target.bindings(),
                target.dropped(),
                target.layout());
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
            if (node == 0 || !tree.is(tree.parent(node), "import_declaration")) {
                return false;
            }
            List<String> name = JavaNames.dottedName(tree, node);
            String simple = name.isEmpty() ? "" : name.get(name.size() - 1);
            return tree.is(tree.after(node), ";")
                    && targets.stream()
                            .anyMatch(other -> other.segments().equals(target.segments())
                                    && tree.text(other.first()).equals(simple));
        });
        return kept;
    }
}
