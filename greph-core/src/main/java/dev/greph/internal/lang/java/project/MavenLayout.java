package dev.greph.internal.lang.java.project;

import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.lang.java.maven.MavenBuild;
import dev.greph.internal.lang.java.maven.PomSummary;
import dev.greph.internal.lang.java.maven.PomSummary.Jar;
import dev.greph.internal.lang.java.maven.PomSummary.SourceSet;
import dev.greph.internal.lang.java.maven.PomSummary.Sources;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes modules of the source roots that lie below a {@code pom.xml}, from what the pom says and what is on disk now. */
final class MavenLayout {
    private static final List<String> OTHER_LANGUAGES = List.of("kotlin", "scala", "groovy");

    private final RootFinder finder;
    private final DirectoryLayout directories;
    private final Map<String, String> environment;
    private final @Nullable Boundary boundary;
    private final Map<Path, MavenBuild> buildsByTop = new HashMap<>();

    MavenLayout(
            RootFinder finder,
            DirectoryLayout directories,
            Map<String, String> environment,
            @Nullable Boundary boundary) {
        this.finder = finder;
        this.directories = directories;
        this.environment = environment;
        this.boundary = boundary;
    }

    /** Returns the module of a root, or null if no pom lies above it. */
    @Nullable
    JavaModule moduleOf(SourceRoot root) {
        List<Path> withPoms = directories.directoriesWithPomAbove(root.directory());
        if (withPoms.isEmpty() || !root.directory().getFileSystem().equals(FileSystems.getDefault())) {
            return null;
        }
        PomSummary summary = buildsByTop
                .computeIfAbsent(withPoms.get(withPoms.size() - 1), top -> new MavenBuild(top, environment, boundary))
                .summaryOf(withPoms.get(0).resolve("pom.xml"));
        List<JavaModule> declared = summary.sourceSets().stream()
                .map(set -> moduleOf(set, summary.problems()))
                .toList();
        for (JavaModule module : declared) {
            if (module.ownRoots().contains(root)) {
                return module;
            }
        }
        // Files whose directories do not follow their packages form roots of their own, inside a declared one.
        for (JavaModule module : declared) {
            if (module.ownRoots().stream().anyMatch(own -> root.directory().startsWith(own.directory()))) {
                return new JavaModule(
                        List.of(root),
                        List.of(),
                        module.sourcePath(),
                        module.classPath(),
                        module.release(),
                        module.encoding(),
                        module.problems());
            }
        }
        return undeclared(root, declared.isEmpty() ? null : declared.get(declared.size() - 1), summary.problems());
    }

    /** Returns the module of an undeclared root, such as a plugin's. It sees what the tests see and what lies around it. */
    private JavaModule undeclared(SourceRoot root, @Nullable JavaModule tests, List<String> problems) {
        JavaModule plain = directories.moduleOf(root);
        return new JavaModule(
                plain.sourceRoots(),
                tests == null ? plain.generatedRoots() : List.of(),
                Stream.concat(
                                tests == null ? Stream.empty() : tests.sourcePath().stream(),
                                plain.visibleRoots().stream())
                        .toList(),
                tests == null ? List.of() : tests.classPath(),
                JavaModule.UNKNOWN_RELEASE,
                tests == null ? plain.encoding() : tests.encoding(),
                tests == null ? problems : tests.problems());
    }

    private JavaModule moduleOf(SourceSet set, List<String> pomProblems) {
        List<String> problems = new ArrayList<>(pomProblems);
        List<Path> classPath = new ArrayList<>();
        // A jar's manifest can name any other file, so no class path can be kept within a boundary.
        if (boundary == null) {
            Stream.concat(Stream.of(set.own()), set.siblings().stream())
                    .filter(this::hasClassesWithoutJavaSources)
                    .forEach(sources -> classPath.add(Path.of(sources.classesDirectory())));
            addJars(set.jars(), classPath, problems);
        } else if (!set.jars().isEmpty()) {
            problems.add("the project's dependencies lie outside the directories that may be read");
        }
        return new JavaModule(
                writtenRootsOf(set.own()),
                generatedRootsOf(set.own()),
                set.siblings().stream()
                        .flatMap(sibling ->
                                Stream.concat(writtenRootsOf(sibling).stream(), generatedRootsOf(sibling).stream()))
                        .toList(),
                classPath,
                set.release(),
                charsetOf(set.encoding()),
                problems);
    }

    private static void addJars(List<Jar> jars, List<Path> classPath, List<String> problems) {
        List<String> missing = new ArrayList<>();
        for (Jar jar : jars) {
            if (Files.exists(Path.of(jar.path()))) {
                classPath.add(Path.of(jar.path()));
            } else if (jar.coordinates().isEmpty()) {
                problems.add("the dependency " + jar.path() + " does not exist");
            } else {
                missing.add(jar.coordinates());
            }
        }
        problems.addAll(MavenBuild.describeMissing(missing));
    }

    /** Whether there are built classes for which Java sources cannot stand. Only such are used, since they may be stale. */
    private boolean hasClassesWithoutJavaSources(Sources sources) {
        List<Path> roots = sources.roots().stream().map(Path::of).toList();
        return Files.isDirectory(Path.of(sources.classesDirectory()))
                && (roots.stream().noneMatch(Files::isDirectory)
                        || OTHER_LANGUAGES.stream()
                                .anyMatch(name -> Files.isDirectory(roots.get(0).resolveSibling(name))));
    }

    private List<SourceRoot> writtenRootsOf(Sources sources) {
        return declaredRootsOf(sources, false).toList();
    }

    private List<SourceRoot> generatedRootsOf(Sources sources) {
        return Stream.concat(
                        declaredRootsOf(sources, true),
                        finder.generatedRootsBelow(Path.of(sources.generatedDirectory())).stream())
                .distinct()
                .toList();
    }

    private Stream<SourceRoot> declaredRootsOf(Sources sources, boolean areGenerated) {
        return sources.roots().stream()
                .map(Path::of)
                .filter(root -> root.startsWith(sources.buildDirectory()) == areGenerated && finder.mayRead(root))
                .map(SourceRoot::at);
    }

    private static Charset charsetOf(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            return StandardCharsets.UTF_8;
        }
    }
}
