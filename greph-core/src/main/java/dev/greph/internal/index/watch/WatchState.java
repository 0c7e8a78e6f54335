package dev.greph.internal.index.watch;

import dev.greph.internal.files.io.Inotify;
import dev.greph.internal.index.build.CatalogDiff;
import dev.greph.internal.index.format.Catalog;
import dev.greph.internal.index.format.CatalogPaths;
import dev.greph.internal.index.format.OmittedEntries;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Which files and directories of a catalog are proved unchanged, and how events take that proof away. It is not thread-safe.
 *
 * <p>Files and directories are both called subjects, and are numbered as the catalog numbers their names: the files first. A subject
 * that is neither trusted nor pending has failed its verification, and is checked by each search until an event makes it pending.
 */
final class WatchState {
    /** The subjects that have passed a verification, and have had no event since. */
    final BitSet trusted = new BitSet();

    /** The subjects that wait for a verification. */
    final BitSet pending = new BitSet();

    /** The directories that have a watch, as do all those above them. */
    final BitSet watched = new BitSet();

    final Catalog catalog;
    final CatalogPaths paths;
    final int fileCount;

    /** For each file, how often it has been opened and not closed since its watch began. */
    private final int[] openCounts;

    /** How many files have a count above zero. */
    private int openFiles;

    /** The files that have lost their trust for being open, and become pending when they are closed. */
    private final BitSet heldOpen = new BitSet();

    private OmittedEntries omitted;
    private @Nullable WatchSnapshot snapshot;

    WatchState(Catalog catalog, CatalogPaths paths) {
        this.catalog = catalog;
        this.paths = paths;
        fileCount = catalog.fileCount();
        omitted = catalog.omitted;
        openCounts = new int[fileCount];
        pending.set(0, fileCount + catalog.directoryCount());
    }

    /** Takes over what was proved about unchanged files under an earlier catalog. Returns each subject's earlier number. */
    int[] inherit(WatchState old) {
        old.distrustOpenFiles();
        var diff = new CatalogDiff(old.catalog, catalog);
        int[] oldSubjects = Arrays.copyOf(diff.earlier, fileCount + catalog.directoryCount());
        for (int file = 0; file < fileCount; file++) {
            if (oldSubjects[file] != Catalog.NONE && old.trusted.get(oldSubjects[file])) {
                trusted.set(file);
            }
        }
        pending.andNot(trusted);
        for (int directory = 0; directory < catalog.directoryCount(); directory++) {
            int same = diff.oldDirectories[directory];
            oldSubjects[fileCount + directory] = same == Catalog.NONE ? same : old.fileCount + same;
        }
        return oldSubjects;
    }

    void onFileEvent(int file, int mask) {
        if ((mask & Inotify.OPEN) != 0) {
            openFiles += openCounts[file]++ == 0 ? 1 : 0;
            return;
        }
        // A close without a counted open means that the count has been too low, so a writer may have been overlooked.
        boolean harmless = (mask & Inotify.CLOSE_NO_WRITE) != 0 && openCounts[file] > 0;
        if ((mask & (Inotify.CLOSE_NO_WRITE | Inotify.CLOSE_WRITE)) != 0 && openCounts[file] > 0) {
            openFiles -= --openCounts[file] == 0 ? 1 : 0;
        }
        if (!harmless || heldOpen.get(file)) {
            heldOpen.clear(file);
            distrust(file, file + 1);
        }
    }

    /** Takes an event about a directory's entry or, if there is no name, about the directory itself. */
    void onDirectoryEvent(int directory, int mask, @Nullable String name) {
        if (name == null) {
            distrustSubtree(directory);
        } else if ((mask & Inotify.ATTRIBUTES) == 0) {
            distrust(fileCount + directory, fileCount + directory + 1);
            int file = catalog.file(directory, name);
            int subdirectory = catalog.subdirectory(directory, name);
            if (file != Catalog.NONE) {
                distrustSubject(file);
            } else if (subdirectory != Catalog.NONE) {
                distrustSubtree(subdirectory);
            }
        }
    }

    /** Forgets all about a subject whose watch may no longer stand for its path. */
    void distrustSubject(int subject) {
        if (subject < fileCount) {
            forgetFiles(subject, subject + 1);
        } else {
            distrustSubtree(subject - fileCount);
        }
    }

    /** Stops trusting a directory and all below it. A watch follows a moved directory, so none of theirs stands for its path now. */
    void distrustSubtree(int top) {
        int end = catalog.subtreeEnds[top];
        watched.clear(top, end);
        distrust(fileCount + top, fileCount + end);
        forgetFiles(catalog.firstFiles[top], catalog.firstFiles[end]);
    }

    void forgetFiles(int from, int to) {
        for (int file = from; openFiles > 0 && file < to; file++) {
            openFiles -= openCounts[file] > 0 ? 1 : 0;
            openCounts[file] = 0;
        }
        distrust(from, to);
    }

    private void distrust(int from, int to) {
        trusted.clear(from, to);
        pending.set(from, to);
        snapshot = null;
    }

    /** Stops trusting the files that are still open. The event of an open does not tell whether it is for writing. */
    void distrustOpenFiles() {
        for (int file = 0, left = openFiles; left > 0; file++) {
            if (openCounts[file] > 0) {
                left--;
                if (trusted.get(file)) {
                    trusted.clear(file);
                    heldOpen.set(file);
                    snapshot = null;
                }
            }
        }
    }

    /** Trusts a subject that has passed its verification, unless it has had an event since that began. */
    void trust(int subject) {
        if (!pending.get(subject)) {
            trusted.set(subject);
            snapshot = null;
        }
    }

    void setWatched(int directory, boolean isWatched) {
        watched.set(directory, isWatched);
        snapshot = null;
    }

    /** Adds the kinds of omitted entry that a scan has found. Earlier snapshots keep the old sets. */
    void addOmitted(OmittedEntries found) {
        omitted = omitted.plus(found);
        snapshot = null;
    }

    WatchSnapshot snapshot() {
        distrustOpenFiles();
        if (snapshot == null) {
            BitSet listings = trusted.get(fileCount, fileCount + catalog.directoryCount());
            var whole = (BitSet) listings.clone();
            for (int file = trusted.nextClearBit(0); file < fileCount; ) {
                int directory = paths.directoryOf(file);
                whole.clear(directory);
                file = trusted.nextClearBit(catalog.firstFiles[directory + 1]);
            }
            snapshot = new WatchSnapshot(trusted.get(0, fileCount), listings, whole, (BitSet) watched.clone(), omitted);
        }
        return snapshot;
    }
}
