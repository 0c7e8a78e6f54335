package dev.greph.internal.index.format;

import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.bytes.Varints;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;

/** Gathers the trigrams of one segment after another, for one thread. */
public final class PostingsWriter {
    /** Smaller chunks rule out more files, and make the index larger. */
    public static final int CHUNK = 12 << 10;

    /** Bounds a thread's memory to about 130 MB. */
    private static final int MAX_POSTINGS = 12 << 20;

    /** Leaves room for the chunks of one more file, while their numbers fit a {@code char}. */
    private static final int MAX_CHUNKS = 60_000;

    private static final int SCAN_STEP = 1024;

    private final long[] seen = new long[Trigrams.KEY_COUNT / Long.SIZE];

    /** The keys of each chunk in turn. */
    private int[] keys = new int[CHUNK];

    private int keyCount;
    private final int[] chunkEnds = new int[Character.MAX_VALUE];
    private final int[] starts = new int[Character.MAX_VALUE];
    private final int[] linesBefore = new int[Character.MAX_VALUE];
    private int chunks;

    // These are reused for each segment. As garbage they would make the heap grow before it is collected.
    private final int[] places = new int[Trigrams.KEY_COUNT];
    private char[] sorted = {};
    private byte[] output = {};

    public boolean isFull() {
        return keyCount >= MAX_POSTINGS || chunks >= MAX_CHUNKS;
    }

    public int chunks() {
        return chunks;
    }

    public int[] starts() {
        return Arrays.copyOf(starts, chunks);
    }

    public int[] linesBefore() {
        return Arrays.copyOf(linesBefore, chunks);
    }

    public void add(byte[] text, int length) {
        int from = 0;
        int lines = 0;
        while (from < length) {
            starts[chunks] = from;
            linesBefore[chunks] = lines;
            int lineFeed =
                    length - from < 3 * CHUNK / 2 ? -1 : ByteScans.indexOf(text, from + CHUNK, length, (byte) '\n');
            int to = lineFeed < 0 ? length : lineFeed + 1;
            addChunk(text, from, to);
            lines += to < length ? ByteScans.count(text, from, to, (byte) '\n') : 0;
            from = to;
        }
    }

    private void addChunk(byte[] text, int from, int to) {
        int first = keyCount;
        int needed = first + Math.min(to - from, Trigrams.KEY_COUNT) + 2;
        if (needed > keys.length) {
            keys = Arrays.copyOf(keys, needed + Math.min(needed, MAX_POSTINGS / 2));
        }
        for (int at = from + 2; at < to; at += SCAN_STEP) {
            scan(text, at, Math.min(to, at + SCAN_STEP));
        }
        if (to - from >= 2 && text[to - 1] != '\n') {
            scan(new byte[] {text[to - 2], text[to - 1], '\n'}, 2, 3);
        }
        keepIndexed(first);
        if (ByteScans.indexOfNonAscii(text, from, to) >= 0) {
            keys[keyCount++] = Trigrams.NON_ASCII;
        }
        chunkEnds[chunks++] = keyCount;
    }

    /** Adds the new keys that end within a range. It has no branch, since whether a key is new cannot be predicted. */
    private void scan(byte[] text, int from, int to) {
        int key = Trigrams.next(Trigrams.next(0, text[from - 2]), text[from - 1]);
        int count = keyCount;
        for (int at = from; at < to; at++) {
            key = Trigrams.next(key, text[at]);
            long word = seen[key >>> 6];
            seen[key >>> 6] = word | 1L << key;
            keys[count] = key;
            count += (int) (~word >>> key) & 1;
        }
        keyCount = count;
    }

    private void keepIndexed(int first) {
        int kept = first;
        for (int i = first; i < keyCount; i++) {
            int key = keys[i];
            seen[key >>> 6] = 0;
            keys[kept] = key;
            kept += Trigrams.isIndexed(key) ? 1 : 0;
        }
        keyCount = kept;
    }

    /**
     * Returns the postings, and starts a new segment. They end at the buffer's position, there is room for checksums after them,
     * and the next call overwrites them.
     */
    public ByteBuffer finish() {
        int[] distinct = distinctKeys();
        sortByKey(distinct);
        int listsStart = Integer.BYTES + Postings.ENTRY * distinct.length;
        int bitmap = Postings.bitmapLength(chunks);
        long most = listsStart + Math.min(2L * keyCount + distinct.length * 4L, (long) bitmap * distinct.length);
        int room = (int) ChecksummedFile.storedLength((int) most + bitmap + Varints.MAX_LENGTH);
        output = room <= output.length ? output : new byte[room + room / 4];
        var lists = new Varints(output);
        ByteBuffer table = ByteBuffer.wrap(lists.bytes).order(ByteOrder.LITTLE_ENDIAN);
        table.putInt(distinct.length);
        lists.position = listsStart;
        int from = 0;
        for (int key : distinct) {
            writeList(from, places[key], bitmap, lists);
            table.putInt(key).putInt(lists.position);
            from = places[key];
            places[key] = 0;
        }
        keyCount = 0;
        chunks = 0;
        return table.position(lists.position);
    }

    /** Counts each key, and returns those that occur, in order. */
    private int[] distinctKeys() {
        var present = new BitSet(Trigrams.KEY_COUNT);
        for (int chunk = 0; chunk < chunks; chunk++) {
            count(chunk, present);
        }
        var distinct = new int[present.cardinality()];
        for (int i = 0; i < distinct.length; i++) {
            distinct[i] = present.nextSetBit(i == 0 ? 0 : distinct[i - 1] + 1);
        }
        return distinct;
    }

    private void count(int chunk, BitSet present) {
        for (int i = chunk == 0 ? 0 : chunkEnds[chunk - 1]; i < chunkEnds[chunk]; i++) {
            if (places[keys[i]]++ == 0) {
                present.set(keys[i]);
            }
        }
    }

    /** Lays out the chunks of each key in turn, and turns each key's count into where its chunks end. */
    private void sortByKey(int[] distinct) {
        int total = 0;
        for (int key : distinct) {
            total += places[key];
            places[key] = total - places[key];
        }
        sorted = keyCount <= sorted.length ? sorted : new char[keys.length];
        for (int chunk = 0; chunk < chunks; chunk++) {
            scatter(chunk);
        }
    }

    private void scatter(int chunk) {
        for (int i = chunk == 0 ? 0 : chunkEnds[chunk - 1]; i < chunkEnds[chunk]; i++) {
            sorted[places[keys[i]]++] = (char) chunk;
        }
    }

    private void writeList(int from, int to, int bitmap, Varints out) {
        int start = out.position;
        for (int i = from; i < to && out.position - start < bitmap; i++) {
            out.put(sorted[i] - (i == from ? 0 : sorted[i - 1]));
        }
        if (out.position - start >= bitmap) {
            Arrays.fill(out.bytes, start, out.position, (byte) 0);
            for (int i = from; i < to; i++) {
                out.bytes[start + sorted[i] / Byte.SIZE] |= (byte) (1 << sorted[i] % Byte.SIZE);
            }
            out.position = start + bitmap;
        }
    }
}
