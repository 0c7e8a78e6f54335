package dev.greph.internal.index;

import dev.greph.files.OsStrings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.locks.ReentrantLock;

/** The folder of a user's indexes, with a subfolder for each. Only replacing its catalog changes an index. */
public final class Store {
    static final String CATALOG = "catalog";

    /** A process holds its locks on a file together, and closing any of its channels releases them all. */
    private static final ReentrantLock IN_PROCESS = new ReentrantLock();

    private static final int NAME_LENGTH = 16;

    public final Path folder;

    /** A change to one index. */
    @FunctionalInterface
    interface Change<T> {
        T make(Path index) throws IOException;
    }

    public Store(Path folder) {
        this.folder = folder;
    }

    /** Returns the name of a root's subfolder: the FNV-1a hash of its real path. */
    static String nameFor(Path root) {
        long hash = 0xCBF2_9CE4_8422_2325L;
        for (byte part : OsStrings.bytes(root)) {
            hash = (hash ^ (part & 0xFF)) * 0x100_0000_01B3L;
        }
        return HexFormat.of().toHexDigits(hash);
    }

    /** Returns the names of the subfolders that may hold an index. */
    Set<String> names() {
        Set<String> names = new TreeSet<>();
        for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
            if (name.length() == NAME_LENGTH) {
                names.add(name);
            }
        }
        return names;
    }

    static Catalog read(Path index) throws IOException {
        return CatalogFormat.read(Files.readAllBytes(index.resolve(CATALOG)));
    }

    private static FileAttribute<Set<PosixFilePermission>> mode(String permissions) {
        return PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions));
    }

    static FileChannel create(Path file) throws IOException {
        return FileChannel.open(
                file,
                Set.of(StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.WRITE),
                mode("rw-------"));
    }

    static void write(Path file, ByteBuffer bytes) throws IOException {
        try (FileChannel channel = create(file)) {
            while (bytes.hasRemaining()) {
                channel.write(bytes);
            }
            channel.force(false);
        }
    }

    /** Makes a catalog, whose segments are all on disk, the index. */
    static void commit(Catalog catalog, Path index) throws IOException {
        Path draft = index.resolve(CATALOG + ".new");
        write(draft, ByteBuffer.wrap(CatalogFormat.write(catalog)));
        Files.move(draft, index.resolve(CATALOG), StandardCopyOption.ATOMIC_MOVE);
    }

    /** Runs a change once no other of that index is under way, and then removes what the catalog does not name. */
    @SuppressWarnings("try") // The lock is only held.
    <T> T change(Path root, Change<T> change) throws IOException {
        String name = nameFor(root);
        Files.createDirectories(folder, mode("rwx------"));
        IN_PROCESS.lock();
        try (FileChannel locks = create(folder.resolve("lock"));
                FileLock lock = locks.lock(HexFormat.fromHexDigitsToLong(name) >>> 2, 1, false)) {
            Path index = Files.createDirectories(folder.resolve(name), mode("rwx------"));
            try {
                return change.make(index);
            } finally {
                sweep(index);
            }
        } finally {
            IN_PROCESS.unlock();
        }
    }

    /** Returns the files that make up an index; none if it has no catalog. */
    private static Set<Path> filesOf(Path index) throws IOException {
        Set<Path> files = new HashSet<>(Set.of(index.resolve(CATALOG)));
        try {
            for (Segment segment : read(index).segments) {
                files.addAll(List.of(Segment.postings(index, segment.id()), Segment.trees(index, segment.id())));
            }
            return files;
        } catch (NoSuchFileException dropped) {
            return Set.of();
        }
    }

    /** Whether a file that is gone should be there, rather than having been replaced or dropped meanwhile. */
    static boolean misses(Path index, NoSuchFileException gone) {
        try {
            return filesOf(index).stream()
                    .anyMatch(file -> file.toString().equals(gone.getFile()) && !Files.exists(file));
        } catch (IOException e) {
            return true;
        }
    }

    /** Takes away replaced segments, and whatever a failed or killed build has left. */
    private static void sweep(Path index) throws IOException {
        Set<Path> kept;
        try {
            kept = filesOf(index);
        } catch (DamageException perhapsOfALaterRelease) {
            return;
        }
        try (DirectoryStream<Path> files = Files.newDirectoryStream(index)) {
            for (Path file : files) {
                if (!kept.contains(file)) {
                    Files.deleteIfExists(file);
                }
            }
        }
        if (kept.isEmpty()) {
            Files.delete(index);
        }
    }
}
