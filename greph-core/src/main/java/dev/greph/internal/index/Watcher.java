package dev.greph.internal.index;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.index.FileEvents.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Knows which folders of an index are as they were when it was built. A folder earns that trust by passing a check
 * while it is watched. It loses it at any event, and with time, since a few kinds of write bring no event.
 */
final class Watcher implements AutoCloseable {
    private static final int UNWATCHED = -1;

    /** Editors and build tools need the user's watches too, so all of our watchers together take only a share. */
    private static final int MAX_WATCHES = Kernel.watchLimit() / 2;

    private static final int MAX_WITH_FILE_WATCHES = MAX_WATCHES / 2;
    private static final AtomicInteger WATCHES_RESERVED = new AtomicInteger();

    /** Whether the tree is on a file system where a write through a mapping may never change a file's times. */
    final boolean hidesMappedWrites;

    private final Catalog catalog;
    private final FolderPaths paths;
    private final FileEvents events;
    private final FileEvents.Listener listener = this::note;
    private final long trustNanos;
    private final Map<String, Object> rootIdentity;
    private final BitSet watched = new BitSet();
    private final BitSet trusted = new BitSet();

    /** The folders that have been checked since their last event, with whatever result. */
    private final BitSet checked = new BitSet();

    /** The files that may have changed even if their stamps have not. */
    private final BitSet suspects = new BitSet();

    /** Counts the events of each folder, so that a check can tell whether one came while it ran. */
    private final int[] generations;

    private final long[] checkTimes;
    private final boolean watchesFiles;
    private int reserved;

    /** For each watch, one more than the number of its folder, or the complement of the number of its file. */
    private int[] subjects = new int[16];

    private byte[] mounts;
    private long lastEvent = System.nanoTime();
    private boolean hadEvents;

    Watcher(Catalog catalog, FolderPaths paths, FileEvents events, Duration trust) throws IOException {
        this.catalog = catalog;
        this.paths = paths;
        this.events = events;
        trustNanos = trust.toNanos();
        rootIdentity = identity(catalog.root);
        mounts = Kernel.mounts();
        hidesMappedWrites =
                Kernel.hidesMappedWrites(Files.getFileStore(catalog.root).type());
        generations = new int[catalog.folderCount()];
        checkTimes = new long[catalog.folderCount()];
        watchesFiles = events.canWatchFiles() && reserve(catalog.fileCount(), MAX_WITH_FILE_WATCHES);
    }

    /** Returns a watcher, or null where watching cannot be relied on. It may create marker files in {@code scratch}. */
    static @Nullable Watcher start(Catalog catalog, FolderPaths paths, Path scratch, Duration trust) {
        try {
            if (!Kernel.isLocal(Files.getFileStore(catalog.root).type())) {
                return null;
            }
            FileEvents events = FileEvents.open(scratch);
            try {
                return new Watcher(catalog, paths, events, trust);
            } catch (IOException e) {
                events.close();
                throw e;
            }
        } catch (IOException atTheLimit) {
            return null;
        }
    }

    private boolean reserve(int count, int limit) {
        if (WATCHES_RESERVED.addAndGet(count) > limit) {
            WATCHES_RESERVED.addAndGet(-count);
            return false;
        }
        reserved += count;
        return true;
    }

    private static Map<String, Object> identity(Path folder) throws IOException {
        return Files.readAttributes(folder, "unix:dev,ino,isDirectory", LinkOption.NOFOLLOW_LINKS);
    }

    /** Returns the folders that no write has touched, of those that finished before this call. */
    synchronized BitSet trustedNow() {
        try {
            if (events.catchUp(listener) && identity(catalog.root).equals(rootIdentity)) {
                noteMounts();
                long now = System.nanoTime();
                for (int folder = trusted.nextSetBit(0); folder >= 0; folder = trusted.nextSetBit(folder + 1)) {
                    if (now - checkTimes[folder] > trustNanos) {
                        trusted.clear(folder);
                    }
                }
                return (BitSet) trusted.clone();
            }
        } catch (IOException e) {
            return new BitSet();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return new BitSet();
    }

    /** A mount changes what a folder holds without any event. */
    private void noteMounts() throws IOException {
        byte[] now = Kernel.mounts();
        if (!Arrays.equals(now, mounts)) {
            mounts = now;
            forget(0);
        }
    }

    /** Returns the folders that have had an event since their last check, or whose trust will soon run out. */
    synchronized BitSet dueForCheck() {
        events.poll(listener);
        var due = new BitSet();
        long now = System.nanoTime();
        for (int folder = 0; folder < checkTimes.length; folder++) {
            if (!checked.get(folder) || now - checkTimes[folder] > trustNanos * 2 / 3) {
                due.set(folder);
            }
        }
        return due;
    }

    private void note(int watch, Kind kind, @Nullable String name) {
        lastEvent = System.nanoTime();
        hadEvents = true;
        int subject = watch == FileEvents.NONE ? 1 : watch < subjects.length ? subjects[watch] : 0;
        if (subject < 0) {
            noteFile(~subject, paths.folderOf(~subject), kind);
        } else if (subject > 0 && name == null) {
            forget(subject - 1);
        } else if (subject > 0 && name != null) {
            int folder = subject - 1;
            noteFile(kind == Kind.CLOSED ? catalog.file(folder, name) : Catalog.NONE, folder, kind);
            int subfolder = catalog.subfolder(folder, name);
            if (subfolder != Catalog.NONE) {
                forget(subfolder);
            }
            if (kind == Kind.CREATED && isHardLink(paths.of(folder).resolve(OsStrings.toPath(name)))) {
                // Its other name may be in any folder, and writes through this one bring no event there.
                forget(0);
            }
        }
    }

    private void noteFile(int file, int folder, Kind kind) {
        distrust(folder);
        // It may have been written through a mapping.
        if (kind == Kind.CLOSED && file != Catalog.NONE && !catalog.unindexedFiles.get(file)) {
            suspects.set(file);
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

    private void distrust(int folder) {
        generations[folder]++;
        trusted.clear(folder);
        checked.clear(folder);
    }

    /** A watch follows its folder wherever that goes, so after a move those below no longer stand for their paths. */
    private void forget(int top) {
        watched.clear(top, catalog.afters[top]);
        for (int folder = top; folder < catalog.afters[top]; folder++) {
            distrust(folder);
        }
    }

    /** Takes the files that have these stamps for changed, whatever a check finds. */
    synchronized void suspect(Set<Long> stamps) {
        for (int file = 0; file < catalog.fileCount() && !stamps.isEmpty(); file++) {
            if (!suspects.get(file) && stamps.contains(catalog.stamps[file])) {
                noteFile(file, paths.folderOf(file), Kind.CLOSED);
            }
        }
    }

    /** Returns which of a folder's files, counted from its first, may have changed even if their stamps have not. */
    synchronized BitSet suspectsIn(int folder) {
        return suspects.get(catalog.firstFiles[folder], catalog.firstFiles[folder + 1]);
    }

    /** Returns the recorded stamps of all such files. */
    synchronized Set<Long> suspectStamps() {
        Set<Long> stamps = new HashSet<>();
        suspects.stream().forEach(file -> stamps.add(catalog.stamps[file]));
        return stamps;
    }

    synchronized boolean hadEvents() {
        return hadEvents;
    }

    synchronized long nanosSinceLastEvent() {
        return System.nanoTime() - lastEvent;
    }

    /** Watches a folder and those above it, before a check of it. Returns what {@link #afterCheck} then needs. */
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
                    || (folder == 0 && !identity.equals(rootIdentity))
                    || WATCHES_RESERVED.get() >= MAX_WATCHES) {
                return false;
            }
        } catch (IOException gone) {
            return false;
        }
        int watch = events.watchFolder(paths.of(folder));
        if (watch == FileEvents.NONE) {
            return false;
        }
        if (assign(watch, folder + 1)) {
            reserve(1, Integer.MAX_VALUE);
        }
        // Only a watch on the file itself tells of a new hard link to it, and of writes through that link.
        for (int file = catalog.firstFiles[folder]; watchesFiles && file < catalog.firstFiles[folder + 1]; file++) {
            watch = events.watchFile(paths.ofFile(file));
            if (watch != FileEvents.NONE) {
                assign(watch, ~file);
            }
        }
        return true;
    }

    /** Gives a watch its subject, and returns whether it had none before. */
    private boolean assign(int watch, int subject) {
        if (watch >= subjects.length) {
            subjects = Arrays.copyOf(subjects, watch + watch / 2);
        }
        int before = subjects[watch];
        subjects[watch] = subject;
        if (before > 0 && before != subject) {
            forget(before - 1);
        }
        return before == 0;
    }

    /** Trusts a folder that has passed the check that began at some time, unless something happened to it meanwhile. */
    synchronized void afterCheck(int folder, int generation, long began, boolean passed) {
        boolean undisturbed = generation == (generations[folder] & Integer.MAX_VALUE);
        trusted.set(folder, passed && undisturbed);
        checked.set(folder, undisturbed || generation == UNWATCHED);
        checkTimes[folder] = began;
    }

    @Override
    public synchronized void close() throws IOException {
        WATCHES_RESERVED.addAndGet(-reserved);
        reserved = 0;
        events.close();
    }
}
