package dev.greph.internal.lang.java.types;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.TreeParser;
import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.lang.java.imports.JavaNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The folders in which the compiler looks for the sources of other classes. They follow from the files' packages. */
final class SourceRoots {
    private final List<Root> given = new ArrayList<>();
    private final Set<Root> found = new LinkedHashSet<>();

    /** A folder, and the package that its own files are in. That is the unnamed one, unless the folders do not follow the packages. */
    record Root(Path folder, String packageName) {
        static Root of(Path file, String packageName) {
            Path own = parentOf(file);
            Path folder = own;
            List<String> segments = packageName.isEmpty() ? List.of() : List.of(packageName.split("\\."));
            for (int i = segments.size() - 1; i >= 0; i--) {
                Path parent = folder.getParent();
                if (parent == null || !folder.endsWith(segments.get(i))) {
                    return new Root(own, packageName);
                }
                folder = parent;
            }
            return new Root(folder, "");
        }

        /** Returns where the files of a package would be, or null if that is not here. */
        @Nullable
        Path folderOf(String wanted) {
            if (wanted.equals(packageName)) {
                return folder;
            }
            return packageName.isEmpty() ? folder.resolve(wanted.replace('.', '/')) : null;
        }
    }

    /** Finds the roots of some Java files. It reads one of them for each root. */
    SourceRoots(List<Path> givenFolders, Collection<Path> files, @Nullable Boundary boundary) {
        givenFolders.forEach(folder -> given.add(new Root(folder, "")));
        Set<Path> seen = new TreeSet<>();
        try (var parser = new TreeParser()) {
            for (Path file : new TreeSet<>(files)) {
                Path folder = parentOf(file);
                if (seen.add(folder) && !isCovered(folder)) {
                    try {
                        found.add(Root.of(file, new JavaNames(parse(file, boundary, parser)).packageName()));
                    } catch (IOException unreadable) {
                        // The search itself reports the file. Another one of its folder may still tell the package.
                        seen.remove(folder);
                    }
                }
            }
        }
    }

    /** A folder with {@code src} or a dash in its path below a root is no package of that root, but another project's. */
    private boolean isCovered(Path folder) {
        return found.stream()
                .anyMatch(root -> root.packageName.isEmpty()
                        && folder.startsWith(root.folder)
                        && !root.folder.relativize(folder).toString().matches("(.*[/\\\\])?src([/\\\\].*)?|.*[-.].*"));
    }

    private static Path parentOf(Path path) {
        return path.toAbsolutePath().resolve("..").normalize();
    }

    static FlatTree parse(Path file, @Nullable Boundary boundary, TreeParser parser) throws IOException {
        SourceText source = SourceText.decode(file.toString(), Boundary.readAllBytes(file, boundary));
        return parser.parse(Grammar.of(Language.JAVA), source, 0, source.bytes().length);
    }

    /** Returns the roots for the files of one, nearest first, since two modules may each have a class of one name. */
    List<Root> seenFrom(@Nullable Root own) {
        Set<Root> roots = new LinkedHashSet<>();
        List<Root> others = new ArrayList<>(found);
        if (own != null) {
            roots.add(own);
            // Tests see the main sources beside them, even if the search does not go there.
            Path sourceSet = own.folder.getParent();
            if (sourceSet != null
                    && own.folder.endsWith("java")
                    && parentOf(sourceSet).endsWith("src")) {
                roots.add(new Root(sourceSet.resolveSibling("main").resolve("java"), ""));
            }
            others.sort(Comparator.comparingInt(root -> -sharedNames(root.folder, own.folder)));
        }
        roots.addAll(given);
        roots.addAll(others);
        return List.copyOf(roots);
    }

    /** Returns the roots that any file sees. */
    List<Root> all() {
        Set<Root> roots = new LinkedHashSet<>(given);
        found.forEach(root -> roots.addAll(seenFrom(root)));
        return List.copyOf(roots);
    }

    private static int sharedNames(Path one, Path other) {
        int count = 0;
        while (count < Math.min(one.getNameCount(), other.getNameCount())
                && one.getName(count).equals(other.getName(count))) {
            count++;
        }
        return count;
    }
}
