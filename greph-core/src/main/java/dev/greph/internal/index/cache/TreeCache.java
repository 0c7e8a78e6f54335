package dev.greph.internal.index.cache;

import dev.greph.internal.bytes.Hashes;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.io.Stamps;
import dev.greph.internal.index.format.CorruptIndexException;
import dev.greph.internal.index.format.IndexStore;
import dev.greph.internal.index.format.TreeFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The syntax trees that searches have parsed in one project. In the file, each tree follows a key record with the stamp and the
 * path of its source. Any number of threads and processes may use the file, since a pair of records is appended by one write and
 * checked when it is read. A failure is never reported: the source is parsed instead.
 */
public final class TreeCache {
    /** The largest tree to store. A larger one is of generated code, and would push out many that are of more use. */
    private static final int MAX_TREE_BYTES = 8 << 20;

    public final Path file;

    /** The latest entry for the hash of each path. */
    private final Map<Long, Entry> entries = new HashMap<>();

    /** The identity of the file that the entries describe, and how far they do. */
    private @Nullable Object fileKey;

    private long scanned;

    /** How much this process has added since it last looked at the file. */
    private long added;

    private boolean damaged;

    /** A key record, and the offsets of its start, of the tree's record and of that record's end. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Entry(byte[] key, long start, long tree, long end) {
        static Entry read(TreeFile trees, long start) throws IOException {
            byte[] key = trees.read(start);
            if (key.length <= Long.BYTES) {
                throw new IOException("the key is too short");
            }
            long tree = start + TreeFile.HEADER + key.length;
            return new Entry(key, start, tree, trees.endOf(tree));
        }

        /** Returns {@link Stamps#NONE} for an entry that has been erased. */
        long stamp() {
            return ByteBuffer.wrap(key).order(ByteOrder.LITTLE_ENDIAN).getLong();
        }

        byte[] path() {
            return Arrays.copyOfRange(key, Long.BYTES, key.length);
        }

        Path source() {
            return OsStrings.toPath(OsStrings.decode(path()));
        }
    }

    public TreeCache(Path file) {
        this.file = file;
    }

    /** Learns what has been added to the file, or that it has been replaced. */
    public synchronized void catchUp() {
        added = 0;
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            if (!Objects.equals(attributes.fileKey(), fileKey) || attributes.size() < scanned) {
                reset();
                fileKey = attributes.fileKey();
            }
            if (attributes.size() > scanned) {
                scanNewEntries();
            }
        } catch (IOException missing) {
            reset();
        }
    }

    private void scanNewEntries() {
        try (var trees = new TreeFile(file)) {
            while (scanned < trees.size()) {
                Entry entry = Entry.read(trees, scanned);
                entries.put(Hashes.of(entry.path()), entry);
                scanned = entry.end;
            }
            damaged = false;
        } catch (IOException e) {
            damaged = true;
        }
    }

    private void reset() {
        entries.clear();
        fileKey = null;
        scanned = 0;
        damaged = false;
    }

    private synchronized @Nullable Entry entryOf(Path source) {
        return entries.get(Hashes.of(OsStrings.bytes(source)));
    }

    /** Returns the tree of a file, if it has one and is unchanged since. The file's stamp may be {@link Stamps#NONE}, for unknown. */
    public byte @Nullable [] treeOf(Path source, long stamp) {
        Entry entry = entryOf(source);
        if (entry == null || entry.stamp() != (stamp == Stamps.NONE ? Stamps.of(source) : stamp)) {
            return null;
        }
        try (var trees = new TreeFile(file)) {
            return Arrays.equals(trees.read(entry.start), entry.key) ? trees.read(entry.tree) : null;
        } catch (IOException e) {
            return null;
        }
    }

    /**
     * Adds a file's tree if the budget allows. The file may have changed since it was read, but an encoded tree has the checksum
     * of the text that it was made from, and is not used for any other.
     */
    void add(Path source, byte[] tree, DiskBudget budget) {
        long stamp = Stamps.of(source);
        byte[] path = OsStrings.bytes(source);
        ByteBuffer key = ByteBuffer.allocate(Long.BYTES + path.length).order(ByteOrder.LITTLE_ENDIAN);
        long length = 2L * TreeFile.HEADER + key.capacity() + tree.length;
        if (stamp != Stamps.NONE && tree.length <= MAX_TREE_BYTES && budget.tryTake(length)) {
            append(key.putLong(stamp).put(path).array(), tree, length);
        }
    }

    private synchronized void append(byte[] key, byte[] tree, long length) {
        added += length;
        try {
            // No entry after a damaged one can be found, so such a file starts afresh.
            if (damaged) {
                Files.deleteIfExists(file);
                reset();
            }
            if (scanned == 0 && !Files.exists(file)) {
                IndexStore.createDirectories(Objects.requireNonNull(file.getParent()));
            }
            try (FileChannel channel = IndexStore.open(file, StandardOpenOption.APPEND)) {
                TreeFile.append(channel, key, tree);
            }
        } catch (IOException e) {
            // The scan finds any part of the entry that was written.
            catchUp();
        }
    }

    synchronized long size() {
        return scanned + added;
    }

    /** Returns the project whose trees a file holds, which is the ancestor of their paths that it is named after; or null. */
    static @Nullable Path rootOf(Path file) {
        try (var trees = new TreeFile(file)) {
            Entry entry = Entry.read(trees, 0);
            while (entry.stamp() == Stamps.NONE) {
                entry = Entry.read(trees, entry.end);
            }
            Path root = entry.source();
            while (root != null && !String.valueOf(file.getFileName()).startsWith(IndexStore.nameFor(root))) {
                root = root.getParent();
            }
            return root;
        } catch (IOException | InvalidPathException e) {
            return null;
        }
    }

    /**
     * Erases the trees of files that have changed, have gone, or fail a test. They are overwritten in place, until they are most
     * of the file and it is worth copying the others. Trees that are added during a copy are lost.
     */
    void purge(Predicate<Path> mayKeep) throws IOException {
        long end;
        synchronized (this) {
            catchUp();
            if (damaged) {
                Files.deleteIfExists(file);
                reset();
            }
            end = scanned;
        }
        Map<Path, Entry> live = new LinkedHashMap<>();
        List<Entry> outdated = new ArrayList<>();
        try (var trees = new TreeFile(file)) {
            for (long offset = 0; offset < end; ) {
                Entry entry = Entry.read(trees, offset);
                offset = entry.end;
                if (entry.stamp() != Stamps.NONE) {
                    Path source = entry.source();
                    boolean keeps = entry.stamp() == Stamps.of(source) && mayKeep.test(source);
                    Optional.ofNullable(keeps ? live.put(source, entry) : entry).ifPresent(outdated::add);
                }
            }
            if (2
                            * live.values().stream()
                                    .mapToLong(entry -> entry.end - entry.start)
                                    .sum()
                    < end) {
                replaceWith(live.values(), trees);
            } else if (!outdated.isEmpty()) {
                erase(outdated);
            }
        }
    }

    private void erase(List<Entry> outdated) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            for (Entry entry : outdated) {
                int treeLength = (int) (entry.end - entry.tree - TreeFile.HEADER);
                TreeFile.append(channel.position(entry.start), new byte[entry.key.length], new byte[treeLength]);
            }
        }
    }

    private void replaceWith(Collection<Entry> live, TreeFile trees) throws IOException {
        Path draft = Path.of(file + "." + ProcessHandle.current().pid());
        try (FileChannel channel = IndexStore.create(draft)) {
            for (Entry entry : live) {
                TreeFile.append(channel, entry.key, trees.read(entry.tree));
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (CorruptIndexException e) {
            Files.deleteIfExists(file);
        } finally {
            Files.deleteIfExists(draft);
        }
        if (live.isEmpty()) {
            Files.deleteIfExists(file);
        }
    }
}
