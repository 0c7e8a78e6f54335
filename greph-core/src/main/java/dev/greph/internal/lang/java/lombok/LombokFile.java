package dev.greph.internal.lang.java.lombok;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.lang.java.imports.Import;
import dev.greph.internal.lang.java.imports.JavaNames;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One source that is being expanded: its tree, what its imports say about Lombok's names, and the insertions so far. */
final class LombokFile {
    /** The classes outside the package {@code lombok} that a wildcard import of their package provides. */
    private static final Map<String, String> PACKAGES_BY_CLASS = Map.ofEntries(
            Map.entry("Accessors", "lombok.experimental"),
            Map.entry("FieldDefaults", "lombok.experimental"),
            Map.entry("FieldNameConstants", "lombok.experimental"),
            Map.entry("NonFinal", "lombok.experimental"),
            Map.entry("PackagePrivate", "lombok.experimental"),
            Map.entry("StandardException", "lombok.experimental"),
            Map.entry("SuperBuilder", "lombok.experimental"),
            Map.entry("Tolerate", "lombok.experimental"),
            Map.entry("UtilityClass", "lombok.experimental"),
            Map.entry("Wither", "lombok.experimental"),
            Map.entry("CommonsLog", "lombok.extern.apachecommons"),
            Map.entry("Flogger", "lombok.extern.flogger"),
            Map.entry("JBossLog", "lombok.extern.jbosslog"),
            Map.entry("Log", "lombok.extern.java"),
            Map.entry("Log4j", "lombok.extern.log4j"),
            Map.entry("Log4j2", "lombok.extern.log4j"),
            Map.entry("Slf4j", "lombok.extern.slf4j"),
            Map.entry("XSlf4j", "lombok.extern.slf4j"));

    final FlatTree tree;
    final LombokConfig config;

    /** The generated code by the byte offset at which it goes. */
    final NavigableMap<Integer, StringBuilder> insertions = new TreeMap<>();

    private final JavaNames names;
    private final Set<String> declaredTypes = new HashSet<>();

    LombokFile(FlatTree tree, LombokConfig config) {
        this.tree = tree;
        this.config = config;
        names = new JavaNames(tree);
        for (int node = 0; node < tree.size(); node++) {
            if (JavaNames.isTypeDeclaration(tree, node)) {
                declaredTypes.add(text(tree.child(node, "name")));
            }
        }
    }

    /** Returns the simple name of the class of Lombok that a node names, or null if it names something else. */
    @Nullable
    String lombokName(int node) {
        String name = text(node).replace(" ", "");
        String first = name.split("\\.", 2)[0];
        String imported = names.singleImports().get(first);
        var wildcard = new Import(false, PACKAGES_BY_CLASS.getOrDefault(first, "lombok"), "*");
        boolean isLombok = first.equals("lombok")
                || (imported != null
                        ? imported.startsWith("lombok.")
                        : !declaredTypes.contains(first) && names.imports().containsValue(wildcard));
        return isLombok ? JavaNames.lastPart(name) : null;
    }

    /** Returns a node's children without punctuation, keywords and comments. */
    List<Integer> namedChildren(int node) {
        return tree.children(node).stream()
                .filter(child -> tree.isNamed(child) && !tree.isExtra(child))
                .toList();
    }

    List<Integer> childrenOfKind(int node, String kind) {
        return namedChildren(node).stream()
                .filter(child -> tree.is(child, kind))
                .toList();
    }

    /** Returns a node's tokens on one line, without comments and annotations. There is no text for {@code NONE}. */
    String text(int node) {
        var text = new StringBuilder();
        int end = -1;
        int at = node;
        while (node != NONE && at < tree.after(node)) {
            if (tree.isExtra(at) || tree.kindName(at).endsWith("annotation")) {
                at = tree.after(at);
                continue;
            } else if (tree.firstChild(at) == NONE) {
                text.append(end >= 0 && end < tree.start(at) ? " " : "").append(tree.text(at));
                end = tree.end(at);
            }
            at++;
        }
        return text.toString().replaceAll("\\R", " ");
    }

    /** Inserts code at an offset, between spaces that keep each of its trees strictly inside the insertion. */
    void insert(int offset, String code) {
        if (!code.isEmpty()) {
            insertions
                    .computeIfAbsent(offset, key -> new StringBuilder(" "))
                    .append(code)
                    .append(' ');
        }
    }
}
