package dev.greph.internal.lang.java.project;

import dev.greph.code.QueryException;
import dev.greph.files.Scope;
import dev.greph.internal.files.io.Boundary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The Java modules around the files of one run. It reads nothing until it is asked, remembers its answers, and is thread-safe.
 */
public final class JavaProject {
    private final @Nullable Boundary boundary;
    private final List<Path> givenClassPath;
    private final List<SourceRoot> givenRoots;
    private final int givenRelease;
    private final RootFinder finder;
    private final DirectoryLayout layout;
    private final MavenLayout maven;
    private final Map<Optional<SourceRoot>, JavaModule> byRoot = new HashMap<>();

    /**
     * Prepares to look at a project, or throws {@link QueryException} if a given source root does not exist.
     *
     * @param scope gives the boundary, the environment, and the directory against which the other paths are resolved
     * @param searchedPaths the files and directories that the run searches. Their sources count as part of the project.
     * @param classPath the user's additions to every class path. A last name of {@code *} stands for the jars in a directory.
     * @param sourcePath the user's additions to the roots that every module sees
     * @param release the release of every module, or {@link JavaModule#UNKNOWN_RELEASE} to go by the build
     */
    public JavaProject(
            Scope scope, List<Path> searchedPaths, List<Path> classPath, List<Path> sourcePath, int release) {
        givenRelease = release;
        Path here = scope.workingDirectory();
        boundary = Boundary.of(scope);
        givenClassPath = classPath.stream()
                .flatMap(entry -> existingEntries(resolve(here, entry)).stream())
                .toList();
        givenRoots = sourcePath.stream()
                .map(root -> SourceRoot.at(requireExisting(resolve(here, root))))
                .toList();
        finder = new RootFinder(scope);
        layout = new DirectoryLayout(
                finder, searchedPaths.stream().map(path -> resolve(here, path)).toList());
        maven = new MavenLayout(finder, layout, scope.environment().orElseGet(System::getenv), boundary);
    }

    private static Path resolve(Path here, Path path) {
        return (path.getFileSystem().equals(here.getFileSystem()) ? here.resolve(path) : path)
                .toAbsolutePath()
                .normalize();
    }

    private static Path requireExisting(Path root) {
        if (!Files.exists(root)) {
            throw new QueryException("cannot look for types in " + root + ": there is no such file or directory");
        }
        return root;
    }

    /** Expands an entry of a class path. Like javac, it passes over a missing one: build tools list directories yet to be created. */
    private static List<Path> existingEntries(Path entry) {
        if (!entry.endsWith("*")) {
            return Files.exists(entry) ? List.of(entry) : List.of();
        }
        try (Stream<Path> files = Files.list(entry.resolveSibling(""))) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        } catch (IOException noDirectory) {
            return List.of();
        }
    }

    /** Returns the directories outside which nothing may be read, or null if there is no such limit. */
    public @Nullable Boundary boundary() {
        return boundary;
    }

    /** Returns the module of a source that declares a package. The file is null for text that lies in no file. */
    public JavaModule moduleOf(@Nullable Path file, String packageName) {
        return moduleAt(file == null ? null : SourceRoot.of(file, packageName));
    }

    /** Returns all the modules of the project around a file or a directory, and those of the searched and the given roots. */
    public synchronized List<JavaModule> modulesAround(Path path) {
        Set<SourceRoot> roots = layout.rootsAround(path.toAbsolutePath().normalize());
        roots.addAll(givenRoots);
        Set<JavaModule> modules = new LinkedHashSet<>();
        roots.forEach(root -> modules.add(moduleAt(root)));
        return List.copyOf(modules);
    }

    private synchronized JavaModule moduleAt(@Nullable SourceRoot root) {
        return byRoot.computeIfAbsent(Optional.ofNullable(root), key -> {
            JavaModule declared = root == null ? null : maven.moduleOf(root);
            return withAdditions(declared != null ? declared : layout.moduleOf(root));
        });
    }

    /** Returns a module with the user's roots and class path added. They come first, so that they override those that were found. */
    private JavaModule withAdditions(JavaModule module) {
        Set<SourceRoot> visible = new LinkedHashSet<>(givenRoots);
        visible.addAll(module.visibleRoots());
        visible.removeIf(root -> module.ownRoots().contains(root) || !finder.mayRead(root.directory()));
        List<Path> classPath = new ArrayList<>(givenClassPath);
        classPath.addAll(module.classPath());
        return new JavaModule(
                module.sourceRoots(),
                module.generatedRoots(),
                List.copyOf(visible),
                List.copyOf(classPath),
                givenRelease == JavaModule.UNKNOWN_RELEASE ? module.release() : givenRelease,
                module.encoding(),
                module.problems());
    }
}
