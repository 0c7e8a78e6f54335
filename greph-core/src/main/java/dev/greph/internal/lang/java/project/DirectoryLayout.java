package dev.greph.internal.lang.java.project;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a module of each source root, for a project whose build cannot be read. It goes by the directory names that Maven and
 * Gradle use: {@code src/main/java}, {@code src/test/java} and so on.
 */
record DirectoryLayout(RootFinder finder, List<Path> searchedPaths) {
    /** The files that mark the top directory of a project. */
    private static final List<String> TOP_MARKERS = List.of(".git", ".hg", "settings.gradle", "settings.gradle.kts");

    /** A directory {@code BASE/src/NAME/java}. */
    private record SourceSet(Path base, String name) {
        static @Nullable SourceSet of(SourceRoot root) {
            Path set = root.directory().getParent();
            Path src = set == null ? null : set.getParent();
            Path base = src == null ? null : src.getParent();
            return set != null
                            && base != null
                            && root.directory().endsWith("java")
                            && base.resolve("src").equals(src)
                    ? new SourceSet(base, String.valueOf(set.getFileName()))
                    : null;
        }
    }

    /** Returns the roots of the project around a path, and those of the searched paths. Generated roots are left out. */
    Set<SourceRoot> rootsAround(@Nullable Path path) {
        Set<SourceRoot> roots = new LinkedHashSet<>();
        Path top = path == null ? null : topOf(path);
        if (top != null) {
            roots.addAll(finder.rootsBelow(top));
        }
        searchedPaths.forEach(searched -> roots.addAll(finder.rootsBelow(searched)));
        return roots;
    }

    /** Returns the nearest directory with a marker, or else the outermost one with a pom, or else null. */
    private @Nullable Path topOf(Path path) {
        for (Path at = path; at != null; at = at.getParent()) {
            if (isMarkedAsTop(at)) {
                return at;
            }
        }
        List<Path> withPoms = directoriesWithPomAbove(path);
        return withPoms.isEmpty() ? null : withPoms.get(withPoms.size() - 1);
    }

    /** Returns the directories that hold a {@code pom.xml}, from a path up to the top of its project. */
    List<Path> directoriesWithPomAbove(Path path) {
        List<Path> found = new ArrayList<>();
        for (Path at = path; at != null; at = at.getParent()) {
            if (finder.mayRead(at.resolve("pom.xml"))) {
                found.add(at);
            }
            if (isMarkedAsTop(at)) {
                break;
            }
        }
        return found;
    }

    private boolean isMarkedAsTop(Path directory) {
        return TOP_MARKERS.stream().map(directory::resolve).anyMatch(finder::mayRead);
    }

    /** Returns the module of a root or, given null, of text that lies in no file. */
    JavaModule moduleOf(@Nullable SourceRoot own) {
        List<SourceRoot> others = new ArrayList<>(rootsAround(own == null ? null : own.directory()));
        if (own != null) {
            SourceSet set = SourceSet.of(own);
            boolean isMain = set != null && set.name.equals("main");
            if (set != null && !isMain) {
                others.add(SourceRoot.at(set.base.resolve("src/main/java")));
            }
            others.removeIf(other -> other.equals(own) || isResource(other) || (isMain && isTest(other)));
            // Two modules may each have a class of the same name, so the nearer module comes first.
            others.sort(Comparator.comparingInt(other -> -sharedNames(other.directory(), own.directory())));
        }
        return new JavaModule(
                own == null ? List.of() : List.of(own),
                own == null ? List.of() : generatedRootsOf(own),
                others.stream()
                        .flatMap(other -> Stream.concat(Stream.of(other), generatedRootsOf(other).stream()))
                        .distinct()
                        .toList(),
                List.of(),
                JavaModule.UNKNOWN_RELEASE,
                StandardCharsets.UTF_8,
                List.of());
    }

    private List<SourceRoot> generatedRootsOf(SourceRoot root) {
        SourceSet set = SourceSet.of(root);
        if (set == null) {
            return List.of();
        }
        List<SourceRoot> roots = new ArrayList<>(finder.generatedRootsBelow(set.base.resolve(
                set.name.equals("main") ? "target/generated-sources" : "target/generated-test-sources")));
        // Gradle's plugins put the name of the source set somewhere in the path, as in source/proto/main/java.
        for (String name : List.of("build/generated", "build/generated-src")) {
            Path generated = set.base.resolve(name);
            for (SourceRoot each : finder.generatedRootsBelow(generated)) {
                if (namesOf(generated.relativize(each.directory())).contains("test") == isTest(root)) {
                    roots.add(each);
                }
            }
        }
        return roots;
    }

    private static boolean isTest(SourceRoot root) {
        SourceSet set = SourceSet.of(root);
        return set != null && set.name.toLowerCase(Locale.ROOT).contains("test");
    }

    /** Whether a root lies below {@code src/NAME/resources}, where Java files are data, such as the inputs of tests. */
    private static boolean isResource(SourceRoot root) {
        List<String> names = namesOf(root.directory());
        int at = names.lastIndexOf("resources");
        return at >= 2 && names.get(at - 2).equals("src");
    }

    private static List<String> namesOf(Path path) {
        List<String> names = new ArrayList<>();
        path.forEach(name -> names.add(name.toString()));
        return names;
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
