package dev.greph.internal.index;

import dev.greph.internal.files.io.Inotify;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Events straight from the kernel, on a JVM that can call it. {@link WatchServiceEvents} is the plain twin. */
final class InotifyEvents implements FileEvents {
    private static final int EVENTS =
            Inotify.MODIFY | Inotify.ATTRIBUTES | Inotify.CLOSE_WRITE | Inotify.MOVE | Inotify.CREATE | Inotify.DELETE;

    private final Inotify queue;

    private InotifyEvents(Inotify queue) {
        this.queue = queue;
    }

    static @Nullable FileEvents open() {
        Inotify queue = Inotify.open();
        return queue == null ? null : new InotifyEvents(queue);
    }

    @Override
    public int watchFolder(Path folder) {
        return queue.watch(folder, EVENTS | Inotify.ONLY_FOLDER);
    }

    @Override
    public boolean canWatchFiles() {
        return true;
    }

    @Override
    public int watchFile(Path file) {
        return queue.watch(file, EVENTS);
    }

    @Override
    public void poll(Listener listener) {
        catchUp(listener);
    }

    @Override
    public boolean catchUp(Listener listener) {
        return queue.drain((watch, mask, name) -> listener.on(
                (mask & Inotify.OVERFLOW) != 0 ? NONE : watch,
                (mask & Inotify.CREATE) != 0
                        ? Kind.CREATED
                        : (mask & Inotify.CLOSE_WRITE) != 0 ? Kind.CLOSED : Kind.CHANGED,
                name));
    }

    @Override
    public void close() {
        queue.close();
    }
}
