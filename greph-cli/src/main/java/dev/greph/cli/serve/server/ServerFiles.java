package dev.greph.cli.serve.server;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files through which launchers find the server of one copy of Greph. Several copies share their directory, in which
 * each server process also has a subdirectory.
 *
 * @param prefix what the files' paths start with; its name is {@code COPY@HOST}
 */
public record ServerFiles(Path prefix) {
    private static final Set<PosixFilePermission> PRIVATE = PosixFilePermissions.fromString("rwx------");

    /** A server process, and the build that it serves. */
    record Address(long pid, String build) {}

    Path folder() {
        return Objects.requireNonNull(prefix.getParent());
    }

    Path folderOf(long pid) {
        return folder().resolve(Long.toString(pid));
    }

    /** One line: the process id, the number of slots, the build, and the variables that a client must pass. */
    Path address() {
        return file(".address");
    }

    Path log() {
        return file(".log");
    }

    /** The times of the last two searches, by which the launchers decide to start a server. */
    Path recentSearches() {
        return file(".recent");
    }

    /** While this exists, the launchers start no other server. */
    Path startClaim() {
        return file(".starting");
    }

    /** Whoever starts a server holds a lock on this. */
    Path startLock() {
        return file(".lock");
    }

    /** A server holds a lock on this until it has stopped serving. Unlike a process id, a lock is never stale. */
    Path lifeLock(long pid) {
        return folderOf(pid).resolve("lock");
    }

    /** A byte on this FIFO makes the server check whether it is still listed. */
    Path wakeFifo(long pid) {
        return folderOf(pid).resolve("wake");
    }

    private Path file(String suffix) {
        return Path.of(prefix + suffix);
    }

    /** Makes the directory if need be, and throws if anyone else could enter it. */
    void requirePrivate() throws IOException {
        Files.createDirectories(folder(), PosixFilePermissions.asFileAttribute(PRIVATE));
        PosixFileAttributes attributes =
                Files.readAttributes(folder(), PosixFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        boolean sound = attributes.isDirectory() && attributes.permissions().equals(PRIVATE);
        if (sound) {
            Path probe = Files.createTempFile(folder(), "owner", "");
            sound = attributes.owner().equals(Files.getOwner(probe));
            Files.delete(probe);
        }
        if (!sound) {
            throw new IOException(folder() + " must be a directory of your own, with mode 0700");
        }
    }

    /** Returns what the address says, or null if there is none. */
    @Nullable
    Address readAddress() {
        try {
            List<String> words = List.of(Files.readString(address()).strip().split(" "));
            return new Address(Long.parseLong(words.get(0)), words.get(2));
        } catch (IOException | NumberFormatException | IndexOutOfBoundsException unlisted) {
            return null;
        }
    }

    /** Whether another process is a live server. */
    boolean isAlive(long pid) throws IOException {
        try (FileChannel lock = FileChannel.open(lifeLock(pid), StandardOpenOption.WRITE)) {
            return lock.tryLock() == null;
        } catch (NoSuchFileException gone) {
            return false;
        }
    }

    /** Removes as much of a directory as it can. A client may add its request meanwhile; the next start removes that. */
    static void remove(Path folder) {
        try (Stream<Path> paths = Files.walk(folder)) {
            paths.sorted(Comparator.reverseOrder())
                    .forEach(path -> path.toFile().delete());
        } catch (IOException | UncheckedIOException removedByAnother) {
            folder.toFile().delete();
        }
    }
}
