package dev.greph.internal.index.build;

import dev.greph.internal.index.format.Catalog;
import dev.greph.internal.index.format.IndexSegment;
import dev.greph.internal.index.format.IndexStore;
import dev.greph.internal.index.format.Postings;
import dev.greph.internal.index.format.TreeFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/**
 * Gives a new catalog what the old one knows about unchanged files. A file's trigrams can be chained back into its lines, so a
 * segment that holds a changed, deleted or newly ignored file is copied without it.
 */
final class SegmentCarryOver {
    /** The number of small segments at which they are merged. Each refresh adds one, and each slows a query a little. */
    private static final int MAX_SMALL_SEGMENTS = 8;

    private static final int SMALL_SEGMENT_CHUNKS = 1000;

    private final Catalog old;
    private final Catalog now;
    private final Path index;
    private final BuildControl control;

    /** For each file of the new catalog, its number in the old one if it is unchanged. */
    private final int[] earlier;

    /** The reverse of {@link #earlier}. */
    private final int[] later;

    SegmentCarryOver(Catalog old, CatalogDiff diff, Path index, BuildControl control) {
        this.old = old;
        this.index = index;
        this.control = control;
        now = diff.now;
        earlier = diff.earlier.clone();
        if (old.credentials != now.credentials) {
            // The new catalog will claim that this process could read each indexed file, so it has to read them.
            Arrays.fill(earlier, Catalog.NONE);
        }
        later = none(old.fileCount());
        for (int file = 0; file < earlier.length; file++) {
            if (earlier[file] != Catalog.NONE) {
                later[earlier[file]] = file;
            }
        }
    }

    private static int[] none(int length) {
        var numbers = new int[length];
        Arrays.fill(numbers, Catalog.NONE);
        return numbers;
    }

    /** Fills in the new catalog, and returns the files that must be read. */
    BitSet run() throws IOException {
        now.sizes = new int[earlier.length];
        now.fileSegments = none(earlier.length);
        now.treeOffsets = new long[earlier.length];
        Arrays.fill(now.treeOffsets, Catalog.NONE);
        now.segments = new ArrayList<>();
        boolean mergesSmall =
                old.segments.stream().filter(SegmentCarryOver::isSmall).count() >= MAX_SMALL_SEGMENTS;
        for (IndexSegment segment : old.segments) {
            if (!mergesSmall || !isSmall(segment)) {
                carryOver(segment);
            }
        }
        var unread = new BitSet();
        for (int file = 0; file < earlier.length; file++) {
            int same = earlier[file];
            if (same == Catalog.NONE
                    || (old.fileSegments[same] != Catalog.NONE && now.fileSegments[file] == Catalog.NONE)) {
                unread.set(file);
            } else {
                now.sizes[file] = old.sizes[same];
                now.unindexedFiles.set(file, old.unindexedFiles.get(same));
                now.irregularEncodings.set(file, old.irregularEncodings.get(same));
            }
        }
        unread.andNot(now.skippedIgnoreFiles);
        return unread;
    }

    private static boolean isSmall(IndexSegment segment) {
        return segment.owners().length < SMALL_SEGMENT_CHUNKS;
    }

    /** Keeps a segment unless most of it is outdated, in which case reading the rest again gives a smaller index. */
    private void carryOver(IndexSegment segment) throws IOException {
        int[] owners = segment.owners().clone();
        var live = new BitSet();
        var members = new BitSet();
        boolean purges = false;
        for (int chunk = 0; chunk < owners.length; chunk++) {
            if (owners[chunk] != Catalog.NONE) {
                owners[chunk] = later[owners[chunk]];
                purges |= owners[chunk] == Catalog.NONE;
            }
            if (owners[chunk] != Catalog.NONE) {
                live.set(chunk);
                members.set(owners[chunk]);
            }
        }
        if (2 * live.cardinality() <= owners.length) {
            return;
        }
        members.stream().forEach(file -> {
            now.fileSegments[file] = now.segments.size();
            now.treeOffsets[file] = old.treeOffsets[earlier[file]];
        });
        var renumbered =
                new IndexSegment(segment.id(), segment.length(), owners, segment.starts(), segment.linesBefore());
        now.segments.add(purges ? purged(renumbered, live, members) : renumbered);
    }

    /** Writes a copy of a segment with only some chunks, and only the syntax trees of their files. */
    private IndexSegment purged(IndexSegment segment, BitSet live, BitSet members) throws IOException {
        control.beforeReading();
        long id = ThreadLocalRandom.current().nextLong();
        ByteBuffer bytes;
        try (var postings = new Postings(segment, index, Postings.newFences())) {
            bytes = postings.retain(live);
        }
        int length = SegmentBuilder.writePostings(bytes, id, index, control);
        int[] withTrees = members.stream().filter(now::hasTree).toArray();
        if (withTrees.length > 0) {
            try (var from = new TreeFile(IndexSegment.trees(index, segment.id()));
                    FileChannel to = IndexStore.create(IndexSegment.trees(index, id))) {
                for (int file : withTrees) {
                    now.treeOffsets[file] = TreeFile.append(to, from.read(now.treeOffsets[file]));
                }
                to.force(false);
            }
        }
        return new IndexSegment(
                id, length, segment.owners(), onlyLive(segment.starts(), live), onlyLive(segment.linesBefore(), live));
    }

    private static int[] onlyLive(int[] byChunk, BitSet live) {
        return IntStream.range(0, byChunk.length)
                .map(chunk -> live.get(chunk) ? byChunk[chunk] : 0)
                .toArray();
    }
}
