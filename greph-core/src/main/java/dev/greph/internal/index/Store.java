package dev.greph.internal.index;

import dev.greph.internal.bytes.OsStrings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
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
import org.jspecify.annotations.Nullable;

/** The folder of a user's indexes, with a subfolder for each. Only replacing its catalog changes an index. */
public final class Store {
    static final String CATALOG = "catalog";

    /** An index that nobody asked for has this file. It holds the root's path, and its time is that of the last use. */
    static final String AUTOMATIC = "automatic";

    /** A process holds its locks on a file together, and closing any of its channels releases them all. */
    private static final ReentrantLock IN_PROCESS = new ReentrantLock();

    private static final int NAME_LENGTH = 16;

    public final Path folder;

    /** The channel of the change that is under way. {@link #IN_PROCESS} guards it. */
    private static @Nullable FileChannel heldLocks;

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
        return HexFormat.of().toHexDigits(hashOf(root));
    }

    static long hashOf(Path path) {
        long hash = 0xCBF2_9CE4_8422_2325L;
        for (byte part : OsStrings.bytes(path)) {
            hash = (hash ^ (part & 0xFF)) * 0x100_0000_01B3L;
        }
        return hash;
    }

    Path indexOf(Path root) {
        return folder.resolve(nameFor(root));
    }

    /** Returns the nearest root at or above a real path, or null. */
    @Nullable
    Path rootAtOrAbove(Path real) {
        Path above = real;
        while (above != null && !indexOf(above).resolve(CATALOG).toFile().exists()) {
            above = above.getParent();
        }
        return above;
    }

    /** Returns the folder of the {@link TreeLog}s. */
    Path treeLogs() {
        return folder.resolve("trees");
    }

    /** The number in a log's name is that of its format. */
    Path treeLog(Path root) {
        return treeLogs().resolve(nameFor(root).concat(".1"));
    }

    static boolean isAutomatic(Path index) {
        return Files.exists(index.resolve(AUTOMATIC));
    }

    List<Path> automaticIndexes() {
        return names().stream().map(folder::resolve).filter(Store::isAutomatic).toList();
    }

    /** Returns the root of an automatic index without reading its catalog, or null if it is not one. */
    static @Nullable Path automaticRoot(Path index) {
        try {
            return OsStrings.toPath(OsStrings.decode(Files.readAllBytes(index.resolve(AUTOMATIC))));
        } catch (IOException | InvalidPathException e) {
            return null;
        }
    }

    /** Records that a file has been used just now, if it exists. */
    static void noteUse(Path file) {
        file.toFile().setLastModified(System.currentTimeMillis());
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

    static Path createFolders(Path folder) throws IOException {
        return Files.createDirectories(folder, mode("rwx------"));
    }

    static FileChannel create(Path file) throws IOException {
        return open(file, StandardOpenOption.TRUNCATE_EXISTING);
    }

    /** Opens a file for writing, and if need be creates it for its owner alone. */
    static FileChannel open(Path file, StandardOpenOption how) throws IOException {
        return FileChannel.open(
                file, Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE, how), mode("rw-------"));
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
    static void commit(Catalog catalog, Path index, BuildControl control) throws IOException {
        Path draft = index.resolve(CATALOG + ".new");
        byte[] bytes = CatalogFormat.write(catalog);
        control.beforeWriting(bytes.length);
        write(draft, ByteBuffer.wrap(bytes));
        Files.move(draft, index.resolve(CATALOG), StandardCopyOption.ATOMIC_MOVE);
    }

    /** Runs a change once no other of that index is under way, and then removes what the catalog does not name. */
    @SuppressWarnings("try") // The lock is only held.
    <T> T change(Path root, Change<T> change) throws IOException {
        String name = nameFor(root);
        createFolders(folder);
        IN_PROCESS.lock();
        try (FileChannel locks = create(folder.resolve("lock"));
                FileLock lock = locks.lock(lockOffset(name), 1, false)) {
            heldLocks = locks;
            Path index = createFolders(folder.resolve(name));
            try {
                return change.make(index);
            } finally {
                sweep(index);
            }
        } finally {
            heldLocks = null;
            IN_PROCESS.unlock();
        }
    }

    private static long lockOffset(String name) {
        return HexFormat.fromHexDigitsToLong(name) >>> 2;
    }

    /**
     * Removes an index if it is automatic and nobody is changing it, and returns whether it did. A change of another
     * index of this store may call this.
     */
    boolean evict(Path index) throws IOException {
        IN_PROCESS.lock();
        try (FileChannel own = heldLocks == null ? create(folder.resolve("lock")) : null;
                FileLock lock = Objects.requireNonNull(own == null ? heldLocks : own)
                        .tryLock(lockOffset(index.getFileName().toString()), 1, false)) {
            if (lock == null || !isAutomatic(index)) {
                return false;
            }
            Files.deleteIfExists(index.resolve(CATALOG));
            sweep(index);
            return true;
        } finally {
            IN_PROCESS.unlock();
        }
    }

    /** Returns the files that make up an index; none if it has no catalog. */
    private static Set<Path> filesOf(Path index) throws IOException {
        Set<Path> files = new HashSet<>(Set.of(index.resolve(CATALOG), index.resolve(AUTOMATIC)));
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
