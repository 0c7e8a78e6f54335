package dev.greph.internal.index.query;

import dev.greph.internal.files.io.KnownFile;
import dev.greph.internal.index.format.Catalog;
import dev.greph.internal.index.format.IndexSegment;
import dev.greph.internal.index.format.PostingsWriter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The files of a catalog that may have a match and, if matches lie within lines, the chunks of each that may. */
final class Candidates {
    /** Neighbouring chunks are joined into one read up to this size, so that every excerpt fits the searcher's buffer. */
    private static final int MAX_EXCERPT = 96 << 10;

    final BitSet files = new BitSet();
    private final Catalog catalog;
    private final List<BitSet> chunksBySegment = new ArrayList<>();
    private final Map<Integer, Integer> firstChunks = new HashMap<>();

    Candidates(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Adds the chunks of the next segment. */
    void addChunks(BitSet chunks) {
        int[] owners = catalog.segments.get(chunksBySegment.size()).owners();
        for (int chunk = chunks.nextSetBit(0); chunk >= 0; chunk = chunks.nextSetBit(chunk + 1)) {
            int file = owners[chunk];
            if (file != Catalog.NONE && !files.get(file)) {
                files.set(file);
                if (isLong(file)) {
                    firstChunks.put(file, chunk);
                }
            }
        }
        chunksBySegment.add(chunks);
    }

    /** Whether reading parts of a file saves more than the calls for each part cost. */
    private boolean isLong(int file) {
        return catalog.sizes[file] > 2 * PostingsWriter.CHUNK && !catalog.irregularEncodings.get(file);
    }

    boolean hasExcerpts(int file) {
        return firstChunks.containsKey(file);
    }

    /** Returns the parts of a file to search, or none if all of it must be. */
    List<KnownFile.LineRange> excerptsOf(int file) {
        List<KnownFile.LineRange> excerpts = new ArrayList<>();
        int chunk = firstChunks.getOrDefault(file, Catalog.NONE);
        if (chunk == Catalog.NONE) {
            return excerpts;
        }
        IndexSegment segment = catalog.segments.get(catalog.fileSegments[file]);
        BitSet chunks = chunksBySegment.get(catalog.fileSegments[file]);
        int[] starts = segment.starts();
        while (chunk >= 0 && segment.owners()[chunk] == file) {
            int after = chunk + 1;
            while (segment.isOf(after, file) && chunks.get(after) && starts[after] - starts[chunk] < MAX_EXCERPT) {
                after++;
            }
            int end = segment.isOf(after, file) ? starts[after] : catalog.sizes[file];
            excerpts.add(new KnownFile.LineRange(starts[chunk], end, segment.linesBefore()[chunk]));
            chunk = chunks.nextSetBit(after);
        }
        return excerpts;
    }
}
