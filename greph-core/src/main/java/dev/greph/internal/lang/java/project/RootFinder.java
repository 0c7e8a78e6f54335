package dev.greph.internal.lang.java.project;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.files.Scope;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.TreeParser;
import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.files.walk.Walker;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** Finds the source roots below a directory from the packages that its files declare. It reads one file for each root. */
final class RootFinder {
    private final Scope search;
    private final @Nullable Boundary boundary;
    private final Map<Path, List<SourceRoot>> byDirectory = new HashMap<>();

    /** Takes the search's scope for its boundary and its environment, and not for its filters. */
    RootFinder(Scope search) {
        this.search = search;
        boundary = Boundary.of(search);
    }

    boolean mayRead(Path path) {
        return boundary == null ? Files.exists(path) : boundary.admits(path);
    }

    /** Returns the roots of the files at or below a path that git does not ignore. */
    List<SourceRoot> rootsBelow(Path path) {
        return byDirectory.computeIfAbsent(path, key -> find(Scope.of(path)));
    }

    /** Returns the roots below a directory of build output, which git usually ignores. */
    List<SourceRoot> generatedRootsBelow(Path directory) {
        return byDirectory.computeIfAbsent(
                directory, key -> find(Scope.of(directory).withoutIgnoreFiles()));
    }

    private List<SourceRoot> find(Scope scope) {
        if (!mayRead(scope.roots().get(0))) {
            return List.of();
        }
        Set<SourceRoot> roots = new LinkedHashSet<>();
        Set<Path> rootDirectories = new LinkedHashSet<>();
        firstFileByDirectory(scope).forEach((directory, file) -> {
            String packageName = isPackageOfAny(rootDirectories, directory) ? null : packageOf(file);
            if (packageName != null) {
                SourceRoot root = SourceRoot.of(file, packageName);
                roots.add(root);
                // A loose file in the unnamed package, such as a script,
                // does not make packages of the directories beside it.
                if (root.packageName().isEmpty() && !packageName.isEmpty()) {
                    rootDirectories.add(root.directory());
                }
            }
        });
        return List.copyOf(roots);
    }

    private Map<Path, Path> firstFileByDirectory(Scope scope) {
        Map<Path, Path> files = new ConcurrentSkipListMap<>();
        try {
            Scope bounded = scope.withBoundary(search.boundary());
            Walker.run(search.environment().map(bounded::withEnvironment).orElse(bounded), null, () -> entry -> {
                if (entry.isRegularFile()
                        && entry.name().endsWith(".java")
                        && !entry.name().equals("module-info.java")) {
                    Path file = entry.path().toAbsolutePath().normalize();
                    files.merge(Objects.requireNonNull(file.getParent()), file, BinaryOperator.minBy(Path::compareTo));
                }
                return true;
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }

    /** Whether a directory is a package of a root above it: not if {@code src} or a name like {@code my-app} is on the way. */
    private static boolean isPackageOfAny(Set<Path> rootDirectories, Path directory) {
        for (Path at = directory; at != null; at = at.getParent()) {
            String name = String.valueOf(at.getFileName());
            if (rootDirectories.contains(at)) {
                return true;
            } else if (name.equals("src") || !SourceVersion.isIdentifier(name)) {
                return false;
            }
        }
        return false;
    }

    /** Returns the package that a file declares, or null if the file cannot be read. */
    private @Nullable String packageOf(Path file) {
        try {
            SourceText source = SourceText.decode(file.toString(), Boundary.readAllBytes(file, boundary));
            FlatTree tree = TreeParser.parseOnce(Grammar.of(Language.JAVA), source);
            // The identifiers before the keyword belong to annotations.
            int keyword = tree.childOfKind(tree.childOfKind(0, "package_declaration"), "package");
            return IntStream.range(keyword, keyword == NONE ? NONE : tree.after(tree.parent(keyword)))
                    .filter(node -> tree.is(node, "identifier"))
                    .mapToObj(tree::text)
                    .collect(Collectors.joining("."));
        } catch (IOException unreadable) {
            return null;
        }
    }
}
