package dev.greph.internal.lang.java.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A directory in which the compiler looks for sources.
 *
 * @param directory an absolute, normalized path
 * @param packageName the package of the files that lie directly in the directory. It is empty unless the directories do not
 *     follow the packages, and the root then holds no other package.
 */
public record SourceRoot(Path directory, String packageName) {
    /** Returns a root whose directories follow the packages. */
    public static SourceRoot at(Path directory) {
        return new SourceRoot(directory.toAbsolutePath().normalize(), "");
    }

    /** Returns the root that a file implies by declaring a package. */
    public static SourceRoot of(Path file, String packageName) {
        return around(Objects.requireNonNull(file.toAbsolutePath().normalize().getParent()), packageName);
    }

    /** Returns the root that a directory implies by holding the files of a package. */
    public static SourceRoot around(Path own, String packageName) {
        Path directory = own;
        List<String> segments = packageName.isEmpty() ? List.of() : List.of(packageName.split("\\."));
        for (int i = segments.size() - 1; i >= 0; i--) {
            Path parent = directory.getParent();
            if (parent == null || !directory.endsWith(segments.get(i))) {
                return new SourceRoot(own, packageName);
            }
            directory = parent;
        }
        return new SourceRoot(directory, "");
    }

    /** Returns the directory for the files of a package, which need not exist, or null if this root cannot hold them. */
    public @Nullable Path directoryOf(String wanted) {
        if (wanted.equals(packageName)) {
            return directory;
        }
        return packageName.isEmpty() ? directory.resolve(wanted.replace('.', '/')) : null;
    }
}
