package dev.greph.internal.index;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.io.FolderReader;
import dev.greph.internal.files.io.Stamps;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** Tells one search what has changed since an index was written. It checks each folder at most once, when asked. */
final class Freshness {
    /** One thread checks no more folders than this at a time, so that the others get their share. */
    private static final int MAX_CHECKS_AT_ONCE = 100;

    private static final BitSet NO_CHANGES = new BitSet();

    final OpenIndex index;

    private final Catalog catalog;
    private final BitSet trusted;

    /** For each folder that was checked, a bit for itself and then one for each of its files. */
    private final AtomicReferenceArray<@Nullable BitSet> changes;

    Freshness(OpenIndex index) {
        this.index = index;
        catalog = index.catalog;
        trusted = index.watcher == null ? new BitSet() : index.watcher.trustedNow();
        changes = new AtomicReferenceArray<>(catalog.folderCount());
    }

    /** Returns how many files in and below a folder lie in folders that would need a check. */
    int uncheckedFiles(int top) {
        int count = 0;
        for (int folder = trusted.nextClearBit(top);
                folder < catalog.afters[top];
                folder = trusted.nextClearBit(folder + 1)) {
            count += catalog.firstFiles[folder + 1] - catalog.firstFiles[folder];
        }
        return count;
    }

    boolean isTrusted(int folder) {
        return trusted.get(folder);
    }

    boolean isUnchanged(int file, int folder, @Nullable FolderReader reader) {
        return trusted.get(folder) || !changesIn(folder, reader).get(1 + file - catalog.firstFiles[folder]);
    }

    /** Whether a folder's names and files are as they were. */
    boolean isUnchanged(int folder, @Nullable FolderReader reader) {
        return trusted.get(folder) || changesIn(folder, reader).isEmpty();
    }

    /** Whether nothing has changed in or below a folder. It may say no merely because there is too much to check. */
    boolean isUnchangedBelow(int top, @Nullable FolderReader reader) {
        int after = catalog.afters[top];
        if (after - top - trusted.get(top, after).cardinality() > MAX_CHECKS_AT_ONCE) {
            return false;
        }
        for (int folder = trusted.nextClearBit(top); folder < after; folder = trusted.nextClearBit(folder + 1)) {
            if (!changesIn(folder, reader).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    private BitSet changesIn(int folder, @Nullable FolderReader reader) {
        BitSet known = changes.get(folder);
        if (known == null) {
            known = check(index, folder, reader);
            changes.set(folder, known);
        }
        return known;
    }

    /** Compares a folder with the catalog, and tells the watcher. Returns a bit for itself and one for each of its files. */
    static BitSet check(OpenIndex index, int folder, @Nullable FolderReader reader) {
        Catalog catalog = index.catalog;
        Watcher watcher = index.watcher;
        long began = System.nanoTime();
        int generation = watcher == null ? 0 : watcher.beforeCheck(folder);
        BitSet suspects = watcher == null ? NO_CHANGES : watcher.suspectsIn(folder);
        Path path = index.paths.of(folder);
        var changed = new BitSet();
        changed.set(0, differ(catalog.folderStamps[folder], reader == null ? Stamps.of(path) : reader.stamp(path)));
        boolean shared = false;
        int first = catalog.firstFiles[folder];
        for (int file = first; file < catalog.firstFiles[folder + 1]; file++) {
            if (differ(catalog.stamps[file], stamp(catalog, file, path, reader)) || suspects.get(file - first)) {
                changed.set(1 + file - first);
            }
            shared |= Stamps.isShared(catalog.stamps[file]);
        }
        if (watcher != null) {
            watcher.afterCheck(folder, generation, began, changed.isEmpty() && !shared);
        }
        if (changed.isEmpty()) {
            return NO_CHANGES;
        }
        index.outdated = true;
        return changed;
    }

    private static long stamp(Catalog catalog, int file, Path folder, @Nullable FolderReader reader) {
        return reader == null
                ? Stamps.of(folder.resolve(OsStrings.toPath(catalog.fileName(file))))
                : reader.stamp(folder, catalog.names, catalog.nameStarts[file], catalog.nameStarts[file + 1] - 1);
    }

    private static boolean differ(long then, long now) {
        return then != now || now == Stamps.NONE;
    }
}
