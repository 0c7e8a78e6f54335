package dev.greph.internal.lang.java.symbols.rename;

import dev.greph.internal.lang.java.imports.JavaNames;
import dev.greph.internal.lang.java.project.SourceRoot;
import dev.greph.internal.lang.java.symbols.JavaFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** What a rename makes of each name: new simple names, new packages, and new files. */
final class Renaming {
    /** The declarations that get {@link #newName}. */
    final Set<Declaration> renamed = new HashSet<>();

    final String newName;

    /** The new package of each file that moves. */
    final Map<JavaFile, String> movedFiles = new HashMap<>();

    /** The new package of each top-level type that moves, by its old qualified name. */
    final Map<String, String> movedTypes = new HashMap<>();

    /** The new name of each package that is left without a class. */
    final Map<String, String> vacatedPackages = new HashMap<>();

    Renaming(String newName) {
        this.newName = newName;
    }

    void move(JavaFile file, Header header, String toPackage) {
        movedFiles.put(file, toPackage);
        header.topLevelTypes()
                .forEach(type -> movedTypes.put(JavaNames.qualify(header.packageName(), type), toPackage));
    }

    /** Returns what a declaration will be after the rename. */
    Declaration apply(Declaration old) {
        if (old.kind() == Declaration.Kind.PACKAGE) {
            return old;
        }
        String toPackage = old.isTopLevelType() ? movedTypes.get(old.toString()) : null;
        Declaration owner =
                toPackage != null ? Declaration.ofPackage(toPackage) : old.owner() == null ? null : apply(old.owner());
        return new Declaration(
                old.kind(),
                owner,
                renamed.contains(old) ? newName : old.name(),
                old.parameters().stream().map(this::apply).toList());
    }

    /** Returns what a canonical name, of a type or of something in one, will be. */
    String applyToCanonical(String name) {
        String result = name;
        for (Declaration type : renamed) {
            if (type.kind() == Declaration.Kind.TYPE && (name + ".").startsWith(type + ".")) {
                return apply(type) + name.substring(type.toString().length());
            }
        }
        for (int end = name.length(); end > 0; end = name.lastIndexOf('.', end - 1)) {
            String toPackage = movedTypes.get(name.substring(0, end));
            if (toPackage != null) {
                result = toPackage + "." + name.substring(name.lastIndexOf('.', end - 1) + 1);
            }
        }
        return result;
    }

    /** Returns where a file will be. It follows its package, and the class that it is named after. */
    Path pathOf(JavaFile file, Header header) {
        Path directory = Objects.requireNonNull(file.path().getParent());
        String toPackage = movedFiles.get(file);
        if (toPackage != null) {
            directory = directoryFor(directory, header.packageName(), toPackage);
        }
        String type = JavaNames.qualify(header.packageName(), file.stem());
        boolean isRenamed = renamed.stream()
                .anyMatch(each -> each.isTopLevelType() && each.toString().equals(type));
        return directory.resolve((isRenamed ? newName : file.stem()) + ".java");
    }

    /** Returns the directory for a package, given that of another. Where directories do not follow packages, it is the same. */
    static Path directoryFor(Path directory, String ownPackage, String otherPackage) {
        SourceRoot root = SourceRoot.around(directory, ownPackage);
        return Objects.requireNonNullElse(root.directoryOf(otherPackage), directory);
    }
}
