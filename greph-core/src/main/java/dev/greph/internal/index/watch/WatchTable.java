package dev.greph.internal.index.watch;

import dev.greph.internal.files.io.Inotify;
import dev.greph.internal.files.io.ProcFiles;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/**
 * One watcher's inotify watches. Each belongs to a subject, which is a number that the caller gives to a file or directory. It is
 * not thread-safe.
 */
final class WatchTable {
    static final int NONE = -1;

    /** The smallest limit that a kernel has by default. */
    private static final int SMALLEST_LIMIT = 8192;

    /** Editors and build tools draw on the same limit. They are left this many watches, or half if that is less. */
    private static final int MIN_LEFT_TO_OTHERS = 32_768;

    private static final int MAX_IN_PROCESS = allowance();
    private static final AtomicInteger IN_PROCESS = new AtomicInteger();

    private final Inotify queue;

    /** For each subject, its watch or 0. */
    private int[] watches;

    /** For each watch, one more than its subject, or 0. */
    private int[] subjects = new int[16];

    WatchTable(Inotify queue, int subjectCount) {
        this.queue = queue;
        watches = new int[subjectCount];
    }

    private static int allowance() {
        String text = ProcFiles.read("sys/fs/inotify/max_user_watches").strip();
        int limit = text.isEmpty() ? SMALLEST_LIMIT : Integer.parseInt(text);
        return limit - Math.min(limit / 2, Math.max(limit / 4, MIN_LEFT_TO_OTHERS));
    }

    /** Whether the process's share of the user's watches has room for one on a subject. */
    boolean hasRoomFor(int subject) {
        return watches[subject] != 0 || IN_PROCESS.get() < MAX_IN_PROCESS;
    }

    /** Returns the subject of a watch, or {@link #NONE}. */
    int subjectOf(int watch) {
        return watch >= 0 && watch < subjects.length ? subjects[watch] - 1 : NONE;
    }

    /**
     * Watches whatever a subject's path leads to now, and returns whether the kernel agreed.
     *
     * @param displaced is given the subject that had the same watch, as it does after a rename
     */
    boolean add(int subject, Path path, int mask, IntConsumer displaced) {
        int watch = queue.watch(path, mask);
        if (watch > 0 && watch == watches[subject]) {
            return true;
        }
        remove(subject);
        if (watch < 0) {
            return false;
        }
        int previous = subjectOf(watch);
        if (previous == NONE) {
            IN_PROCESS.incrementAndGet();
        } else {
            watches[previous] = 0;
            displaced.accept(previous);
        }
        subjects = watch < subjects.length ? subjects : Arrays.copyOf(subjects, 2 * watch);
        subjects[watch] = subject + 1;
        watches[subject] = watch;
        return true;
    }

    void remove(int subject) {
        if (watches[subject] != 0) {
            queue.unwatch(watches[subject]);
            subjects[watches[subject]] = 0;
            watches[subject] = 0;
            IN_PROCESS.decrementAndGet();
        }
    }

    /** Gives the subjects new numbers. It takes the old number of each, or {@link #NONE}, and removes the other watches. */
    void renumber(int[] oldSubjects) {
        var kept = new int[oldSubjects.length];
        for (int subject = 0; subject < kept.length; subject++) {
            int old = oldSubjects[subject];
            if (old != NONE && watches[old] != 0) {
                kept[subject] = watches[old];
                subjects[kept[subject]] = subject + 1;
                watches[old] = 0;
            }
        }
        for (int old = 0; old < watches.length; old++) {
            remove(old);
        }
        watches = kept;
    }

    /** Closes the queue, and with it all the watches. */
    void close() {
        IN_PROCESS.addAndGet(
                -(int) Arrays.stream(watches).filter(watch -> watch != 0).count());
        queue.close();
    }
}
