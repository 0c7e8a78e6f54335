package dev.greph.internal.index.format;

import java.io.Closeable;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/**
 * A file of bytes followed by a checksum for each block of them, for one thread. A query reads a few scattered blocks,
 * which costs much less than mapping the file and taking a page fault for each.
 */
public final class ChecksummedFile implements Closeable {
    static final int BLOCK = 4096;

    final int length;

    private final RandomAccessFile file;
    private final long seed;
    private final CRC32C checksum = new CRC32C();
    private final byte[] checksums;
    private final byte[] block = new byte[BLOCK];
    private int loaded = -1;

    /** Opens a file. The seed is mixed into each checksum, so that a block of another file does not pass. */
    ChecksummedFile(Path path, int length, long seed) throws IOException {
        this.length = length;
        this.seed = seed;
        try {
            file = new RandomAccessFile(path.toFile(), "r");
        } catch (FileNotFoundException e) {
            // RandomAccessFile has one exception for every cause. This call throws one whose type names the cause.
            Files.newByteChannel(path).close();
            throw e;
        }
        try {
            if (file.length() != storedLength(length)) {
                throw new CorruptIndexException("a segment has the wrong size");
            }
            checksums = new byte[(int) (storedLength(length) - length)];
            read(length, checksums, checksums.length);
        } catch (IOException e) {
            file.close();
            throw e;
        }
    }

    public static long storedLength(int length) {
        return length + Integer.BYTES * ((length + BLOCK - 1L) / BLOCK);
    }

    /** Appends the checksums of the first {@code length} bytes of a buffer, which must have room for them. */
    public static void seal(ByteBuffer bytes, int length, long seed) {
        ByteBuffer buffer = bytes.duplicate().clear().order(ByteOrder.LITTLE_ENDIAN);
        var checksum = new CRC32C();
        for (int number = 0; (long) number * BLOCK < length; number++) {
            checksum.reset();
            checksum.update(buffer.slice(number * BLOCK, Math.min(BLOCK, length - number * BLOCK)));
            buffer.putInt(length + Integer.BYTES * number, mixed(checksum, seed, number));
        }
    }

    private static int mixed(CRC32C checksum, long seed, int number) {
        return (int) checksum.getValue() ^ Long.hashCode(seed) ^ number;
    }

    private void read(long offset, byte[] target, int count) throws IOException {
        try {
            file.seek(offset);
            file.readFully(target, 0, count);
        } catch (EOFException e) {
            throw new CorruptIndexException("a segment shrank while it was read");
        }
    }

    private void load(int number) throws IOException {
        if (number != loaded) {
            loaded = -1;
            int count = Math.min(BLOCK, length - number * BLOCK);
            read((long) number * BLOCK, block, count);
            checksum.reset();
            checksum.update(block, 0, count);
            if (mixed(checksum, seed, number) != littleEndian(checksums, Integer.BYTES * number)) {
                throw new CorruptIndexException("a segment's checksum is wrong");
            }
            loaded = number;
        }
    }

    private static int littleEndian(byte[] bytes, int at) {
        return (bytes[at] & 0xFF) | (bytes[at + 1] & 0xFF) << 8 | (bytes[at + 2] & 0xFF) << 16 | bytes[at + 3] << 24;
    }

    void checkAll() throws IOException {
        for (int number = 0; (long) number * BLOCK < length; number++) {
            load(number);
        }
    }

    private void requireInside(int from, int to) throws CorruptIndexException {
        if (from < 0 || to < from || to > length) {
            throw new CorruptIndexException("a segment points outside itself");
        }
    }

    /** Reads a number. The offset must be a multiple of four, so that the number lies within one block. */
    int intAt(int offset) throws IOException {
        requireInside(offset, offset + Integer.BYTES);
        load(offset / BLOCK);
        return littleEndian(block, offset % BLOCK);
    }

    byte[] range(int from, int to) throws IOException {
        requireInside(from, to);
        var range = new byte[to - from];
        for (int at = from; at < to; ) {
            load(at / BLOCK);
            int count = Math.min(to - at, BLOCK - at % BLOCK);
            System.arraycopy(block, at % BLOCK, range, at - from, count);
            at += count;
        }
        return range;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
