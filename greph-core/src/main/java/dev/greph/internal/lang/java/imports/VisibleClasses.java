package dev.greph.internal.lang.java.imports;

import dev.greph.internal.lang.java.project.JavaModule;
import dev.greph.internal.lang.java.project.SourceRoot;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the classes that one source can see. It looks in the source itself, its own root and the JDK first, because finding the
 * rest of its module takes a walk of the repository or a reading of the poms.
 */
final class VisibleClasses {
    private final JavaNames names;
    private final @Nullable ProjectClasses classes;
    private final @Nullable Path file;
    private final List<SourceRoot> ownRoot;
    private @Nullable Map<String, ClassOutline> inOwnFile;

    /** Without a project, only the source and the JDK are seen. The file is null for text that lies in no file. */
    VisibleClasses(JavaNames names, @Nullable ProjectClasses classes, @Nullable Path file) {
        this.names = names;
        this.classes = classes;
        this.file = file;
        ownRoot = file == null ? List.of() : List.of(SourceRoot.of(file, names.packageName()));
    }

    private JavaModule module(ProjectClasses all) {
        return all.project().moduleOf(file, names.packageName());
    }

    /** Returns the first class that exists of some that are given by their canonical names. */
    @Nullable
    ClassOutline findFirst(List<String> candidates) {
        if (inOwnFile == null) {
            inOwnFile = ProjectClasses.outlinesOf(names);
        }
        for (boolean isThorough : new boolean[] {false, true}) {
            for (String name : candidates) {
                ClassOutline found = inOwnFile.containsKey(name) ? inOwnFile.get(name) : find(name, isThorough);
                if (found != null) {
                    return found;
                }
            }
        }
        return null;
    }

    private @Nullable ClassOutline find(String name, boolean isThorough) {
        // The top-level class is the first segment with a capital, or else the last one.
        String packageName = name.replaceFirst("(^|\\.)(\\p{Lu}.*|[^.]*)$", "");
        String nested = name.substring(packageName.isEmpty() ? 0 : packageName.length() + 1);
        String binaryName = JavaNames.qualify(packageName, nested.replace('.', '$'));
        Path source = sourceOf(packageName, nested.split("\\.", 2)[0], isThorough);
        if (classes != null && source != null) {
            return classes.outlinesIn(source).get(name);
        }
        return (isThorough && classes != null ? classes.on(module(classes).classPath()) : CompiledClasses.JDK)
                .find(binaryName);
    }

    private @Nullable Path sourceOf(String packageName, String simpleName, boolean isThorough) {
        if (classes == null) {
            return null;
        }
        ProjectClasses all = classes;
        // Classes of the unnamed package in other roots belong to other programs.
        boolean isLocal = !isThorough || packageName.isEmpty();
        return (isLocal ? ownRoot : module(all).sourcePath())
                .stream()
                        .map(root -> root.directoryOf(packageName))
                        .filter(Objects::nonNull)
                        .map(directory -> all.fileOf(
                                directory, simpleName, isThorough && packageName.equals(names.packageName())))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
    }

    /** Whether the source's own package has a top-level class. */
    boolean ownPackageHas(String simpleName) {
        String packageName = names.packageName();
        if (classes == null || ownRoot.isEmpty()) {
            return false;
        } else if (ownRoot.get(0).directory().endsWith("java")) {
            // In a build with source sets, tests and generated sources share their packages with the main sources.
            return sourceOf(packageName, simpleName, true) != null;
        }
        Path directory = ownRoot.get(0).directoryOf(packageName);
        return directory != null && classes.fileOf(directory, simpleName, true) != null;
    }

    /** Whether a package has a top-level class. */
    boolean has(String packageName, String simpleName) {
        String name = JavaNames.qualify(packageName, simpleName);
        return JdkClasses.hasPackage(packageName)
                ? JdkClasses.hasPublic(name)
                : sourceOf(packageName, simpleName, false) != null
                        || (classes != null
                                && (sourceOf(packageName, simpleName, true) != null
                                        || classes.on(module(classes).classPath())
                                                .has(name)));
    }

    /** Whether the classes of a package can be seen, so that {@link #has} may be believed when it says no. */
    boolean knowsPackage(String packageName) {
        if (JdkClasses.hasPackage(packageName) || classes == null) {
            return JdkClasses.hasPackage(packageName);
        }
        ProjectClasses all = classes;
        return module(all).sourcePath().stream()
                        .map(root -> root.directoryOf(packageName))
                        .anyMatch(directory ->
                                directory != null && !all.sourcesIn(directory).isEmpty())
                || all.on(module(all).classPath()).loader.getResource(packageName.replace('.', '/') + "/") != null;
    }
}
