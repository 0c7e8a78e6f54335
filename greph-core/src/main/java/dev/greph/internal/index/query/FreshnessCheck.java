package dev.greph.internal.index.query;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.io.Credentials;
import dev.greph.internal.files.io.DirectoryReader;
import dev.greph.internal.files.io.Stamps;
import dev.greph.internal.index.cache.OpenIndex;
import dev.greph.internal.index.format.Catalog;
import dev.greph.internal.index.watch.TreeWatcher;
import dev.greph.internal.index.watch.WatchSnapshot;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Tells one search which files and directories are as an index recorded them, and may be read by this process. It takes what the
 * watcher has proved, and checks the rest by their stamps: each directory at most once, and only when it is asked about.
 */
final class FreshnessCheck {
    /** One thread checks no more directories than this at a time, so that the others get their share. */
    private static final int MAX_CHECKS_AT_ONCE = 100;

    private static final BitSet NO_CHANGES = new BitSet();

    final OpenIndex index;
    final WatchSnapshot proved;

    private final Catalog catalog;
    private final BitSet trusted;

    /** Whether to test that files are readable. An unchanged stamp shows that only for the rights of the index's builder. */
    private final boolean checksAccess;

    /** For each directory that was checked, what has changed: a bit for its listing, and then one for each of its files. */
    private final AtomicReferenceArray<@Nullable BitSet> changes;

    FreshnessCheck(OpenIndex index) {
        this.index = index;
        catalog = index.catalog;
        TreeWatcher watcher = index.watcher();
        proved = watcher == null ? WatchSnapshot.empty(catalog) : watcher.snapshot(catalog);
        trusted = proved.wholeDirectories();
        checksAccess = catalog.credentials != Credentials.HASH || Credentials.MAY_BE_SANDBOXED;
        changes = new AtomicReferenceArray<>(catalog.directoryCount());
    }

    /** Returns how many files in and below a directory would need a check. */
    int uncheckedFiles(int top) {
        int first = catalog.firstFiles[top];
        int end = catalog.firstFiles[catalog.subtreeEnds[top]];
        return end - first - proved.files().get(first, end).cardinality();
    }

    boolean isUnchanged(int file, int directory, @Nullable DirectoryReader reader) {
        return proved.files().get(file) || !changesIn(directory, reader).get(1 + file - catalog.firstFiles[directory]);
    }

    /** Whether a directory's listing and files are as they were. */
    boolean isUnchanged(int directory, @Nullable DirectoryReader reader) {
        return trusted.get(directory) || changesIn(directory, reader).isEmpty();
    }

    /** Whether nothing has changed in or below a directory. It may say no merely because there is too much to check. */
    boolean isUnchangedBelow(int top, @Nullable DirectoryReader reader) {
        int end = catalog.subtreeEnds[top];
        if (end - top > MAX_CHECKS_AT_ONCE && end - top - trusted.get(top, end).cardinality() > MAX_CHECKS_AT_ONCE) {
            return false;
        }
        for (int directory = trusted.nextClearBit(top);
                directory < end;
                directory = trusted.nextClearBit(directory + 1)) {
            if (!changesIn(directory, reader).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    private BitSet changesIn(int directory, @Nullable DirectoryReader reader) {
        BitSet known = changes.get(directory);
        if (known == null) {
            known = check(directory, reader);
            changes.set(directory, known);
        }
        return known;
    }

    private BitSet check(int directory, @Nullable DirectoryReader reader) {
        Path path = index.paths.of(directory);
        var changed = new BitSet();
        boolean outdated = false;
        if (!proved.listings().get(directory)) {
            long stamp = reader == null ? Stamps.of(path) : reader.stamp(path);
            // In a watched directory, the watcher tells new ignored files from changes that need a refresh.
            outdated = stamp != catalog.directoryStamps[directory]
                    && !proved.watched().get(directory);
            changed.set(0, differ(catalog.directoryStamps[directory], stamp) || (checksAccess && !canOpen(path)));
        }
        int first = catalog.firstFiles[directory];
        for (int file = first; file < catalog.firstFiles[directory + 1]; file++) {
            if (!proved.files().get(file)) {
                long stamp = reader == null
                        ? Stamps.of(path.resolve(OsStrings.toPath(catalog.fileName(file))))
                        : reader.stamp(path, catalog.names, catalog.nameStarts[file], catalog.nameStarts[file + 1] - 1);
                outdated |= stamp != catalog.stamps[file];
                if (differ(catalog.stamps[file], stamp) || (checksAccess && !canRead(file, path, reader))) {
                    changed.set(1 + file - first);
                }
            }
        }
        if (outdated) {
            index.noteOutdated();
        }
        return changed.isEmpty() ? NO_CHANGES : changed;
    }

    private boolean canRead(int file, Path directory, @Nullable DirectoryReader reader) {
        return reader == null ? canOpen(index.paths.ofFile(file)) : reader.canRead(directory, catalog.nameBytes(file));
    }

    /** Whether a file can be opened for reading. {@code Files.isReadable} overlooks capabilities and sandboxes. */
    private static boolean canOpen(Path path) {
        try {
            FileChannel.open(path).close();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private static boolean differ(long then, long now) {
        return then != now || now == Stamps.NONE;
    }
}
