package dev.greph.internal.index.watch;

import dev.greph.internal.files.io.DirectoryReader;
import dev.greph.internal.files.io.Inotify;
import dev.greph.internal.files.io.Mounts;
import dev.greph.internal.files.io.Stamps;
import dev.greph.internal.files.io.WorkerGroup;
import dev.greph.internal.index.build.CatalogScanner;
import dev.greph.internal.index.format.Catalog;
import dev.greph.internal.index.format.CatalogPaths;
import dev.greph.internal.index.format.OmittedEntries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Proves that the files and directories of an index are unchanged, so that a search need not check their stamps.
 *
 * <p>A file is trusted once it has its own watch, a lease has shown that nobody has it open for writing, and its stamp is the
 * recorded one. A write through a memory mapping causes no event, but the writer must open the file first, and the kernel reports
 * the close only when the mapping has gone. So a file is not trusted while it is open. The file's own watch also reports a new hard
 * link, which its directory's would not.
 *
 * <p>A directory is trusted once it has a watch, and a default search would find there what the catalog lists. Ignored files may
 * come and go: they cost one more scan of their directory, and no refresh.
 *
 * <p>One thread drains the kernel's queue and verifies what is pending. It sleeps in the kernel while nothing happens. The monitor
 * guards the state and the queue.
 */
public final class TreeWatcher implements AutoCloseable {
    private static final int FILE_EVENTS =
            Inotify.MODIFY | Inotify.ATTRIBUTES | Inotify.OPEN | Inotify.CLOSE_WRITE | Inotify.CLOSE_NO_WRITE;

    /**
     * The events to watch on a directory. They include opens, which come between the file's own events for two opens,
     * and so keep the kernel from merging those into one.
     */
    private static final int DIRECTORY_EVENTS =
            Inotify.ONLY_DIRECTORY | Inotify.CREATE | Inotify.DELETE | Inotify.MOVE | Inotify.ATTRIBUTES | Inotify.OPEN;

    /** A verification waits this long after the first event, so that it covers a whole burst. */
    private static final long VERIFICATION_DELAY_NANOS = TimeUnit.MILLISECONDS.toNanos(300);

    /** While events keep coming, the thread pauses this long between drains. The queue holds 16,384 events by default. */
    private static final long DRAIN_PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(4);

    /** A drain of this many events shows that the queue fills too fast for a pause. */
    private static final int BUSY_EVENTS = 4096;

    /** The queue is drained after verifying this many files, since their opens cause events too. */
    private static final int BATCH = 256;

    private final Inotify queue;
    private final Inotify.Listener listener = this::onEvent;
    private final WatchTable table;
    private final Owner owner;
    private final Thread thread = new Thread(this::run, "greph-watch");

    /** Held for the whole of a verification, so that there is one at a time. It is taken before the monitor. */
    private final Object verifying = new Object();

    private WatchState state;
    private Mounts mounts;
    private Object rootKey;
    private boolean watchesFiles = true;
    private volatile boolean closed;

    /** What a watcher needs from the index that it serves. */
    public interface Owner {
        /** Returns a new scanner, which reads the ignore rules as they are now. */
        CatalogScanner newScanner() throws IOException;

        /** Called when something that the index holds, or should hold, has changed. */
        void onEdit();
    }

    private TreeWatcher(Inotify queue, Catalog catalog, CatalogPaths paths, Mounts mounts, Owner owner) {
        this.queue = queue;
        this.mounts = mounts;
        this.owner = owner;
        state = new WatchState(catalog, paths);
        table = new WatchTable(queue, catalog.fileCount() + catalog.directoryCount());
        rootKey = keyOf(catalog.root);
    }

    /** Starts a watcher, or returns null if the JVM or the file system can give no proof. */
    public static @Nullable TreeWatcher start(Catalog catalog, CatalogPaths paths, Owner owner) {
        Mounts mounts = Mounts.current();
        Inotify queue = mounts.revealsWriters(catalog.root) ? Inotify.open() : null;
        if (queue == null) {
            return null;
        }
        var watcher = new TreeWatcher(queue, catalog, paths, mounts, owner);
        watcher.thread.setDaemon(true);
        watcher.thread.start();
        return watcher;
    }

    private static Object keyOf(Path root) {
        try {
            return Objects.requireNonNull(
                    Files.readAttributes(root, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS)
                            .fileKey());
        } catch (IOException gone) {
            return root;
        }
    }

    /** Goes on with a refreshed catalog of the same tree, and keeps the proofs of the files that are unchanged. */
    public synchronized void switchTo(Catalog catalog, CatalogPaths paths) {
        if (!closed) {
            queue.drain(listener);
            var next = new WatchState(catalog, paths);
            table.renumber(next.inherit(state));
            state = next;
            queue.wake();
        }
    }

    /** Returns what is proved about a catalog, taking account of every write that finished before this call. */
    @SuppressWarnings("ReferenceEquality") // Each reading of a catalog is a new object.
    public synchronized WatchSnapshot snapshot(Catalog catalog) {
        if (closed || catalog != state.catalog) {
            return WatchSnapshot.empty(catalog);
        }
        // A new mount, or a rename above the root, changes what the paths lead to without any event.
        Mounts mountsNow = mounts.reread();
        Object rootKeyNow = keyOf(catalog.root);
        boolean moved =
                !rootKeyNow.equals(rootKey) || (mountsNow != mounts && !mountsNow.agreesWith(mounts, catalog.root));
        mounts = mountsNow;
        rootKey = rootKeyNow;
        if (moved) {
            state.distrustSubtree(0);
        }
        if ((queue.drain(listener) > 0 || moved) && !state.pending.isEmpty()) {
            queue.wake();
        }
        return state.snapshot();
    }

    private void onEvent(int watch, int mask) {
        int subject = table.subjectOf(watch);
        if ((mask & Inotify.OVERFLOW) != 0) {
            state.distrustSubtree(0);
        } else if (subject == WatchTable.NONE) {
            return;
        } else if ((mask & Inotify.WATCH_REMOVED) != 0) {
            table.remove(subject);
            state.distrustSubject(subject);
        } else if (subject < state.fileCount) {
            state.onFileEvent(subject, mask);
        } else if ((mask & Inotify.OPEN) == 0) {
            state.onDirectoryEvent(subject - state.fileCount, mask, queue.eventName());
        }
    }

    private void run() {
        try {
            watchUntilClosed();
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            // Without a watcher, searches check the stamps themselves.
        } finally {
            synchronized (this) {
                closed = true;
                table.close();
            }
        }
    }

    private void watchUntilClosed() throws IOException {
        long due = System.nanoTime();
        boolean wasPending = true;
        while (!closed) {
            int events;
            boolean pending;
            synchronized (this) {
                events = queue.drain(listener);
                if (events == 0) {
                    state.distrustOpenFiles();
                }
                pending = !state.pending.isEmpty();
            }
            long now = System.nanoTime();
            due = wasPending ? due : now + VERIFICATION_DELAY_NANOS;
            wasPending = pending;
            if (pending && now - due >= 0) {
                verifyPending();
                due = System.nanoTime() + VERIFICATION_DELAY_NANOS;
            } else if (events == 0) {
                queue.await(pending ? (int) TimeUnit.NANOSECONDS.toMillis(due - now) + 1 : -1);
            } else if (events < BUSY_EVENTS) {
                LockSupport.parkNanos(DRAIN_PAUSE_NANOS);
            }
        }
    }

    /** Verifies what is pending now. The watcher's thread does so by itself; tests call this so that they need not wait. */
    public void verifyPending() throws IOException {
        synchronized (verifying) {
            WatchState verified;
            synchronized (this) {
                verified = state;
                isCurrent(verified);
            }
            try (DirectoryReader reader = Objects.requireNonNull(DirectoryReader.acquire())) {
                boolean changed = verifyDirectories(verified, reader);
                if (verifyFiles(verified, reader) || changed) {
                    owner.onEdit();
                }
            }
        }
    }

    /** Takes in the events so far, and returns whether a verification of some state should go on. */
    @SuppressWarnings("ReferenceEquality")
    private boolean isCurrent(WatchState verified) {
        if (!closed) {
            queue.drain(listener);
        }
        return !closed && verified == state;
    }

    /** Returns whether the entries of some directory have changed. */
    private boolean verifyDirectories(WatchState verified, DirectoryReader reader) throws IOException {
        Catalog catalog = verified.catalog;
        var found = new OmittedEntries();
        var passed = new BitSet();
        boolean changed = false;
        BitSet due = takePendingDirectories(verified);
        if (due.isEmpty()) {
            return false;
        }
        try (CatalogScanner scanner = owner.newScanner()) {
            for (int directory = due.nextSetBit(0);
                    directory >= 0 && !closed;
                    directory = due.nextSetBit(directory + 1)) {
                Path path = verified.paths.of(directory);
                if (watchDirectory(verified, directory, path)) {
                    long stamp = reader.stamp(path);
                    boolean same = (stamp != Stamps.NONE && stamp == catalog.directoryStamps[directory])
                            || scanner.confirms(catalog, directory, path, found);
                    passed.set(directory, same);
                    changed |= !same;
                } else {
                    changed |= directory == 0 && Files.notExists(path);
                }
            }
        }
        synchronized (this) {
            if (isCurrent(verified)) {
                verified.addOmitted(found);
                passed.stream().forEach(directory -> verified.trust(verified.fileCount + directory));
            }
        }
        return changed;
    }

    private synchronized BitSet takePendingDirectories(WatchState verified) {
        int end = verified.fileCount + verified.catalog.directoryCount();
        BitSet due = verified.pending.get(verified.fileCount, end);
        verified.pending.clear(verified.fileCount, end);
        return due;
    }

    private synchronized boolean watchDirectory(WatchState verified, int directory, Path path) {
        int subject = verified.fileCount + directory;
        boolean watched = isCurrent(verified)
                && (directory == 0
                        ? mounts.revealsWriters(path)
                        : verified.watched.get(verified.paths.parents[directory]) && !mounts.isMountPoint(path))
                && table.hasRoomFor(subject)
                && table.add(subject, path, DIRECTORY_EVENTS, verified::distrustSubject);
        if (!watched && verified.watched.get(directory)) {
            verified.distrustSubtree(directory);
        }
        verified.setWatched(directory, watched);
        return watched;
    }

    /** Returns whether some file has changed. */
    private boolean verifyFiles(WatchState verified, DirectoryReader reader) {
        Catalog catalog = verified.catalog;
        boolean changed = false;
        var watched = new BitSet();
        var passed = new BitSet();
        for (int[] batch = watchNextFiles(verified, 0, watched);
                batch.length > 0;
                batch = watchNextFiles(verified, batch[batch.length - 1] + 1, watched)) {
            boolean refused = false;
            passed.clear();
            for (int i = 0; i < batch.length; i++) {
                Path directory = verified.paths.of(verified.paths.directoryOf(batch[i]));
                byte[] name = catalog.nameBytes(batch[i]);
                // The lease comes first, since a writer that has gone by then has changed the stamp.
                boolean noWriter = reader.hasNoWriter(directory, name);
                long stamp = reader.stamp(directory, name, 0, name.length);
                changed |= stamp != catalog.stamps[batch[i]];
                if (noWriter && stamp != Stamps.NONE && stamp == catalog.stamps[batch[i]]) {
                    passed.set(i, watched.get(i));
                    refused |= !watched.get(i);
                }
            }
            finishBatch(verified, batch, passed, refused);
        }
        return changed;
    }

    /**
     * Takes the next pending files from some number on, and tries to watch them. It leaves out those that may have no watch, and
     * marks in {@code watched} the positions of those that got one.
     */
    private synchronized int[] watchNextFiles(WatchState verified, int from, BitSet watched) {
        var batch = new int[BATCH];
        int count = 0;
        int file = isCurrent(verified) ? verified.pending.nextSetBit(from) : -1;
        for (; file >= 0 && file < verified.fileCount && count < BATCH; file = verified.pending.nextSetBit(file + 1)) {
            int directory = verified.paths.directoryOf(file);
            if (verified.pending.get(verified.fileCount + directory) && !verified.watched.get(directory)) {
                // The directory has lost its watch during this verification, and the next will come to both.
                continue;
            }
            verified.pending.clear(file);
            // Opens through another hard link cause no event in the directory, and so could be miscounted.
            if (watchesFiles
                    && verified.watched.get(directory)
                    && !Stamps.hasOtherLinks(verified.catalog.stamps[file])
                    && table.hasRoomFor(file)) {
                watched.set(
                        count, table.add(file, verified.paths.ofFile(file), FILE_EVENTS, verified::distrustSubject));
                batch[count++] = file;
            }
        }
        return Arrays.copyOf(batch, count);
    }

    /**
     * Trusts the files that have passed. If the kernel has refused a watch on a sound file, the user has run out of watches, and
     * this watcher gives back those on its files so that other programs keep working.
     */
    private synchronized void finishBatch(WatchState verified, int[] batch, BitSet passed, boolean refused) {
        if (!isCurrent(verified)) {
            return;
        }
        passed.stream().forEach(position -> verified.trust(batch[position]));
        if (refused) {
            watchesFiles = false;
            verified.forgetFiles(0, verified.fileCount);
            for (int file = 0; file < verified.fileCount; file++) {
                table.remove(file);
            }
        }
    }

    /** Stops the thread, and waits until it has given back the watches. */
    @Override
    public void close() {
        synchronized (this) {
            if (!closed) {
                closed = true;
                queue.wake();
            }
        }
        WorkerGroup.awaitEnd(List.of(thread));
    }
}
