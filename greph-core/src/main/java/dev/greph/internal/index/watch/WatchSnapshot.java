package dev.greph.internal.index.watch;

import dev.greph.internal.index.format.Catalog;
import dev.greph.internal.index.format.OmittedEntries;
import java.util.BitSet;

/**
 * What a watcher can prove about a catalog at one moment. None of its sets may be changed.
 *
 * @param files the files that are unchanged, and that this process may read
 * @param listings the directories in which a default search finds the entries that the catalog lists
 * @param wholeDirectories those of {@code listings} whose files are all in {@code files}
 * @param watched the directories whose changes the watcher notices by itself
 * @param omitted the kinds of entry that the catalog leaves out, with those that have appeared since it was written
 */
public record WatchSnapshot(
        BitSet files, BitSet listings, BitSet wholeDirectories, BitSet watched, OmittedEntries omitted) {
    /** Returns a snapshot that proves nothing. */
    public static WatchSnapshot empty(Catalog catalog) {
        var none = new BitSet();
        return new WatchSnapshot(none, none, none, none, catalog.omitted);
    }
}
