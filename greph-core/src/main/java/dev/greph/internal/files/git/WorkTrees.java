package dev.greph.internal.files.git;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Finds work trees, without loading JGit. */
public final class WorkTrees {
    private static final String GIT = ".git";

    private WorkTrees() {}

    /** Returns the top of the work tree that holds an absolute path. */
    public static Optional<Path> topOf(Path path) {
        Path folder = path;
        while (folder != null && !isTop(folder)) {
            folder = folder.getParent();
        }
        return Optional.ofNullable(folder);
    }

    /** Whether a folder within a work tree is no part of it: git's own, a submodule or another repository. */
    public static boolean isForeign(Path folder) {
        return folder.endsWith(GIT) || isTop(folder);
    }

    /** In a linked work tree or a submodule, {@code .git} is a file. */
    private static boolean isTop(Path folder) {
        return Files.isRegularFile(folder.resolve(GIT))
                || Files.exists(folder.resolve(GIT).resolve("HEAD"));
    }
}
