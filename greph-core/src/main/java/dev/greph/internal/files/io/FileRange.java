package dev.greph.internal.files.io;

import dev.greph.internal.bytes.ByteBlocks;
import dev.greph.internal.bytes.ByteScans;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import org.jspecify.annotations.Nullable;

/**
 * A movable range of a regular file, as a stream. Several threads may each have one on the same channel. Closing it
 * releases its mapping and leaves the channel open.
 */
public final class FileRange extends ByteBlocks {
    /** Bounds resident memory. Mapping is about three times as fast as reading once a window is this large. */
    private static final int WINDOW = 16 << 20;

    private static final int LOOK_AHEAD_BLOCK = 64 << 10;

    /** The JDK reads through a native buffer as large as the request, and keeps that buffer. */
    private static final int MAX_READ = 1 << 20;

    private final FileChannel file;
    private final long size;
    private boolean mapped;
    private @Nullable FileMapping window;
    private long windowStart;
    private long position;
    private long end = Long.MAX_VALUE;

    /** Covers the whole file, and whatever is appended to it. Only the first {@code size} bytes are ever mapped. */
    public FileRange(FileChannel file, long size, boolean mapped) {
        this.file = file;
        this.size = size;
        this.mapped = mapped;
    }

    /** Returns another view of the same file, for another thread. */
    public FileRange sibling() {
        return new FileRange(file, size, mapped);
    }

    /** Returns the size that the file had when it was found. */
    public long size() {
        return size;
    }

    /** Returns how much of the range is left, by the size that the file had. */
    public long remaining() {
        return Math.max(0, Math.min(end, size) - position);
    }

    /**
     * Returns the distance to the next occurrence of a byte, looking at no more than {@code limit} bytes. It consumes
     * nothing.
     */
    public long distanceTo(byte wanted, long limit) throws IOException {
        long start = position;
        var block = new byte[LOOK_AHEAD_BLOCK];
        long distance = 0;
        int found = -1;
        for (int count = 0; count >= 0 && found < 0 && distance < limit; ) {
            count = read(block, 0, block.length);
            found = ByteScans.indexOf(block, 0, Math.max(count, 0), wanted);
            distance += found < 0 ? Math.max(count, 0) : found;
        }
        position = start;
        return distance;
    }

    /** Moves to a range of the file. */
    public void select(long from, long to) {
        position = from;
        end = to;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        int wanted = (int) Math.min(length, end - position);
        if (wanted <= 0) {
            return length == 0 ? 0 : -1;
        }
        int done = 0;
        while (done < wanted && mapped && position < size) {
            done += copyMapped(target, offset + done, wanted - done);
        }
        if (done > 0) {
            return done;
        }
        int count;
        int asked;
        do {
            asked = Math.min(MAX_READ, wanted - done);
            count = file.read(ByteBuffer.wrap(target, offset + done, asked), position);
            position += Math.max(count, 0);
            done += Math.max(count, 0);
        } while (count == asked && done < wanted);
        return done > 0 ? done : count;
    }

    private int copyMapped(byte[] target, int offset, int length) throws IOException {
        FileMapping current = window;
        if (current == null || position < windowStart || position >= windowStart + WINDOW) {
            close();
            windowStart = position - position % WINDOW;
            try {
                current = FileMapping.of(file, windowStart, (int) Math.min(WINDOW, size - windowStart));
            } catch (IOException e) {
                // Some file systems do not support mapping, and the file may have shrunk.
                // Ordinary reads work in both cases.
                mapped = false;
                return 0;
            }
            window = current;
        }
        int from = (int) (position - windowStart);
        int count = Math.min(length, current.bytes.limit() - from);
        current.bytes.get(from, target, offset, count);
        position += count;
        return count;
    }

    @Override
    public void close() throws IOException {
        FileMapping current = window;
        window = null;
        if (current != null) {
            current.close();
        }
    }
}
