package dev.greph.internal.files.io;

import dev.greph.files.Scope;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.SecureDirectoryStream;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The directories outside which nothing may be opened.
 *
 * <p>Checking a path and then opening it would follow a symbolic link that was swapped in between the two steps. So the
 * checked path is opened one component at a time, each relative to the directory before it, and no link is followed.
 * Where the platform cannot do that, only the last component is guarded in this way.
 */
public final class Boundary {
    /**
     * Sorted outermost first, so that opening a file starts at a directory that cannot be replaced from inside the
     * boundary.
     */
    private final List<Path> directories;

    private Boundary(List<Path> directories) {
        this.directories = directories.stream()
                .sorted(Comparator.comparingInt(Path::getNameCount))
                .toList();
    }

    /** Returns a scope's boundary, or null if it has none. */
    public static @Nullable Boundary of(Scope scope) {
        return scope.boundary().isEmpty() ? null : new Boundary(scope.boundary());
    }

    /** Returns the real paths of the directories. */
    public List<Path> directories() {
        return directories;
    }

    /** Returns the outermost of the directories that holds a real path, or null if the path lies outside. */
    public @Nullable Path directoryAround(Path real) {
        for (Path directory : directories) {
            if (real.startsWith(directory)) {
                return directory;
            }
        }
        return null;
    }

    /** Returns a path's real path, or fails if that is outside the boundary. */
    public Path resolve(Path path) throws IOException {
        Path real = path.toRealPath();
        if (directoryAround(real) == null) {
            throw outside(path);
        }
        return real;
    }

    /** Whether a path leads to something inside. */
    public boolean admits(Path path) {
        try {
            return directoryAround(path.toRealPath()) != null;
        } catch (IOException leadsNowhere) {
            return false;
        }
    }

    private static IOException outside(Path path) {
        return new FileSystemException(path.toString(), null, "it lies outside the directories that may be searched");
    }

    /** Reads a whole file, which must be inside if there is a boundary. */
    public static byte[] readAllBytes(Path file, @Nullable Boundary boundary) throws IOException {
        if (boundary == null) {
            return Files.readAllBytes(file);
        }
        try (InputStream content = Channels.newInputStream(boundary.open(file, StandardOpenOption.READ))) {
            return content.readAllBytes();
        }
    }

    /** Opens a file that exists. */
    public FileChannel open(Path file, StandardOpenOption... how) throws IOException {
        Path real = resolve(file);
        Set<OpenOption> options = new HashSet<>(List.of(how));
        options.add(LinkOption.NOFOLLOW_LINKS);
        try (DirectoryStream<Path> directory = enter(real.resolveSibling(""))) {
            return directory instanceof SecureDirectoryStream<Path> secure
                    ? (FileChannel) secure.newByteChannel(nameOf(real), options)
                    : FileChannel.open(real, options);
        }
    }

    /** Opens a directory for listing. */
    public DirectoryStream<Path> list(Path directory) throws IOException {
        return enter(resolve(directory));
    }

    /** Renames a file over another one in the same directory, given their real paths. */
    void rename(Path from, Path to) throws IOException {
        try (DirectoryStream<Path> directory = enter(Objects.requireNonNull(to.getParent()))) {
            if (directory instanceof SecureDirectoryStream<Path> secure) {
                secure.move(nameOf(from), secure, nameOf(to));
            } else {
                Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
            }
        }
    }

    private static Path nameOf(Path file) {
        return Objects.requireNonNull(file.getFileName());
    }

    // Each directory is closed once the next is open, and the last by the caller.
    @SuppressWarnings("StreamResourceLeak")
    private DirectoryStream<Path> enter(Path real) throws IOException {
        Path top = directoryAround(real);
        if (top == null) {
            throw outside(real);
        }
        DirectoryStream<Path> current = Files.newDirectoryStream(top);
        for (int i = top.getNameCount(); i < real.getNameCount(); i++) {
            try (DirectoryStream<Path> above = current) {
                if (!(above instanceof SecureDirectoryStream<Path> secure)) {
                    return Files.newDirectoryStream(real);
                }
                current = secure.newDirectoryStream(real.getName(i), LinkOption.NOFOLLOW_LINKS);
            }
        }
        return current;
    }
}
