package dev.greph.internal.index.format;

import dev.greph.internal.bytes.Hashes;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * A file of encoded syntax trees, open for one thread. It is a sequence of records: a length, a checksum and the bytes. An index's
 * catalog holds the offset of each tree; the cache of trees has no catalog, and puts a record with a key before each.
 */
public final class TreeFile implements Closeable {
    public static final int HEADER = 2 * Integer.BYTES;

    /** One read of this size usually covers a key record and the header after it. */
    private static final int READ_AHEAD = 512;

    private final FileChannel file;
    private final long size;
    private byte[] buffer = {};
    private long bufferOffset;

    public TreeFile(Path path) throws IOException {
        file = FileChannel.open(path);
        size = file.size();
    }

    /** Reads one record. */
    public static byte[] read(Path path, long offset) throws IOException {
        try (var trees = new TreeFile(path)) {
            return trees.read(offset);
        }
    }

    /** Writes records with one system call, so that no other process's come between them, and returns the first's offset. */
    public static long append(FileChannel file, byte[]... contents) throws IOException {
        int length = 0;
        for (byte[] content : contents) {
            length += HEADER + content.length;
        }
        ByteBuffer records = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
        for (byte[] content : contents) {
            records.putInt(content.length)
                    .putInt(Hashes.crc32c(content, 0, content.length))
                    .put(content);
        }
        long offset = file.position();
        Channels.newOutputStream(file).write(records.array());
        return offset;
    }

    /** Returns the size that the file had when it was opened. */
    public long size() {
        return size;
    }

    /** Returns where the record at an offset ends, without checking its content. */
    public long endOf(long offset) throws IOException {
        return offset + HEADER + header(offset).getInt();
    }

    public byte[] read(long offset) throws IOException {
        ByteBuffer header = header(offset);
        byte[] content = bytes(offset + HEADER, header.getInt()).array();
        if (header.getInt() != Hashes.crc32c(content, 0, content.length)) {
            throw new CorruptIndexException("a syntax tree's checksum is wrong");
        }
        return content;
    }

    private ByteBuffer header(long offset) throws IOException {
        ByteBuffer header = bytes(offset, HEADER);
        if (header.getInt(0) <= 0 || header.getInt(0) > size - offset - HEADER) {
            throw new CorruptIndexException("a syntax tree has the wrong length");
        }
        return header;
    }

    private ByteBuffer bytes(long offset, int length) throws IOException {
        if (offset < 0 || offset > size - length) {
            throw new CorruptIndexException("a syntax tree is missing");
        }
        if (offset < bufferOffset || offset + length > bufferOffset + buffer.length) {
            buffer = new byte[(int) Math.min(Math.max(length, READ_AHEAD), size - offset)];
            bufferOffset = offset;
            for (ByteBuffer target = ByteBuffer.wrap(buffer); target.hasRemaining(); ) {
                if (file.read(target, offset + target.position()) < 0) {
                    throw new CorruptIndexException("a file of syntax trees shrank while it was read");
                }
            }
        }
        int from = (int) (offset - bufferOffset);
        return ByteBuffer.wrap(length == buffer.length ? buffer : Arrays.copyOfRange(buffer, from, from + length))
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
