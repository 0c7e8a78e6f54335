package dev.greph.internal.index.build;

import dev.greph.internal.bytes.OsStrings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the top of the project that a directory belongs to, and recognises the home directory, which is never a project. */
public final class ProjectRoots {
    /** The directories in which version control keeps a project's history. */
    static final Set<String> HISTORY_DIRECTORIES = Set.of(".git", ".hg", ".jj", ".svn");

    /** The file keys of the home directories and all above them. A key is the same through any link or bind mount. */
    private final Set<Object> homesAndAbove = new HashSet<>();

    /** Takes a search's environment. The search, this process and the user database may each name another home directory. */
    public ProjectRoots(Map<String, String> environment) {
        for (String home : List.of(
                environment.getOrDefault("HOME", ""),
                System.getenv().getOrDefault("HOME", ""),
                System.getProperty("user.home"))) {
            for (Path above = realPathOf(home); above != null; above = above.getParent()) {
                homesAndAbove.add(keyOf(above));
            }
        }
    }

    private static @Nullable Path realPathOf(String home) {
        try {
            return home.startsWith("/") ? OsStrings.toPath(home).toRealPath() : null;
        } catch (IOException missing) {
            return null;
        }
    }

    private static Object keyOf(Path directory) {
        try {
            return Objects.requireNonNullElse(
                    Files.readAttributes(directory, BasicFileAttributes.class).fileKey(), directory);
        } catch (IOException missing) {
            return directory;
        }
    }

    public boolean isHomeOrAbove(Path real) {
        return real.getParent() == null || homesAndAbove.contains(keyOf(real));
    }

    /** Returns the top of the checkout that a directory lies in, or null. A repository of the user's dot files does not count. */
    public @Nullable Path checkoutAround(Path real) {
        for (Path above = real; above != null && !isHomeOrAbove(above); above = above.getParent()) {
            for (String name : HISTORY_DIRECTORIES) {
                if (above.resolve(name).toFile().exists()) {
                    return above;
                }
            }
        }
        return null;
    }

    /** Returns the top of the checkout that a directory lies in, or else the directory itself. */
    public Path around(Path real) {
        return Objects.requireNonNullElse(checkoutAround(real), real);
    }
}
