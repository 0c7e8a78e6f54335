package dev.greph.internal.index;

import dev.greph.internal.bytes.Needle;
import dev.greph.internal.bytes.Varints;
import dev.greph.internal.io.FileMapping;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** One segment's postings, mapped for one thread. */
final class Postings implements AutoCloseable {
    /** The count of keys comes first, then for each key itself and where its list ends. */
    static final int ENTRY = 2 * Integer.BYTES;

    private final FileMapping mapping;
    private final CheckedBytes bytes;
    private final int chunks;

    Postings(Segment segment, Path folder) throws IOException {
        long stored = CheckedBytes.storedLength(segment.length());
        try (FileChannel file = FileChannel.open(Segment.postings(folder, segment.id()))) {
            if (file.size() != stored || stored > Integer.MAX_VALUE) {
                throw new DamageException("a segment has the wrong size");
            }
            mapping = FileMapping.of(file, 0, (int) stored);
        }
        bytes = new CheckedBytes(mapping.bytes, segment.length(), segment.id());
        chunks = segment.owners().length;
    }

    /** A list of this length is a bitmap. A shorter one holds the gaps between its chunks. */
    static int bitmapLength(int chunks) {
        return (chunks + Byte.SIZE - 1) / Byte.SIZE;
    }

    void checkAll() throws DamageException {
        bytes.check(0, bytes.length);
    }

    /** Returns the chunks that have every trigram of part of a needle, or null if it has none that is indexed. */
    @Nullable
    BitSet chunksWith(Needle needle, int from, int to) throws DamageException {
        BitSet common = null;
        for (int at = from; at + 3 <= to && (common == null || !common.isEmpty()); at++) {
            int[] keys = Trigrams.spellings(needle, at);
            var found = new BitSet(chunks);
            for (int key : keys) {
                addChunks(listOf(key), found);
            }
            if (keys.length > 0 && common == null) {
                common = found;
            } else if (keys.length > 0 && common != null) {
                common.and(found);
            }
        }
        return common;
    }

    private byte[] listOf(int key) throws DamageException {
        int count = bytes.intAt(0);
        int low = 0;
        int high = count - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int entry = Integer.BYTES + ENTRY * middle;
            int found = bytes.intAt(entry);
            if (found == key) {
                int start = middle == 0 ? Integer.BYTES + ENTRY * count : bytes.intAt(entry - Integer.BYTES);
                return bytes.range(start, bytes.intAt(entry + Integer.BYTES));
            } else if (found < key) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return new byte[0];
    }

    private void addChunks(byte[] list, BitSet found) throws DamageException {
        if (list.length == bitmapLength(chunks)) {
            found.or(BitSet.valueOf(list));
        } else if (list.length > 0 && list[list.length - 1] < 0) {
            throw new DamageException("a list of chunks is cut off");
        } else {
            var gaps = new Varints(list);
            for (int chunk = 0; gaps.position < list.length; ) {
                chunk += gaps.next();
                found.set(Math.min(chunk & Integer.MAX_VALUE, chunks));
            }
        }
        if (found.length() > chunks) {
            throw new DamageException("a list names a chunk that is not there");
        }
    }

    @Override
    public void close() throws IOException {
        mapping.close();
    }
}
