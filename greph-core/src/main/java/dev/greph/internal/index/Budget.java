package dev.greph.internal.index;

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

/** Keeps what was stored unasked, the automatic indexes and the logs of syntax trees, within a store's share of the disk. */
final class Budget {
    /** Whatever has not been used for so long goes even if there is room. */
    private static final Duration MAX_AGE = Duration.ofDays(30);

    /** Every search lists the indexes, so their number has a limit too. */
    private static final int MAX_ITEMS = 200;

    private final Store store;
    private final Policy policy;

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

    /** An index's folder or a log. */
    private record Item(Path path, boolean isIndex, long bytes, long lastUsedMillis) {}

    Budget(Store store, Policy policy) {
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

    /** Evicts what is of no more use and, if a search has found no room for its trees, a little more. */
    void tidy() throws IOException {
        long now = System.currentTimeMillis();
        List<Item> items = items();
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            if (items.size() - i > MAX_ITEMS
                    || now - item.lastUsedMillis > MAX_AGE.toMillis()
                    || (item.isIndex && isOrphan(item.path))) {
                evict(item);
            }
        }
        evictUntil(wasRefused() ? policy.budget() - policy.budget() / 10 : policy.budget(), null);
    }

    synchronized boolean wasRefused() {
        return refused;
    }

    /** Whether an index's tree is gone, or its first build was killed. */
    private static boolean isOrphan(Path index) {
        Path root = Store.automaticRoot(index);
        return root != null && (Files.notExists(root) || Files.notExists(index.resolve(Store.CATALOG)));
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
                    index, true, bytes, index.resolve(Store.AUTOMATIC).toFile().lastModified()));
        }
        for (File log : filesIn(store.treeLogs())) {
            items.add(new Item(log.toPath(), false, log.length(), log.lastModified()));
        }
        items.sort(Comparator.comparingLong(Item::lastUsedMillis));
        return items;
    }

    private static File[] filesIn(Path folder) {
        return Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0]);
    }

    private static long total(List<Item> items) {
        return items.stream().mapToLong(Item::bytes).sum();
    }

    /** Returns how much can be written before the disk is nearly full; nothing, if it is on the network. */
    private long roomOnDisk() {
        try {
            FileStore disk = Files.getFileStore(Kernel.nearestExisting(store.folder));
            long least = policy.minFreeBytes();
            long spare = Math.max(least, Math.min(disk.getTotalSpace() / 20, 10 * least));
            return Kernel.isLocal(disk.type()) ? disk.getUsableSpace() - spare : -1;
        } catch (IOException e) {
            return -1;
        }
    }
}
