package dev.greph.internal.files.io;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A file that is about to replace another. It is deleted when it is closed or the JVM shuts down. It is locked while it is
 * open, so one that nobody has locked was left by a process that was killed.
 */
public final class TemporaryFile implements Closeable {
    private static final Pattern NAME = Pattern.compile("\\.greph-[0-9a-f]{16}\\.tmp");
    private static final int MAX_ATTEMPTS = 5;

    /** The files of this process. Its monitor also guards {@link #isShuttingDown}. */
    private static final Set<Path> OPEN = new HashSet<>();

    private static boolean isShuttingDown;

    // The directory that this process last wrote in, and its time of change afterwards.
    private static volatile Visit lastVisit = new Visit(Path.of(""), FileTime.fromMillis(0));

    final Path path;
    final FileChannel channel;

    private record Visit(Path directory, FileTime changed) {}

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(TemporaryFile::deleteAll, "greph-cleanup"));
        } catch (IllegalStateException calledFromAnotherHook) {
            // The JVM waits for that hook, which will close its file.
        }
    }

    private TemporaryFile(Path path, FileChannel channel) {
        this.path = path;
        this.channel = channel;
    }

    /**
     * Creates a file in a target's directory: a copy with all the attributes that Java can copy, or else an empty one. If that is
     * to stand in for an existing target, only its owner can read it.
     */
    static TemporaryFile beside(Path target, boolean asCopy) throws IOException {
        Path directory = directoryOf(target);
        if (!lastVisit.equals(visitTo(directory))) {
            clearLeftovers(directory);
        }
        for (int attempt = 1; ; attempt++) {
            Path path = newName(target);
            try {
                return create(path, target, asCopy);
            } catch (IOException e) {
                forget(path);
                // Another process may mistake the file for a leftover and delete it before it is locked.
                if (!(e instanceof NoSuchFileException) || attempt == MAX_ATTEMPTS) {
                    throw e;
                }
            }
        }
    }

    static Path newName(Path sibling) {
        return sibling.resolveSibling(".greph-" + HexFormat.of().toHexDigits(new Random().nextLong()) + ".tmp");
    }

    interface LinkUser {
        void use(Path link) throws IOException;
    }

    /** Gives a locked file a second, temporary name during an action. A JVM that is told to shut down waits for it to end. */
    static void withSecondLink(Path file, LinkUser action) throws IOException {
        Path link = newName(file);
        synchronized (OPEN) {
            requireRunning();
            Files.createLink(link, file);
            try {
                action.use(link);
            } finally {
                Files.deleteIfExists(link);
            }
        }
    }

    private static void requireRunning() throws IOException {
        if (isShuttingDown) {
            throw new IOException("the program is ending, so it was left alone");
        }
    }

    private static TemporaryFile create(Path path, Path target, boolean asCopy) throws IOException {
        synchronized (OPEN) {
            requireRunning();
            OPEN.add(path);
            if (asCopy) {
                Files.copy(target, path, StandardCopyOption.COPY_ATTRIBUTES);
            } else if (Files.exists(target) && FileAccess.isUnix(target)) {
                Files.createFile(
                        path, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
            } else {
                Files.createFile(path);
            }
        }
        if (asCopy) {
            FileAccess.prepare(target, path);
        }
        FileChannel channel = FileChannel.open(path, StandardOpenOption.WRITE);
        if (!AtomicFiles.tryLock(channel) || !Files.exists(path)) {
            channel.close();
            throw new NoSuchFileException(path.toString());
        }
        return new TemporaryFile(path, channel);
    }

    private static Path directoryOf(Path file) {
        return Objects.requireNonNull(file.getParent());
    }

    private static Visit visitTo(Path directory) throws IOException {
        return new Visit(directory, Files.getLastModifiedTime(directory));
    }

    /** Deletes the files that killed processes have left in a directory. What cannot be listed or deleted stays. */
    public static void clearLeftovers(Path directory) {
        try (DirectoryStream<Path> found = Files.newDirectoryStream(
                directory, file -> NAME.matcher(file.getFileName().toString()).matches())) {
            found.forEach(TemporaryFile::deleteIfAbandoned);
        } catch (IOException | DirectoryIteratorException unreadable) {
            // The rewrite itself does not depend on this.
        }
    }

    private static void deleteIfAbandoned(Path file) {
        synchronized (OPEN) {
            // Skip this process's own files, since opening and closing one would release its lock.
            if (OPEN.stream().anyMatch(own -> own.endsWith(file.getFileName()))
                    || !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                return;
            }
        }
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
            if (AtomicFiles.tryLock(channel)) {
                Files.delete(file);
            }
        } catch (IOException goneOrNotOurs) {
            // Its owner's next rewrite will clear it.
        }
    }

    private static void deleteAll() {
        synchronized (OPEN) {
            isShuttingDown = true;
            for (Path path : OPEN) {
                try {
                    Files.deleteIfExists(path);
                } catch (IOException undeletable) {
                    // The next rewrite in its directory tries again.
                }
            }
        }
    }

    private static void forget(Path path) throws IOException {
        synchronized (OPEN) {
            try {
                Files.deleteIfExists(path);
            } finally {
                OPEN.remove(path);
            }
        }
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            forget(path);
        }
        lastVisit = visitTo(directoryOf(path));
    }
}
