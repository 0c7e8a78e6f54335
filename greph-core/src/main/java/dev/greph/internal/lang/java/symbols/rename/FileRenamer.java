package dev.greph.internal.lang.java.symbols.rename;

import dev.greph.code.SourceText;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.lang.java.imports.Import;
import dev.greph.internal.lang.java.imports.ImportBlock;
import dev.greph.internal.lang.java.imports.JavaNames;
import dev.greph.internal.lang.java.symbols.JavaFile;
import dev.greph.internal.lang.java.symbols.NameUse.Role;
import dev.greph.internal.lang.java.symbols.rename.Meanings.Name;
import dev.greph.rewrite.Edit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out the edits of one file: its names, its imports and its package declaration. */
final class FileRenamer {
    private final Renaming renaming;
    private final List<Name> names;
    private final FlatTree tree;
    private final JavaNames declared;
    private final String oldPackage;
    private final String newPackage;
    private final Set<Edit> edits = new LinkedHashSet<>();
    private final Set<Import> added = new LinkedHashSet<>();
    private final Set<Import> removed = new HashSet<>();

    FileRenamer(JavaFile file, List<Name> names, Renaming renaming) {
        this.renaming = renaming;
        this.names = names;
        tree = file.parse();
        declared = new JavaNames(tree);
        oldPackage = declared.packageName();
        newPackage = renaming.movedFiles.getOrDefault(file, oldPackage);
    }

    /** Returns the edits in order. */
    List<Edit> edits() {
        editPackage();
        Set<Import> imports = new HashSet<>();
        declared.imports().forEach((node, each) -> imports.addAll(editImport(node, each)));
        int codeStart = declared.importsEnd();
        for (Name name : names) {
            Declaration target = name.target();
            if (target != null && (name.start() >= codeStart || name.role() == Role.JAVADOC || !isInImport(name))) {
                editName(name, target);
                importIfNeeded(name, target, imports);
            }
        }
        added.removeAll(declared.imports().values());
        List<Edit> all = new ArrayList<>(edits);
        all.addAll(new ImportBlock(declared).change(added, removed));
        all.sort(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::end));
        return all;
    }

    private boolean isInImport(Name name) {
        return declared.imports().keySet().stream()
                .anyMatch(node -> tree.start(node) <= name.start() && name.start() < tree.end(node));
    }

    private void editPackage() {
        if (newPackage.equals(oldPackage)) {
            return;
        }
        int node = declared.packageNode();
        if (node == FlatTree.NONE) {
            String lineEnd = tree.source.text(0, tree.source.lineStart(1)).endsWith("\r\n") ? "\r\n" : "\n";
            edits.add(new Edit(0, 0, "package " + newPackage + ";" + lineEnd + lineEnd));
        } else {
            int name = nameIn(node);
            edits.add(new Edit(tree.start(name), tree.end(name), newPackage));
        }
    }

    private int nameIn(int declaration) {
        int node = tree.firstChild(declaration);
        while (!tree.kindName(node).endsWith("identifier")) {
            node = tree.nextSibling(node);
        }
        return node;
    }

    private void editName(Name name, Declaration target) {
        if (target.kind() == Declaration.Kind.PACKAGE) {
            String toPackage = name.role() == Role.JAVADOC ? renaming.vacatedPackages.get(target.name()) : null;
            if (toPackage != null) {
                edits.add(new Edit(name.qualifierStart(), name.end(), toPackage));
            }
            return;
        }
        String toPackage = target.isTopLevelType() ? renaming.movedTypes.get(target.toString()) : null;
        if (toPackage != null && name.qualifierStart() < name.start()) {
            // A type annotation stands between the package and the name, as in java.util.@Nullable List.
            int end = name.qualifierStart() + OsStrings.encode(target.qualifier()).length;
            boolean isPlain = tree.source.text(name.qualifierStart(), end + 1).equals(target.qualifier() + ".");
            edits.add(
                    isPlain
                            ? new Edit(name.qualifierStart(), end, toPackage)
                            : new Edit(name.qualifierStart(), name.start(), toPackage + "."));
        }
        if (renaming.renamed.contains(target)) {
            edits.add(new Edit(name.start(), name.end(), renaming.newName + (name.start() == name.end() ? " = " : "")));
        }
    }

    /** Adds an import for a type that the file saw through its own package or a wildcard, if a move takes it out of sight. */
    private void importIfNeeded(Name name, Declaration target, Set<Import> imports) {
        if (!target.isTopLevelType() || name.qualifierStart() < name.start()) {
            return;
        }
        Declaration moved = renaming.apply(target);
        boolean wasInSight =
                target.qualifier().equals(oldPackage) || !moved.qualifier().equals(target.qualifier());
        var single = new Import(false, moved.qualifier(), moved.name());
        if (wasInSight
                && !moved.qualifier().equals(newPackage)
                && !moved.qualifier().isEmpty()
                && !imports.contains(single)
                && !imports.contains(new Import(false, moved.qualifier(), "*"))) {
            added.add(single);
        }
    }

    /** Plans the change of one import, and returns the imports that stand for it afterwards. */
    private List<Import> editImport(int node, Import old) {
        String owner = old.isWildcard() && !old.isStatic() ? renaming.vacatedPackages.get(old.owner()) : null;
        String name = owner != null ? owner + ".*" : renaming.applyToCanonical(old.name());
        var fresh = new Import(old.isStatic(), JavaNames.qualifierOf(name), JavaNames.lastPart(name));
        List<Declaration> members = names.stream()
                .filter(each -> each.role() == Role.STATIC_IMPORT
                        && tree.start(node) <= each.start()
                        && each.start() < tree.end(node))
                .map(Name::target)
                .filter(Objects::nonNull)
                .toList();
        if (members.stream().anyMatch(renaming.renamed::contains)) {
            var ofRenamed = new Import(true, fresh.owner(), renaming.newName);
            // One static import brings in every member of its name, and the file may use some that keep that name.
            if (members.stream().anyMatch(each -> !renaming.renamed.contains(each) && isUsed(each))) {
                if (members.stream().anyMatch(each -> renaming.renamed.contains(each) && isUsed(each))) {
                    added.add(ofRenamed);
                }
                return List.of(old);
            }
            fresh = ofRenamed;
        }
        boolean isOfOwnPackage = !fresh.isStatic()
                && fresh.owner().equals(newPackage)
                && !old.owner().equals(oldPackage);
        if (isOfOwnPackage || !fresh.equals(old)) {
            replaceImport(node, old, isOfOwnPackage ? null : fresh);
        }
        return List.of(fresh);
    }

    private boolean isUsed(Declaration member) {
        return names.stream().anyMatch(each -> each.role() != Role.STATIC_IMPORT && member.equals(each.target()));
    }

    /** Replaces or removes an import. The new one goes to its place in the file's order, unless the old one has a comment to keep. */
    private void replaceImport(int node, Import old, @Nullable Import fresh) {
        SourceText text = tree.source;
        if (text.text(tree.start(node), text.lineEnd(text.lineOf(tree.end(node))))
                .contains("/")) {
            if (fresh != null) {
                edits.add(new Edit(tree.start(node), tree.end(node), fresh.declaration()));
            }
            return;
        }
        removed.add(old);
        if (fresh != null) {
            added.add(fresh);
        }
    }
}
