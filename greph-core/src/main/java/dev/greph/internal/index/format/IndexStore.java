package dev.greph.internal.index.format;

import dev.greph.internal.bytes.Hashes;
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
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** The directory of a user's indexes, with a subdirectory for each. Only replacing its catalog changes an index. */
public final class IndexStore {
    public static final String CATALOG = "catalog";

    /** An index that nobody asked for has this file. It holds the root's path, and its time is that of the last use. */
    public static final String AUTOMATIC = "automatic";

    /** Lets one thread at a time use the lock file, since closing any channel to it releases all of the process's locks. */
    private static final ReentrantLock IN_PROCESS = new ReentrantLock();

    private static final int NAME_LENGTH = 16;
    private static final String TREE_CACHES = "trees";

    /** The stores in which this process has looked for what version 1 left. */
    private static final Set<Path> UPGRADED = ConcurrentHashMap.newKeySet();

    public final Path directory;

    /** The channel of the change that is under way. {@link #IN_PROCESS} guards it. */
    private static @Nullable FileChannel heldLocks;

    /** A change to one index. */
    @FunctionalInterface
    public interface LockedAction<T> {
        T make(Path index) throws IOException;
    }

    public IndexStore(Path directory) {
        this.directory = directory;
    }

    /** Returns the real path that the store has, or will have once it is created. */
    public Path realDirectory() throws IOException {
        Path existing = nearestExisting();
        return existing.toRealPath().resolve(existing.relativize(directory));
    }

    /** Returns the store's directory if it exists, and otherwise the nearest above it that does. */
    public Path nearestExisting() {
        Path existing = directory;
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        return existing;
    }

    /** Returns the name of a root's subdirectory: the FNV-1a hash of its real path. */
    public static String nameFor(Path root) {
        return HexFormat.of().toHexDigits(Hashes.of(OsStrings.bytes(root)));
    }

    public Path indexOf(Path root) {
        return directory.resolve(nameFor(root));
    }

    /** Returns the nearest root at or above a real path, or null. */
    public @Nullable Path rootAtOrAbove(Path real) {
        upgradeOnce();
        Path above = real;
        while (above != null && !indexOf(above).resolve(CATALOG).toFile().exists()) {
            above = above.getParent();
        }
        return above;
    }

    /** Returns the files of cached syntax trees, of whatever format, with any drafts of them. */
    public List<Path> treeCaches() {
        Path caches = directory.resolve(TREE_CACHES);
        List<Path> files = new ArrayList<>();
        for (String name : Objects.requireNonNullElse(caches.toFile().list(), new String[0])) {
            if (name.startsWith(".", NAME_LENGTH) && isName(name.substring(0, NAME_LENGTH))) {
                files.add(caches.resolve(name));
            }
        }
        return files;
    }

    /** Returns the file of a project's cached syntax trees. The number in its name is that of its format. */
    public Path treeCache(Path root) {
        return directory.resolve(TREE_CACHES).resolve(nameFor(root).concat(".2"));
    }

    /** Removes all that was stored unasked: the automatic indexes and the cached syntax trees. */
    public void removeAutomatic() throws IOException {
        for (Path index : automaticIndexes()) {
            evict(index, true);
        }
        for (Path trees : treeCaches()) {
            Files.deleteIfExists(trees);
        }
    }

    /** Removes what version 1 stored unasked, since that holds hidden and ignored files. A failure leaves it for the next try. */
    public void discardVersionOne() {
        for (String name : list()) {
            discardIfVersionOne(directory.resolve(name));
        }
        for (Path trees : treeCaches()) {
            if (!trees.getFileName().toString().startsWith(".2", NAME_LENGTH)) {
                trees.toFile().delete();
            }
        }
    }

    private void discardIfVersionOne(Path index) {
        try {
            if (isAutomatic(index) && CatalogFormat.isVersionOne(index.resolve(CATALOG))) {
                evict(index);
            }
        } catch (IOException readOnlyOrGone) {
            // Searches do not use such an index even if it stays.
        }
    }

    public static boolean isAutomatic(Path index) {
        return index.resolve(AUTOMATIC).toFile().exists();
    }

    public List<Path> automaticIndexes() {
        return names().stream()
                .map(directory::resolve)
                .filter(IndexStore::isAutomatic)
                .toList();
    }

    /** Returns the root of an automatic index without reading its catalog, or null if it is not one. */
    public static @Nullable Path automaticRoot(Path index) {
        try {
            return OsStrings.toPath(OsStrings.decode(Files.readAllBytes(index.resolve(AUTOMATIC))));
        } catch (IOException | InvalidPathException e) {
            return null;
        }
    }

    /** Records that a file has been used just now, if it exists. */
    public static void noteUse(Path file) {
        file.toFile().setLastModified(System.currentTimeMillis());
    }

    /** Returns the names of the subdirectories that may hold an index. */
    public Set<String> names() {
        upgradeOnce();
        return list();
    }

    private void upgradeOnce() {
        if (UPGRADED.add(directory)) {
            discardVersionOne();
        }
    }

    /** The user may choose any directory for the store, so nothing in it is touched unless it is named as ours are. */
    private static boolean isName(String name) {
        boolean matches = name.length() == NAME_LENGTH;
        for (int i = 0; matches && i < NAME_LENGTH; i++) {
            matches = HexFormat.isHexDigit(name.charAt(i));
        }
        return matches;
    }

    private Set<String> list() {
        Set<String> names = new TreeSet<>();
        for (String name : Objects.requireNonNullElse(directory.toFile().list(), new String[0])) {
            if (isName(name)) {
                names.add(name);
            }
        }
        return names;
    }

    public static Catalog read(Path index) throws IOException {
        return CatalogFormat.read(Files.readAllBytes(index.resolve(CATALOG)));
    }

    private static FileAttribute<Set<PosixFilePermission>> mode(String permissions) {
        return PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions));
    }

    public static Path createDirectories(Path directory) throws IOException {
        return Files.createDirectories(directory, mode("rwx------"));
    }

    public static FileChannel create(Path file) throws IOException {
        return open(file, StandardOpenOption.TRUNCATE_EXISTING);
    }

    /** Opens a file for writing, and if need be creates it for its owner alone. */
    public static FileChannel open(Path file, StandardOpenOption how) throws IOException {
        return FileChannel.open(
                file, Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE, how), mode("rw-------"));
    }

    public static void write(Path file, ByteBuffer bytes) throws IOException {
        try (FileChannel channel = create(file)) {
            while (bytes.hasRemaining()) {
                channel.write(bytes);
            }
            channel.force(false);
        }
    }

    /** Replaces an index's catalog atomically. Its segments must be on disk already. */
    public static void commit(byte[] catalog, Path index) throws IOException {
        Path draft = index.resolve(CATALOG + ".new");
        write(draft, ByteBuffer.wrap(catalog));
        Files.move(draft, index.resolve(CATALOG), StandardCopyOption.ATOMIC_MOVE);
    }

    /** Runs a change once no other of that index is under way, and then removes what the catalog does not name. */
    @SuppressWarnings("try") // The lock is only held.
    public <T> T change(Path root, LockedAction<T> change) throws IOException {
        String name = nameFor(root);
        createDirectories(directory);
        IN_PROCESS.lock();
        try (FileChannel locks = create(directory.resolve("lock"));
                FileLock lock = locks.lock(lockOffset(name), 1, false)) {
            heldLocks = locks;
            Path index = createDirectories(directory.resolve(name));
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

    private static @Nullable FileLock lock(FileChannel locks, long offset, boolean waits) throws IOException {
        return waits ? locks.lock(offset, 1, false) : locks.tryLock(offset, 1, false);
    }

    /** Each index is locked by one byte of the store's lock file, which its name chooses. */
    private static long lockOffset(String name) {
        return HexFormat.fromHexDigitsToLong(name) >>> 2;
    }

    /**
     * Removes an index if it is automatic and nobody is changing it, and returns whether it did. A change of another
     * index of this store may call this.
     */
    public boolean evict(Path index) throws IOException {
        return evict(index, false);
    }

    private boolean evict(Path index, boolean waits) throws IOException {
        long offset = lockOffset(index.getFileName().toString());
        IN_PROCESS.lock();
        try (FileChannel own = heldLocks == null ? create(directory.resolve("lock")) : null;
                FileLock lock = lock(Objects.requireNonNull(own == null ? heldLocks : own), offset, waits)) {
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
            for (IndexSegment segment : read(index).segments) {
                files.addAll(
                        List.of(IndexSegment.postings(index, segment.id()), IndexSegment.trees(index, segment.id())));
            }
            return files;
        } catch (NoSuchFileException dropped) {
            return Set.of();
        }
    }

    /** Whether a file that is gone should be there, rather than having been replaced or dropped meanwhile. */
    public static boolean misses(Path index, NoSuchFileException gone) {
        try {
            return filesOf(index).stream()
                    .anyMatch(file -> file.toString().equals(gone.getFile()) && !Files.exists(file));
        } catch (IOException e) {
            return true;
        }
    }

    /** Deletes replaced segments, and whatever a failed or killed build has left. */
    private static void sweep(Path index) throws IOException {
        Set<Path> kept;
        try {
            kept = filesOf(index);
        } catch (CorruptIndexException perhapsOfALaterRelease) {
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
