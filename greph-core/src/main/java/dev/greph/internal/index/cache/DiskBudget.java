package dev.greph.internal.index.cache;

import dev.greph.internal.files.io.Mounts;
import dev.greph.internal.index.format.IndexStore;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps what was stored unasked, the automatic indexes and the cached syntax trees, within a store's share of the disk. */
final class DiskBudget {
    /** Whatever has not been used for so long goes even if there is room. */
    private static final Duration MAX_AGE = Duration.ofDays(30);

    /** The most indexes and caches to keep. Their number has a limit because every search lists them. */
    private static final int MAX_ITEMS = 200;

    private final IndexStore store;
    private final AutoIndexPolicy policy;

    /** How many more bytes may be written before the store is measured again; -1 until it first is. */
    private long allowance = -1;

    private boolean refused;

    /** The budget or the disk has no room, or the disk is not a local one. */
    static final class NoRoomException extends IOException {
        private static final long serialVersionUID = 1;

        NoRoomException() {
            super("there is no room for an automatic index");
        }
    }

    /** An index's directory, or a file of cached syntax trees. */
    private record Item(Path path, boolean isIndex, long bytes, long lastUsedMillis) {}

    DiskBudget(IndexStore store, AutoIndexPolicy policy) {
        this.store = store;
        this.policy = policy;
    }

    /** Takes some of the room that is free now. It evicts nothing, so a search can call it without waiting for a build. */
    synchronized boolean tryTake(long bytes) {
        if (allowance < 0) {
            allowance = Math.max(0, Math.min(policy.budget() - total(items()), roomOnDisk()));
        }
        boolean granted = bytes <= allowance;
        allowance -= granted ? bytes : 0;
        refused |= !granted;
        return granted;
    }

    /** Takes room, and if need be evicts the least recently used, but never the index in {@code kept}. */
    void take(long bytes, Path kept) throws IOException {
        requireRoomOnDisk(bytes);
        evictUntil(policy.budget() - bytes, kept);
        if (!tryTake(bytes)) {
            throw new NoRoomException();
        }
    }

    void requireRoomOnDisk(long bytes) throws NoRoomException {
        if (bytes > roomOnDisk()) {
            throw new NoRoomException();
        }
    }

    /** Evicts what is old or has lost its tree and, if a search has found no room for its syntax trees, a little more. */
    void tidy() throws IOException {
        store.discardVersionOne();
        long now = System.currentTimeMillis();
        List<Item> items = items();
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            if (items.size() - i > MAX_ITEMS || now - item.lastUsedMillis > MAX_AGE.toMillis() || isOrphan(item)) {
                evict(item);
            }
        }
        evictUntil(wasRefused() ? policy.budget() - policy.budget() / 10 : policy.budget(), null);
    }

    private synchronized boolean wasRefused() {
        return refused;
    }

    /** Whether an item's tree is gone, or the first build of an index was killed. */
    private static boolean isOrphan(Item item) {
        Path root = item.isIndex ? IndexStore.automaticRoot(item.path) : TreeCache.rootOf(item.path);
        return root == null
                || Files.notExists(root)
                || (item.isIndex && Files.notExists(item.path.resolve(IndexStore.CATALOG)));
    }

    private void evictUntil(long limit, @Nullable Path kept) throws IOException {
        List<Item> items = items();
        long total = total(items);
        long keptBytes =
                total(items.stream().filter(item -> item.path.equals(kept)).toList());
        // Nothing is evicted for what would not fit anyway.
        for (Item item : keptBytes <= limit ? items : List.<Item>of()) {
            if (total > limit && !item.path.equals(kept) && evict(item)) {
                total -= item.bytes;
            }
        }
        synchronized (this) {
            allowance = -1;
            refused = false;
        }
    }

    private boolean evict(Item item) throws IOException {
        return item.isIndex ? store.evict(item.path) : Files.deleteIfExists(item.path);
    }

    /** Returns the least recently used first. */
    private List<Item> items() {
        List<Item> items = new ArrayList<>();
        for (Path index : store.automaticIndexes()) {
            long bytes = 0;
            for (File file : filesIn(index)) {
                bytes += file.length();
            }
            items.add(new Item(
                    index,
                    true,
                    bytes,
                    index.resolve(IndexStore.AUTOMATIC).toFile().lastModified()));
        }
        for (Path trees : store.treeCaches()) {
            items.add(new Item(
                    trees, false, trees.toFile().length(), trees.toFile().lastModified()));
        }
        items.sort(Comparator.comparingLong(Item::lastUsedMillis));
        return items;
    }

    private static File[] filesIn(Path directory) {
        return Objects.requireNonNullElse(directory.toFile().listFiles(), new File[0]);
    }

    private static long total(List<Item> items) {
        return items.stream().mapToLong(Item::bytes).sum();
    }

    /** Returns how many bytes can be written while a reserve stays free. It is negative for a network disk or an unknown one. */
    private long roomOnDisk() {
        try {
            Path real = store.nearestExisting().toRealPath();
            FileStore disk = Files.getFileStore(real);
            Mounts mounts = Mounts.current();
            long least = policy.minFreeBytes();
            long spare = Math.max(least, Math.min(disk.getTotalSpace() / 20, 10 * least));
            return mounts.isOnLocalDisk(real) || mounts.isInMemory(real) ? disk.getUsableSpace() - spare : -1;
        } catch (IOException e) {
            return -1;
        }
    }
}
