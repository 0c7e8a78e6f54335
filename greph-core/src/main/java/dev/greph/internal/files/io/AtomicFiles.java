package dev.greph.internal.files.io;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Replaces files atomically. A concurrent reader sees either the old or the new content, and a killed process or a full
 * disk leaves one of the two.
 */
public final class AtomicFiles {
    private static final long LOCK_WAIT_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final long LOCK_POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

    /** The monitors by which threads exclude each other. A file lock cannot do that, since the whole process holds it. */
    private static final List<Object> MONITORS =
            Stream.generate(Object::new).limit(64).toList();

    private AtomicFiles() {}

    /** Creates or replaces a file. A replaced one keeps its owner, permissions, ACL and extended attributes. */
    public static void write(Path file, byte[] content) throws IOException {
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        try (TemporaryFile temporary = prepare(target, content, Files.exists(target))) {
            Files.move(temporary.path, target, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    /**
     * Replaces a file only if it still has the expected content. If two processes try at once, only one succeeds.
     * The file must lie within the boundary, if there is one.
     *
     * @throws IOException if the file has other content, or cannot be replaced; it is then left alone
     */
    public static void replace(Path file, byte[] expected, byte[] content, @Nullable Boundary boundary)
            throws IOException {
        Path target = boundary == null ? file.toRealPath() : boundary.resolve(file);
        if (!target.getFileSystem().equals(FileSystems.getDefault())) {
            replaceWithoutLock(target, expected, content);
            return;
        }
        // Prepare before locking: preparing opens and closes the target, and closing it would release a lock on it.
        synchronized (MONITORS.get(Math.floorMod(target.hashCode(), MONITORS.size()))) {
            if (FileAccess.hasOtherLinks(target)) {
                // A killed rewrite may have left the second link.
                TemporaryFile.clearLeftovers(Objects.requireNonNull(target.getParent()));
                if (FileAccess.hasOtherLinks(target)) {
                    throw new IOException(
                            "it has other hard links, which would keep the old content, so it was left alone");
                }
            }
            boolean keepsInode = FileAccess.copyMayGainAcl(target);
            try (TemporaryFile temporary = prepare(target, content, !keepsInode)) {
                BasicFileAttributes opened = Files.readAttributes(target, BasicFileAttributes.class);
                try (FileChannel old = boundary == null
                        ? FileChannel.open(target, StandardOpenOption.READ, StandardOpenOption.WRITE)
                        : boundary.open(target, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
                    lock(old);
                    if (!Arrays.equals(expected, Channels.newInputStream(old).readAllBytes())
                            || !isSame(opened, Files.readAttributes(target, BasicFileAttributes.class))) {
                        throw changedMeanwhile();
                    } else if (keepsInode) {
                        TemporaryFile.withSecondLink(
                                target, link -> overwrite(old, link, temporary.path, target, content, boundary));
                    } else {
                        rename(temporary.path, target, boundary);
                    }
                }
            }
        }
    }

    /**
     * Overwrites the file in place, which preserves its permissions exactly. During the write, the file is reachable
     * only through a temporary hard link, and its name points to a private copy of the new content, so that no reader
     * sees a half-written file.
     */
    private static void overwrite(
            FileChannel file, Path link, Path standIn, Path target, byte[] content, @Nullable Boundary boundary)
            throws IOException {
        Object mode = Files.getAttribute(link, "unix:mode");
        rename(standIn, target, boundary);
        try {
            Channels.newOutputStream(file.position(0)).write(content);
            file.truncate(content.length).force(false);
            if (!mode.equals(Files.getAttribute(link, "unix:mode"))) {
                Files.setAttribute(link, "unix:mode", mode);
            }
            rename(link, target, boundary);
        } catch (IOException e) {
            throw new IOException("it has the new content, but only you can read it now: " + e.getMessage(), e);
        }
    }

    private static void rename(Path from, Path to, @Nullable Boundary boundary) throws IOException {
        if (boundary == null) {
            Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        } else {
            boundary.rename(from, to);
        }
    }

    /** Replaces a file on another file system. That may lack locks, and a zip stores what a channel wrote only when it is closed. */
    private static void replaceWithoutLock(Path target, byte[] expected, byte[] content) throws IOException {
        Path temporary = target.resolveSibling(".greph-" + UUID.randomUUID() + ".tmp");
        try {
            Files.copy(target, temporary, StandardCopyOption.COPY_ATTRIBUTES);
            Files.write(temporary, content);
            if (!Arrays.equals(expected, Files.readAllBytes(target))) {
                throw changedMeanwhile();
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    private static IOException changedMeanwhile() {
        return new IOException("it has changed since it was read, and was left alone");
    }

    /** Whether both are of one unchanged file. While we waited for the lock, its holder may have put another under the name. */
    private static boolean isSame(BasicFileAttributes one, BasicFileAttributes other) {
        return Objects.equals(one.fileKey(), other.fileKey())
                && one.lastModifiedTime().equals(other.lastModifiedTime());
    }

    private static void lock(FileChannel file) throws IOException {
        long started = System.nanoTime();
        while (!tryLock(file)) {
            if (System.nanoTime() - started > LOCK_WAIT_NANOS
                    || Thread.currentThread().isInterrupted()) {
                throw new IOException("another program keeps it locked, so it was left alone");
            }
            LockSupport.parkNanos(LOCK_POLL_NANOS);
        }
    }

    /** Takes a lock that lasts until the channel is closed. It covers no real byte, so that it hinders no reader. */
    static boolean tryLock(FileChannel file) {
        try {
            return file.tryLock(Long.MAX_VALUE - 1, 1, false) != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        } catch (IOException fileSystemHasNoLocks) {
            return true;
        }
    }

    private static TemporaryFile prepare(Path target, byte[] content, boolean asCopy) throws IOException {
        TemporaryFile temporary = TemporaryFile.beside(target, asCopy);
        try {
            temporary.channel.truncate(0);
            Channels.newOutputStream(temporary.channel).write(content);
            if (asCopy) {
                FileAccess.complete(target, temporary.path);
            }
            temporary.channel.force(false);
            return temporary;
        } catch (IOException | RuntimeException e) {
            temporary.close();
            throw e;
        }
    }
}
