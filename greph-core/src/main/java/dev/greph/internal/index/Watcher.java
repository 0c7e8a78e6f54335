package dev.greph.internal.index;

import dev.greph.files.OsStrings;
import java.io.IOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Knows which folders of an index are as they were when it was built. A folder earns that trust by passing a check
 * while it is watched, and loses it at any event. Without the means to watch, nothing is ever trusted.
 */
final class Watcher implements AutoCloseable {
    /** Those that only this kernel writes to. Elsewhere than on Linux, the JDK polls or keeps no order among folders. */
    private static final Set<String> RELIABLE_TYPES =
            Set.of("ext2", "ext3", "ext4", "xfs", "btrfs", "tmpfs", "overlay", "zfs", "f2fs");

    private static final long MARKER_TIMEOUT_MILLIS = 1000;
    private static final int UNWATCHED = -1;

    private final Catalog catalog;
    private final FolderPaths paths;
    private final Path index;
    private final WatchService service;
    private final WatchKey markers;
    private final Map<String, Object> rootIdentity;
    private final Map<WatchKey, Integer> folders = new HashMap<>();
    private final BitSet watched = new BitSet();
    private final BitSet trusted = new BitSet();

    /** Counts the events of each folder, so that a check can tell whether one came while it ran. */
    private final int[] generations;

    private Watcher(Catalog catalog, FolderPaths paths, Path index, WatchService service) throws IOException {
        this.catalog = catalog;
        this.paths = paths;
        this.index = index;
        this.service = service;
        rootIdentity = identity(catalog.root);
        generations = new int[catalog.folderCount()];
        markers = index.register(service, StandardWatchEventKinds.ENTRY_CREATE);
    }

    /** Returns a watcher, or null where watching cannot be relied on. */
    static @Nullable Watcher start(Catalog catalog, FolderPaths paths, Path index) {
        try {
            if (!System.getProperty("os.name").equals("Linux")
                    || !RELIABLE_TYPES.contains(Files.getFileStore(catalog.root).type())) {
                return null;
            }
            WatchService service = index.getFileSystem().newWatchService();
            try {
                return new Watcher(catalog, paths, index, service);
            } catch (IOException e) {
                service.close();
                throw e;
            }
        } catch (IOException atTheLimit) {
            return null;
        }
    }

    private static Map<String, Object> identity(Path folder) throws IOException {
        return Files.readAttributes(folder, "unix:dev,ino,isDirectory", LinkOption.NOFOLLOW_LINKS);
    }

    /** Returns the folders that no write has touched, of those that finished before this call. */
    synchronized BitSet trustedNow() {
        try {
            if (awaitMarker() && markers.isValid() && identity(catalog.root).equals(rootIdentity)) {
                return (BitSet) trusted.clone();
            }
        } catch (IOException | ClosedWatchServiceException e) {
            return new BitSet();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return new BitSet();
    }

    /** All watches share one queue, so once a new file's event is in, so is every earlier one, in whatever folder. */
    private boolean awaitMarker() throws IOException, InterruptedException {
        Path marker = index.resolve(
                "marker-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        Files.deleteIfExists(Files.createFile(marker));
        boolean seen = false;
        while (true) {
            WatchKey key = seen ? service.poll() : service.poll(MARKER_TIMEOUT_MILLIS, TimeUnit.MILLISECONDS);
            if (key == null) {
                return seen;
            }
            Integer folder = folders.get(key);
            for (WatchEvent<?> event : key.pollEvents()) {
                seen |= marker.getFileName().equals(event.context());
                if (folder != null) {
                    note(folder, event);
                }
            }
            if (!key.reset() && folder != null) {
                folders.remove(key);
                forget(folder);
            }
        }
    }

    private void note(int folder, WatchEvent<?> event) {
        generations[folder]++;
        trusted.clear(folder);
        // An overflow has no name, and may have swallowed anything.
        int affected = event.context() instanceof Path name ? catalog.subfolder(folder, OsStrings.of(name)) : folder;
        if (affected != Catalog.NONE) {
            forget(affected);
        }
        if (event.kind().equals(StandardWatchEventKinds.ENTRY_CREATE)
                && event.context() instanceof Path name
                && isHardLink(paths.of(folder).resolve(name))) {
            // Its other name may be in any folder, and writes through this one bring no event there.
            forget(0);
        }
    }

    private static boolean isHardLink(Path path) {
        try {
            Map<String, Object> known =
                    Files.readAttributes(path, "unix:nlink,isRegularFile", LinkOption.NOFOLLOW_LINKS);
            return Objects.equals(known.get("isRegularFile"), true) && !Objects.equals(known.get("nlink"), 1);
        } catch (IOException gone) {
            return false;
        }
    }

    /** A watch follows its folder wherever that goes, so after a move those below no longer stand for their paths. */
    private void forget(int top) {
        watched.clear(top, catalog.afters[top]);
        trusted.clear(top, catalog.afters[top]);
        for (int folder = top; folder < catalog.afters[top]; folder++) {
            generations[folder]++;
        }
    }

    /** Watches a folder and those above it, before a check of it. Returns what {@link #trust} then needs. */
    synchronized int beforeCheck(int folder) {
        if (!watched.get(folder) && (folder == 0 || beforeCheck(paths.parents[folder]) != UNWATCHED)) {
            watched.set(folder, register(folder));
        }
        return watched.get(folder) ? generations[folder] & Integer.MAX_VALUE : UNWATCHED;
    }

    private boolean register(int folder) {
        try {
            Map<String, Object> identity = identity(paths.of(folder));
            if (!Objects.equals(identity.get("isDirectory"), true)
                    || !Objects.equals(identity.get("dev"), rootIdentity.get("dev"))
                    || (folder == 0 && !identity.equals(rootIdentity))) {
                return false;
            }
            WatchKey key = paths.of(folder)
                    .register(
                            service,
                            StandardWatchEventKinds.ENTRY_CREATE,
                            StandardWatchEventKinds.ENTRY_DELETE,
                            StandardWatchEventKinds.ENTRY_MODIFY);
            Integer before = folders.put(key, folder);
            if (before != null && before != folder) {
                forget(before);
            }
            return true;
        } catch (IOException | ClosedWatchServiceException goneOrAtTheLimit) {
            return false;
        }
    }

    /** Trusts a folder that has passed its check, unless something happened to it meanwhile. */
    synchronized void trust(int folder, int generation) {
        if (generation == (generations[folder] & Integer.MAX_VALUE)) {
            trusted.set(folder);
        }
    }

    @Override
    public void close() throws IOException {
        service.close();
    }
}
