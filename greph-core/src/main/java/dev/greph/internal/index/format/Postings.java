package dev.greph.internal.index.format;

import dev.greph.internal.bytes.AsciiClass;
import dev.greph.internal.bytes.Needle;
import dev.greph.internal.bytes.Varints;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** One segment's postings, open for one thread. */
public final class Postings implements AutoCloseable {
    /** The count of keys comes first, then for each key itself and where its list ends. */
    static final int ENTRY = 2 * Integer.BYTES;

    private static final int ENTRIES_PER_BLOCK = ChecksummedFile.BLOCK / ENTRY;

    private final ChecksummedFile bytes;
    private final int chunks;

    /**
     * Holds the count of keys, and then the first key in each block of the table, each plus one once it has been read.
     * Searches share it without a lock, since they all write the same numbers.
     */
    private final int[] fences;

    public Postings(IndexSegment segment, Path directory, int[] fences) throws IOException {
        bytes = new ChecksummedFile(IndexSegment.postings(directory, segment.id()), segment.length(), segment.id());
        chunks = segment.owners().length;
        this.fences = fences;
    }

    public static int[] newFences() {
        return new int[1 + Trigrams.KEY_COUNT / ENTRIES_PER_BLOCK];
    }

    private int remembered(int slot, int offset) throws IOException {
        if (fences[slot] == 0) {
            fences[slot] = bytes.intAt(offset) + 1;
        }
        return fences[slot] - 1;
    }

    /** A list of this length is a bitmap. A shorter one holds the gaps between its chunks. */
    static int bitmapLength(int chunks) {
        return (chunks + Byte.SIZE - 1) / Byte.SIZE;
    }

    public void checkAll() throws IOException {
        bytes.checkAll();
    }

    /** Returns the chunks that have every trigram of part of a needle, or null if it has none that is indexed. */
    public @Nullable BitSet chunksWith(Needle needle, int from, int to) throws IOException {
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

    private int keyCount() throws IOException {
        int count = remembered(0, 0);
        if (count < 0 || count > Trigrams.KEY_COUNT) {
            throw new CorruptIndexException("a segment has too many keys");
        }
        return count;
    }

    /**
     * Returns the chunks that have a trigram of three classes, or null if such trigrams are not all indexed. It needs version 2. The
     * time grows with the product of the classes' sizes.
     */
    public @Nullable BitSet chunksWith(AsciiClass first, AsciiClass second, AsciiClass third) throws IOException {
        if (first.contains('\n') || second.contains('\n')) {
            return null;
        }
        var found = new BitSet(chunks);
        for (int one = 0; one < AsciiClass.LIMIT; one++) {
            for (int two = 0; first.contains(one) && two < AsciiClass.LIMIT; two++) {
                if (second.contains(two)) {
                    addChunksStartingWith(Trigrams.key(one, two, 0), third, found);
                }
            }
        }
        return found;
    }

    /** The keys that share their first two bytes are neighbours in the table, and so are their lists. */
    private void addChunksStartingWith(int lowestKey, AsciiClass third, BitSet found) throws IOException {
        int from = positionOf(lowestKey);
        ByteBuffer entries = entries(from, Math.min(keyCount(), from + AsciiClass.LIMIT));
        int start = listStart(from);
        while (entries.hasRemaining()) {
            int last = entries.getInt() - lowestKey;
            int end = entries.getInt();
            if (third.contains(last)) {
                addChunks(bytes.range(start, end), found);
            }
            start = end;
        }
    }

    /** Returns the chunks that have a byte above 127. It needs version 2. */
    public BitSet chunksBeyondAscii() throws IOException {
        var found = new BitSet(chunks);
        addChunks(listOf(Trigrams.NON_ASCII), found);
        return found;
    }

    private ByteBuffer entries(int from, int to) throws IOException {
        return ByteBuffer.wrap(bytes.range(Integer.BYTES + ENTRY * from, Integer.BYTES + ENTRY * to))
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    private int listStart(int position) throws IOException {
        return position == 0 ? Integer.BYTES + ENTRY * keyCount() : bytes.intAt(ENTRY * position);
    }

    private byte[] listOf(int key) throws IOException {
        int position = positionOf(key);
        return position < keyCount() && bytes.intAt(Integer.BYTES + ENTRY * position) == key
                ? bytes.range(listStart(position), listStart(position + 1))
                : new byte[0];
    }

    /** Returns how many keys in the table are less than a key. */
    private int positionOf(int key) throws IOException {
        int count = keyCount();
        int low = blockOf(key, count) * ENTRIES_PER_BLOCK;
        int high = Math.min(count, low + ENTRIES_PER_BLOCK);
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (bytes.intAt(Integer.BYTES + ENTRY * middle) < key) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Returns the last block of the table that starts with no greater key. */
    private int blockOf(int key, int count) throws IOException {
        int low = 0;
        int high = (count - 1) / ENTRIES_PER_BLOCK;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (remembered(1 + middle, Integer.BYTES + middle * ChecksummedFile.BLOCK) <= key) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /**
     * Returns the same postings with only the chunks that are still in use. They end at the buffer's position, and there is room
     * for checksums after them. The chunks keep their numbers.
     */
    public ByteBuffer retain(BitSet live) throws IOException {
        int count = keyCount();
        // No list grows, since one gap never takes more bytes than the two that it replaces.
        var lists = new Varints(new byte[bytes.length + Varints.MAX_LENGTH]);
        ByteBuffer table = entries(0, count);
        var keys = new int[count];
        var ends = new int[count];
        int kept = 0;
        int start = listStart(0);
        byte[] liveBitmap = Arrays.copyOf(live.toByteArray(), bitmapLength(chunks));
        while (table.hasRemaining()) {
            keys[kept] = table.getInt();
            int end = table.getInt();
            if (retain(bytes.range(start, end), live, liveBitmap, lists)) {
                ends[kept++] = lists.position;
            }
            start = end;
        }
        int listsStart = Integer.BYTES + ENTRY * kept;
        ByteBuffer result = ByteBuffer.allocate((int) ChecksummedFile.storedLength(listsStart + lists.position))
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(kept);
        for (int i = 0; i < kept; i++) {
            result.putInt(keys[i]).putInt(listsStart + ends[i]);
        }
        return result.put(lists.bytes, 0, lists.position);
    }

    /** Writes the live chunks of one list, and returns whether it has any. */
    private static boolean retain(byte[] list, BitSet live, byte[] liveBitmap, Varints out) {
        int start = out.position;
        if (list.length == liveBitmap.length) {
            int any = 0;
            for (int i = 0; i < list.length; i++) {
                out.bytes[start + i] = (byte) (list[i] & liveBitmap[i]);
                any |= out.bytes[start + i];
            }
            out.position += any == 0 ? 0 : list.length;
        } else {
            var gaps = new Varints(list);
            int previous = 0;
            for (int chunk = 0; gaps.position < list.length; ) {
                chunk += gaps.next();
                if (live.get(chunk)) {
                    out.put(chunk - previous);
                    previous = chunk;
                }
            }
        }
        return out.position > start;
    }

    private void addChunks(byte[] list, BitSet found) throws CorruptIndexException {
        if (list.length == bitmapLength(chunks)) {
            found.or(BitSet.valueOf(list));
        } else if (list.length > 0 && list[list.length - 1] < 0) {
            throw new CorruptIndexException("a list of chunks is cut off");
        } else {
            var gaps = new Varints(list);
            for (int chunk = 0; gaps.position < list.length; ) {
                chunk += gaps.next();
                found.set(Math.min(chunk & Integer.MAX_VALUE, chunks));
            }
        }
        if (found.length() > chunks) {
            throw new CorruptIndexException("a list names a chunk that is not there");
        }
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
