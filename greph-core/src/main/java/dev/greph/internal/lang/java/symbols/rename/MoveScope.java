package dev.greph.internal.lang.java.symbols.rename;

import dev.greph.internal.lang.java.imports.JavaNames;
import dev.greph.internal.lang.java.symbols.JavaFile;
import dev.greph.internal.lang.java.symbols.Skeleton;
import dev.greph.internal.lang.java.symbols.WordFinder;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The code whose meaning a move may change: all of the moved files, whatever names a moved class or a vacated package, and in the
 * old and the new package whatever depends on access to the moved files' members.
 */
final class MoveScope {
    private final Set<JavaFile> moved;
    private final Set<JavaFile> oldSiblings;
    private final Set<JavaFile> newSiblings;
    private final PackageAccess access;
    private final WordFinder words;
    private final WordFinder wordsOfSiblings;

    /** Takes the files of the package that a class leaves and of the one that it joins. A whole package has no siblings. */
    MoveScope(Renaming renaming, List<JavaFile> oldSiblings, List<JavaFile> newSiblings) {
        moved = renaming.movedFiles.keySet();
        this.oldSiblings = Set.copyOf(oldSiblings);
        this.newSiblings = Set.copyOf(newSiblings);
        access = PackageAccess.of(oldSiblings.stream().filter(moved::contains).toList());
        Set<String> names = new HashSet<>(Set.of(renaming.newName));
        Stream.concat(renaming.movedTypes.keySet().stream(), renaming.vacatedPackages.keySet().stream())
                .filter(name -> !name.isEmpty())
                .forEach(name -> names.add(JavaNames.lastPart(name)));
        words = new WordFinder(names);
        names.addAll(access.memberNames());
        wordsOfSiblings = new WordFinder(names);
    }

    boolean includes(JavaFile file) {
        return moved.contains(file)
                || needsAllCode(file)
                || (!file.isModuleDeclaration() && Skeleton.mentions(file, wordsFor(file)));
    }

    /** Returns what the compiler must see of a file, before or after its edits. */
    Skeleton skeletonOf(JavaFile file) {
        JavaFile original = file.original();
        return moved.contains(original)
                ? Skeleton.whole(file)
                : Skeleton.around(file, wordsFor(original), needsAllCode(original));
    }

    private WordFinder wordsFor(JavaFile file) {
        return oldSiblings.contains(file) || newSiblings.contains(file) ? wordsOfSiblings : words;
    }

    private boolean needsAllCode(JavaFile file) {
        return access.needsNoName() && oldSiblings.contains(file);
    }
}
