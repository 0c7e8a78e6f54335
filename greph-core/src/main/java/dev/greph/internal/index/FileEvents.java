package dev.greph.internal.index;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What the kernel tells about changes to watched folders and files. One thread uses it at a time. */
interface FileEvents extends Closeable {
    /** Stands for no watch, and in an event for all of them. */
    int NONE = -1;

    enum Kind {
        CHANGED,
        CREATED,
        /** The last descriptor or mapping of a file that was opened for writing is gone. */
        CLOSED
    }

    @FunctionalInterface
    interface Listener {
        /** An event without a name is about the watched file or folder itself, or stands for events that were lost. */
        void on(int watch, Kind kind, @Nullable String name);
    }

    /** Returns the best source that this JVM has. It may create marker files in a folder. */
    static FileEvents open(Path scratch) throws IOException {
        FileEvents direct = InotifyEvents.open();
        return direct != null ? direct : WatchServiceEvents.open(scratch);
    }

    /** Returns a small number for the watch, or {@link #NONE}. */
    int watchFolder(Path folder);

    boolean canWatchFiles();

    /** Watches a file under all of its names, present and future. */
    int watchFile(Path file);

    /** Reports the events that have come. */
    void poll(Listener listener);

    /** Reports the events of every write that has finished, and returns false if it cannot be sure of that. */
    boolean catchUp(Listener listener) throws IOException, InterruptedException;
}
