package dev.greph.internal.files.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Finds work trees by their {@code .git}, without loading JGit. */
public final class WorkTrees {
    public static final String DOT_GIT = ".git";

    private WorkTrees() {}

    /** Returns the top of the work tree that holds an absolute path. */
    public static Optional<Path> topOf(Path path) {
        Path directory = path;
        while (directory != null && !isTop(directory)) {
            directory = directory.getParent();
        }
        return Optional.ofNullable(directory);
    }

    /** Whether a directory has a {@code .git}. In a linked work tree or a submodule, that is a file. */
    public static boolean isTop(Path directory) {
        return Files.isRegularFile(directory.resolve(DOT_GIT))
                || Files.exists(directory.resolve(DOT_GIT).resolve("HEAD"));
    }

    /** Returns the real path of a file, or its normalized absolute path if it is not on the disk. */
    public static Path realPathOf(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException notOnDisk) {
            return path.toAbsolutePath().normalize();
        }
    }
}
