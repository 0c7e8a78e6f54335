package dev.greph.internal.files.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves a file to another directory, as a class moves to another package. */
public final class FileMoves {
    private FileMoves() {}

    /** Moves a file without replacing another. It creates the directories that are missing, and removes those left empty. */
    public static void move(Path from, Path to, @Nullable Boundary boundary) throws IOException {
        Path directory = Objects.requireNonNull(to.toAbsolutePath().getParent());
        if (boundary != null) {
            Path existing = directory;
            while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
                existing = Objects.requireNonNull(existing.getParent());
            }
            boundary.resolve(existing);
            boundary.resolve(from);
        }
        Files.createDirectories(directory);
        Files.move(from, to);
        Path left = from.toAbsolutePath().getParent();
        // This deletes a directory only if it is empty. A link to one must stay, and so ends the loop.
        while (left != null
                && !directory.startsWith(left)
                && Files.isDirectory(left, LinkOption.NOFOLLOW_LINKS)
                && left.toFile().delete()) {
            left = left.getParent();
        }
    }
}
