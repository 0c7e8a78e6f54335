package dev.greph.internal.lang.java.imports;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.SourceText;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.TreeParser;
import dev.greph.rewrite.Edit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Follows up a rewrite of a Java file: it shortens the qualified names that the templates brought, imports them, and
 * removes the imports that have lost their last use.
 *
 * <p>It works on the rewritten text, in which those names are still spelled in full. Only there can it be seen that a
 * short name has become free, as {@code Test} does when every {@code @Test} moves to another package.
 */
public final class ImportEdits {
    private static final Pattern DOTTED = Pattern.compile("(?<![\\w.$])[a-z]\\w*+(?:\\.\\w++)++");

    private final JavaNames before;
    private final JavaNames after;
    private final Uses uses;
    private final Set<Import> removed = new HashSet<>();
    private final Set<Import> added = new LinkedHashSet<>();

    /** The packages and classes that short names have been given to. */
    private final Map<String, String> ownersByShortName = new HashMap<>();

    private final List<Edit> edits = new ArrayList<>();

    private ImportEdits(JavaNames before, JavaNames after) {
        this.before = before;
        this.after = after;
        uses = new Uses(after);
        findUnused(new Uses(before));
    }

    /**
     * Returns edits that make the given ones and see to the imports.
     *
     * @param edits in order and disjoint, each with the number of matches that it rewrites
     * @param templates the text that the replacements have of their own, and not from captures
     */
    public static Map<Edit, Integer> followUp(FlatTree tree, Map<Edit, Integer> edits, Collection<String> templates) {
        Set<String> classes = classesIn(templates);
        var before = new JavaNames(tree);
        List<Edit> made = List.copyOf(edits.keySet());
        if (made.isEmpty() || (classes.isEmpty() && !mayLoseImport(before, made))) {
            return edits;
        }
        var chain = new EditChain(tree.source.bytes(), edits);
        FlatTree rewritten;
        try (var parser = new TreeParser()) {
            rewritten = parser.parse(tree.grammar, new SourceText("", chain.text), 0, chain.text.length);
        }
        var imports = new ImportEdits(before, new JavaNames(rewritten));
        for (int i = 0; i < made.size() && !classes.isEmpty(); i++) {
            imports.shortenWithin(made.get(i), chain.start(i), chain.end(i), classes);
        }
        imports.edits.addAll(new ImportBlock(imports.after).change(imports.added, imports.removed));
        return chain.followedBy(imports.edits);
    }

    private static Set<String> classesIn(Collection<String> templates) {
        Set<String> classes = new HashSet<>();
        for (String template : templates) {
            DOTTED.matcher(template).results().forEach(dotted -> {
                QualifiedName name = QualifiedName.parse(List.of(dotted.group().split("\\.")));
                if (name != null) {
                    classes.add(name.prefix(name.classIndex + 1));
                }
            });
        }
        return classes;
    }

    /** A quick test that spares most rewrites a further parse. */
    private static boolean mayLoseImport(JavaNames names, List<Edit> edits) {
        boolean hasWildcard = names.imports.values().stream().anyMatch(Import::isWildcard);
        for (Edit edit : edits) {
            Set<String> words = wordsOf(names.tree.source.text(edit.start(), edit.end()));
            words.removeAll(wordsOf(edit.replacement()));
            if (words.stream()
                    .anyMatch(word -> hasWildcard || names.singleImports().containsKey(word))) {
                return true;
            }
        }
        return false;
    }

    /** Returns the words that follow no dot. */
    private static Set<String> wordsOf(String code) {
        return new HashSet<>(List.of(code.replaceAll("\\.\\s*\\w+", " ").split("[^\\p{javaJavaIdentifierPart}]+")));
    }

    private void findUnused(Uses earlier) {
        for (Import each : after.imports.values()) {
            if (before.imports.containsValue(each)
                    && isTraceable(each)
                    && earlier.mayNeed(each)
                    && !uses.mayNeed(each)) {
                removed.add(each);
            }
        }
    }

    /** Of two wildcards that we cannot look into, either may have been unused all along. */
    private boolean isTraceable(Import candidate) {
        return !candidate.isWildcard()
                || JdkClasses.knows(candidate)
                || before.imports.values().stream()
                        .allMatch(other -> other.equals(candidate)
                                || !other.isWildcard()
                                || other.isStatic() != candidate.isStatic()
                                || JdkClasses.knows(other));
    }

    /** Shortens the names of some classes between two offsets of the rewritten text, which an edit has made. */
    private void shortenWithin(Edit edit, int from, int to, Set<String> classes) {
        FlatTree tree = after.tree;
        Set<String> importedCalls = importedCallsIn(edit);
        int node = firstNodeAt(tree, from);
        while (node < tree.size() && tree.start(node) < to) {
            QualifiedName name =
                    JavaNames.isName(tree, node) ? QualifiedName.parse(JavaNames.dottedName(tree, node)) : null;
            if (name == null) {
                node++;
                continue;
            }
            boolean isOurs = classes.contains(name.prefix(name.classIndex + 1))
                    && JavaNames.headerAround(tree, node) == NONE
                    && after.declarations().inScope(name.segments.get(0), false, node) == null;
            if (isOurs && !shortenToMethod(node, name, importedCalls)) {
                shorten(node, name);
            }
            node = tree.after(node);
        }
    }

    private static int firstNodeAt(FlatTree tree, int offset) {
        int node = tree.innermostAt(0, offset);
        while (node > 0 && tree.start(tree.parent(node)) >= offset) {
            node = tree.parent(node);
        }
        while (node < tree.size() && tree.start(node) < offset) {
            node = tree.end(node) <= offset ? tree.after(node) : node + 1;
        }
        return node;
    }

    /** Returns the methods that the code which an edit replaces called through a static import. */
    private Set<String> importedCallsIn(Edit edit) {
        FlatTree tree = before.tree;
        Set<String> methods = new HashSet<>();
        boolean hasWildcard = !before.staticOwners("*").isEmpty();
        for (int node = firstNodeAt(tree, edit.start()); node < tree.size() && tree.start(node) < edit.end(); node++) {
            String method = JavaNames.isUnqualifiedCall(tree, node)
                    ? tree.span(node + 1).text()
                    : "";
            if (!method.isEmpty()
                    && (hasWildcard || !before.staticOwners(method).isEmpty())) {
                methods.add(method);
            }
        }
        return methods;
    }

    /** Drops the class before a call, if the file imports the method or imported the one that it replaces. */
    private boolean shortenToMethod(int node, QualifiedName owner, Set<String> importedCalls) {
        FlatTree tree = after.tree;
        int call = tree.parent(node);
        int name = tree.after(node) + 1;
        if (!tree.kindName(call).equals("method_invocation")
                || node != call + 1
                || !JavaNames.isIdentifier(tree, name)) {
            return false;
        }
        String method = tree.span(name).text();
        var single = new Import(true, owner.text(), method);
        var wildcard = new Import(true, owner.text(), "*");
        boolean hasSingle = after.imports.containsValue(single);
        boolean hasWildcard = after.imports.containsValue(wildcard);
        if (!(hasSingle || importedCalls.contains(method))
                || after.declarations().inScope(method, true, node) != null
                || (!hasSingle && isImportedOtherwise(method, owner.text()))
                || (!hasSingle && !hasWildcard && uses.callsMethod(method))
                || !claim(method + "()", owner.text())) {
            return false;
        }
        require(hasWildcard && !hasSingle ? wildcard : single);
        edits.add(new Edit(tree.start(node), tree.start(name), ""));
        return true;
    }

    /** Drops as much of a name as the file's imports allow, and imports its class if need be. */
    private void shorten(int node, QualifiedName name) {
        for (int index = name.segments.size() - 1; index >= name.classIndex; index--) {
            if (makeVisible(name.prefix(index), name.segments.get(index), index == name.classIndex, node)) {
                int segment = node;
                for (int seen = -1; seen < index; seen += JavaNames.isIdentifier(after.tree, segment) ? 1 : 0) {
                    segment++;
                }
                edits.add(new Edit(after.tree.start(node), after.tree.start(segment), ""));
                return;
            }
        }
    }

    /** Sees to it that a simple name stands for a member of a package or a class, or returns false if it cannot. */
    private boolean makeVisible(String owner, String simple, boolean mayImport, int node) {
        Declarations.Declaration declared = after.declarations().inScope(simple, false, node);
        if (declared != null) {
            return owner.equals(after.ownerOf(declared));
        }
        for (Import each : after.imports.values()) {
            if (each.member().equals(simple) && each.owner().equals(owner)) {
                return claim(simple, owner) && require(each);
            }
        }
        if (!mayImport || isImportedOtherwise(simple, owner)) {
            return false;
        } else if (after.isOpen(owner) && !isAmbiguous(simple, owner)) {
            var wildcard = new Import(false, owner, "*");
            return claim(simple, owner) && (!after.imports.containsValue(wildcard) || require(wildcard));
        }
        return !uses.namesTypeOrVariable(simple) && claim(simple, owner) && require(new Import(false, owner, simple));
    }

    private boolean isImportedOtherwise(String simple, String owner) {
        return after.imports.values().stream()
                .anyMatch(
                        each -> each.member().equals(simple) && !each.owner().equals(owner) && !removed.contains(each));
    }

    /** Whether another wildcard is known to offer the same name, as {@code java.awt.*} does {@code List}. */
    private boolean isAmbiguous(String simple, String owner) {
        return !owner.equals(after.packageName())
                && after.imports.values().stream()
                        .anyMatch(each -> !each.owner().equals(owner)
                                && JdkClasses.knows(each)
                                && JdkClasses.provides(each, simple));
    }

    /** Gives a short name to an owner, unless another has it. An import that it displaces can then not come back. */
    private boolean claim(String shortName, String owner) {
        return ownersByShortName.computeIfAbsent(shortName, key -> owner).equals(owner);
    }

    /** Keeps an import or adds it, and returns true. */
    private boolean require(Import needed) {
        removed.remove(needed);
        if (!after.imports.containsValue(needed)) {
            added.add(needed);
        }
        return true;
    }
}
