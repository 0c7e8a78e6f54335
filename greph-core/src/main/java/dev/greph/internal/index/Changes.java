package dev.greph.internal.index;

import dev.greph.internal.files.io.Stamps;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;

/** How a survey differs from the catalog before it. */
final class Changes {
    /** Each refresh adds a segment, and each segment slows a query a little. */
    private static final int MAX_SMALL_SEGMENTS = 8;

    private static final int SMALL_SEGMENT_CHUNKS = 1000;

    /** For each file of the survey, the same file unchanged in the old catalog, or {@link Catalog#NONE}. */
    final int[] earlier;

    /** How many files are new, changed or gone. */
    final int count;

    private final Catalog old;
    private final Catalog now;

    Changes(Catalog old, Catalog now) {
        this.old = old;
        this.now = now;
        earlier = new int[now.fileCount()];
        int[] parents = now.parents();
        var oldFolders = new int[now.folderCount()];
        int stillThere = 0;
        int different = 0;
        for (int folder = 0; folder < oldFolders.length; folder++) {
            if (folder == 0) {
                oldFolders[0] = old.folderCount() == 0 ? Catalog.NONE : 0;
            } else {
                int parent = oldFolders[parents[folder]];
                oldFolders[folder] = parent == Catalog.NONE ? parent : old.subfolder(parent, now.folderName(folder));
            }
            for (int file = now.firstFiles[folder]; file < now.firstFiles[folder + 1]; file++) {
                int same = counterpart(file, folder, oldFolders[folder]);
                boolean unchanged =
                        same != Catalog.NONE && old.stamps[same] == now.stamps[file] && now.stamps[file] != Stamps.NONE;
                earlier[file] = unchanged ? same : Catalog.NONE;
                stillThere += same == Catalog.NONE ? 0 : 1;
                different += unchanged ? 0 : 1;
            }
        }
        count = different + old.fileCount() - stillThere;
    }

    /** Most folders list their files as they did, which saves looking each name up. */
    private int counterpart(int file, int folder, int oldFolder) {
        if (oldFolder == Catalog.NONE) {
            return Catalog.NONE;
        }
        int guess = old.firstFiles[oldFolder] + file - now.firstFiles[folder];
        boolean right = guess < old.firstFiles[oldFolder + 1]
                && Arrays.equals(
                        old.names,
                        old.nameStarts[guess],
                        old.nameStarts[guess + 1],
                        now.names,
                        now.nameStarts[file],
                        now.nameStarts[file + 1]);
        return right ? guess : old.file(oldFolder, now.fileName(file));
    }

    /** Gives the survey what the old catalog knows about unchanged files, and returns the files that must be read. */
    BitSet carryOver() {
        var successors = new int[old.fileCount()];
        Arrays.fill(successors, Catalog.NONE);
        for (int file = 0; file < earlier.length; file++) {
            if (earlier[file] != Catalog.NONE) {
                successors[earlier[file]] = file;
            }
        }
        int[] keptAs = keepSegments(successors);
        now.sizes = new int[earlier.length];
        now.fileSegments = new int[earlier.length];
        now.treeOffsets = new long[earlier.length];
        Arrays.fill(now.fileSegments, Catalog.NONE);
        Arrays.fill(now.treeOffsets, Catalog.NONE);
        var unread = new BitSet();
        for (int file = 0; file < earlier.length; file++) {
            int same = earlier[file];
            int segment = same == Catalog.NONE ? Catalog.NONE : old.fileSegments[same];
            if (same == Catalog.NONE || (segment != Catalog.NONE && keptAs[segment] == Catalog.NONE)) {
                unread.set(file);
                continue;
            }
            now.sizes[file] = old.sizes[same];
            now.fileSegments[file] = segment == Catalog.NONE ? segment : keptAs[segment];
            now.treeOffsets[file] = old.treeOffsets[same];
            now.unindexedFiles.set(file, old.unindexedFiles.get(same));
            now.oddFiles.set(file, old.oddFiles.get(same));
        }
        return unread;
    }

    /** Drops the segments that are mostly outdated, and the small ones once they are many. Returns the new numbers. */
    private int[] keepSegments(int[] successors) {
        long small = old.segments.stream().filter(Changes::isSmall).count();
        var keptAs = new int[old.segments.size()];
        now.segments = new ArrayList<>();
        for (int number = 0; number < keptAs.length; number++) {
            Segment segment = old.segments.get(number);
            int[] owners = segment.owners().clone();
            int live = 0;
            for (int chunk = 0; chunk < owners.length; chunk++) {
                owners[chunk] = owners[chunk] == Catalog.NONE ? Catalog.NONE : successors[owners[chunk]];
                live += owners[chunk] == Catalog.NONE ? 0 : 1;
            }
            boolean kept = 2 * live > owners.length && !(small >= MAX_SMALL_SEGMENTS && isSmall(segment));
            keptAs[number] = kept ? now.segments.size() : Catalog.NONE;
            if (kept) {
                now.segments.add(
                        new Segment(segment.id(), segment.length(), owners, segment.starts(), segment.linesBefore()));
            }
        }
        return keptAs;
    }

    private static boolean isSmall(Segment segment) {
        return segment.owners().length < SMALL_SEGMENT_CHUNKS;
    }
}
