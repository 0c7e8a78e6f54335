package dev.greph.internal.index;

import dev.greph.internal.bytes.OsStrings;
import java.io.IOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Events from the JDK's watch service. It watches only folders, and never tells that a file was closed. */
final class WatchServiceEvents implements FileEvents {
    private static final long MARKER_TIMEOUT_MILLIS = 1000;

    private final WatchService service;
    private final Path scratch;
    private final WatchKey markers;
    private final Map<WatchKey, Integer> watches = new HashMap<>();
    private int made;

    private WatchServiceEvents(WatchService service, Path scratch) throws IOException {
        this.service = service;
        this.scratch = scratch;
        markers = scratch.register(service, StandardWatchEventKinds.ENTRY_CREATE);
    }

    static FileEvents open(Path scratch) throws IOException {
        WatchService service = scratch.getFileSystem().newWatchService();
        try {
            return new WatchServiceEvents(service, scratch);
        } catch (IOException e) {
            service.close();
            throw e;
        }
    }

    @Override
    public int watchFolder(Path folder) {
        try {
            WatchKey key = folder.register(
                    service,
                    StandardWatchEventKinds.ENTRY_CREATE,
                    StandardWatchEventKinds.ENTRY_DELETE,
                    StandardWatchEventKinds.ENTRY_MODIFY);
            return watches.computeIfAbsent(key, added -> ++made);
        } catch (IOException | ClosedWatchServiceException goneOrAtTheLimit) {
            return NONE;
        }
    }

    @Override
    public boolean canWatchFiles() {
        return false;
    }

    @Override
    public int watchFile(Path file) {
        return NONE;
    }

    @Override
    public void poll(Listener listener) {
        try {
            for (WatchKey key = service.poll(); key != null; key = service.poll()) {
                report(key, null, listener);
            }
        } catch (ClosedWatchServiceException e) {
            listener.on(NONE, Kind.CHANGED, null);
        }
    }

    /** All watches share one queue, so once a new file's event is in, so is every earlier one, in whatever folder. */
    @Override
    public boolean catchUp(Listener listener) throws IOException, InterruptedException {
        Path marker = scratch.resolve(
                "marker-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        Files.deleteIfExists(Files.createFile(marker));
        try {
            WatchKey key;
            do {
                key = service.poll(MARKER_TIMEOUT_MILLIS, TimeUnit.MILLISECONDS);
            } while (key != null && !report(key, marker.getFileName(), listener));
            poll(listener);
            return key != null && markers.isValid();
        } catch (ClosedWatchServiceException e) {
            return false;
        }
    }

    /** Returns whether one of the events was the marker's. */
    private boolean report(WatchKey key, @Nullable Path marker, Listener listener) {
        Integer watch = watches.get(key);
        boolean seen = false;
        for (WatchEvent<?> event : key.pollEvents()) {
            seen |= marker != null && marker.equals(event.context());
            if (watch != null) {
                listener.on(
                        watch,
                        event.kind().equals(StandardWatchEventKinds.ENTRY_CREATE) ? Kind.CREATED : Kind.CHANGED,
                        event.context() instanceof Path name ? OsStrings.of(name) : null);
            }
        }
        if (!key.reset() && watch != null) {
            watches.remove(key);
            listener.on(watch, Kind.CHANGED, null);
        }
        return seen;
    }

    @Override
    public void close() throws IOException {
        service.close();
    }
}
