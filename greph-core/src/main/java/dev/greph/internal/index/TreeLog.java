package dev.greph.internal.index;

import dev.greph.internal.files.io.Stamps;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * The syntax trees that searches have parsed in one project, in a file that only grows. Each is there for one path and
 * one stamp. Any number of threads and processes may use the file, since a record is appended by one write and checked
 * when it is read. It is only a cache, so a failure is never reported: the file is parsed instead.
 */
final class TreeLog {
    /** A hash of the path, the stamp, the tree's length and checksum, and a checksum of those four. */
    private static final int HEADER = 2 * Long.BYTES + 3 * Integer.BYTES;

    private static final int CHECKED_HEADER = HEADER - Integer.BYTES;

    /** Fewer outdated bytes than this are not worth a compaction. */
    private static final long MIN_GARBAGE = 4 << 20;

    final Path file;

    private final Map<Long, Entry> entries = new HashMap<>();

    /** The entries describe the file up to here. */
    private long scanned;

    /** How much this process has added since it last looked at the file. */
    private long added;

    private long garbage;
    private boolean damaged;

    private record Entry(long stamp, long offset, int length) {}

    TreeLog(Path file) {
        this.file = file;
    }

    /** Learns what has been added to the file, or that it has been replaced. */
    synchronized void catchUp() {
        added = 0;
        long size = file.toFile().length();
        if (size == 0) {
            reset();
        } else if (size != scanned) {
            try (FileChannel channel = FileChannel.open(file)) {
                // What looks like damage may be the middle of a record in a file that has been replaced.
                boolean resumed = scanned > 0;
                if ((size < scanned || !scan(channel, size)) && resumed) {
                    reset();
                    scan(channel, size);
                }
            } catch (IOException e) {
                reset();
            }
        }
    }

    private void reset() {
        entries.clear();
        scanned = 0;
        garbage = 0;
        damaged = false;
    }

    /** Returns false at a damaged record. One that is cut off may still be being written. */
    private boolean scan(FileChannel channel, long size) throws IOException {
        while (size - scanned >= HEADER) {
            byte[] bytes = read(channel, scanned, HEADER);
            ByteBuffer header = numbers(bytes);
            int length = header.getInt(2 * Long.BYTES);
            damaged = header.getInt(CHECKED_HEADER) != checksum(bytes, CHECKED_HEADER) || length < 0;
            if (damaged || length > size - scanned - HEADER) {
                break;
            }
            Entry replaced = entries.put(header.getLong(0), new Entry(header.getLong(Long.BYTES), scanned, length));
            garbage += replaced == null ? 0 : HEADER + replaced.length;
            scanned += HEADER + length;
        }
        return !damaged;
    }

    private static byte[] read(FileChannel channel, long offset, int length) throws IOException {
        var bytes = new byte[length];
        ByteBuffer target = ByteBuffer.wrap(bytes);
        while (target.hasRemaining()) {
            if (channel.read(target, offset + target.position()) < 0) {
                throw new DamageException("a syntax tree is cut off");
            }
        }
        return bytes;
    }

    private static ByteBuffer numbers(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static int checksum(byte[] bytes, int length) {
        var checksum = new CRC32C();
        checksum.update(bytes, 0, length);
        return (int) checksum.getValue();
    }

    private synchronized @Nullable Entry entry(long key) {
        return entries.get(key);
    }

    /** Returns the tree of a file, if it has one and is unchanged since. */
    byte @Nullable [] treeOf(Path source) {
        long key = Store.hashOf(source);
        Entry entry = entry(key);
        if (entry == null || entry.stamp != Stamps.of(source)) {
            return null;
        }
        try (FileChannel channel = FileChannel.open(file)) {
            ByteBuffer header = numbers(read(channel, entry.offset, HEADER));
            byte[] tree = read(channel, entry.offset + HEADER, entry.length);
            boolean sound = header.getLong() == key
                    && header.getLong() == entry.stamp
                    && header.getInt() == entry.length
                    && header.getInt() == checksum(tree, tree.length);
            return sound ? tree : null;
        } catch (IOException e) {
            return null;
        }
    }

    /**
     * Adds a file's tree if the budget allows. The file may have changed since it was read, but an encoded tree names the
     * text that it was made from, and is not taken for any other.
     */
    void add(Path source, byte[] tree, Budget budget) {
        long stamp = Stamps.of(source);
        if (stamp == Stamps.NONE || !budget.tryTake(HEADER + (long) tree.length)) {
            return;
        }
        ByteBuffer record = ByteBuffer.allocate(HEADER + tree.length).order(ByteOrder.LITTLE_ENDIAN);
        record.putLong(Store.hashOf(source)).putLong(stamp).putInt(tree.length);
        record.putInt(checksum(tree, tree.length));
        record.putInt(checksum(record.array(), CHECKED_HEADER)).put(tree).flip();
        try {
            prepareForWriting(record.limit());
            try (FileChannel channel = Store.open(file, StandardOpenOption.APPEND)) {
                channel.write(record);
            }
        } catch (IOException e) {
            // The next scan finds any part of the record that was written.
            catchUp();
        }
    }

    /** No record after a damaged one can be found, so such a file starts afresh. */
    private synchronized void prepareForWriting(int length) throws IOException {
        added += length;
        if (damaged) {
            Files.deleteIfExists(file);
            reset();
        }
        if (scanned == 0 && !Files.exists(file)) {
            Store.createFolders(Objects.requireNonNull(file.getParent()));
        }
    }

    synchronized long size() {
        return scanned + added;
    }

    /** Rewrites the file without its outdated trees, if they are most of it. Trees that are added meanwhile are lost. */
    void compact(Budget budget) throws IOException {
        List<Entry> live;
        synchronized (this) {
            catchUp();
            if (garbage < MIN_GARBAGE || 2 * garbage < scanned) {
                return;
            }
            live = budget.tryTake(scanned - garbage) ? List.copyOf(entries.values()) : List.of();
        }
        Path draft = Path.of(file + "." + ProcessHandle.current().pid());
        try {
            try (FileChannel from = FileChannel.open(file);
                    FileChannel to = Store.create(draft)) {
                for (Entry entry : live) {
                    to.write(ByteBuffer.wrap(read(from, entry.offset, HEADER + entry.length)));
                }
            }
            synchronized (this) {
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
                reset();
                catchUp();
            }
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
