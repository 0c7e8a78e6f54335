package dev.greph.internal.files.io;

import dev.greph.internal.bytes.ByteBlocks;
import dev.greph.internal.bytes.OsStrings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Lists directories and reads their small files with three system calls a file, on Linux. The JDK needs a fourth, as it
 * drops the type that a listing gives with each name, and resolves every path from its root. If a call fails here, the
 * caller repeats it through the JDK, which gives the error message.
 */
public final class DirectoryReader implements AutoCloseable {
    public static final int DIRECTORY = 4;
    public static final int REGULAR_FILE = 8;

    private static final int PATH_SPACE = 4096;
    private static final int DATA_SPACE = 96 << 10;
    private static final int LISTING_SPACE = 32 << 10;

    // The layout of struct linux_dirent64.
    private static final int LENGTH_OFFSET = 16;
    private static final int TYPE_OFFSET = 18;
    private static final int NAME_OFFSET = 19;

    // The layout of struct stat, in words. x86-64 and AArch64 differ only in where the count of links lies.
    private static final int STAT_WORDS = 15;
    private static final int INODE = 1;
    private static final int LINKS = 2;
    private static final int LINKS_SHIFT = System.getProperty("os.arch").equals("aarch64") ? Integer.SIZE : 0;
    private static final int SIZE = 6;
    private static final int MODIFIED = 11;
    private static final int CHANGED = 13;

    private static final byte[] ITSELF = {'.'};

    /** The file systems on which a short read always means the end of the file: ext4, XFS, Btrfs, tmpfs, overlayfs, ZFS and F2FS. */
    private static final List<Integer> LOCAL_FILE_SYSTEMS =
            List.of(0xEF53, 0x5846_5342, 0x9123_683E, 0x0102_1994, 0x794C_7630, 0x2FC1_2FC1, 0xF2F5_2010);

    /** Setting up the foreign calls in a new JVM takes about as long as they save on this many entries. */
    private static final int ENTRIES_BEFORE_LINKING = 6000;

    private static final Queue<DirectoryReader> SPARE = new ArrayBlockingQueue<>(16);
    private static final AtomicLong ENTRIES_SEEN = new AtomicLong();
    private static volatile boolean linked;

    /** Holds what {@link #read} has read. */
    public final byte[] content = new byte[DATA_SPACE];

    private final ByteBuffer memory =
            ByteBuffer.allocateDirect(PATH_SPACE + DATA_SPACE).order(ByteOrder.nativeOrder());
    private final LongBuffer words = memory.asLongBuffer();
    private final long[] status = new long[STAT_WORDS];
    private final long address;
    private @Nullable Boundary boundary;
    private @Nullable Path openDirectory;
    private int descriptor = -1;
    private int file = -1;

    /** One name of a listing, and what the listing says that it is. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Name(byte[] bytes, int type) {}

    private DirectoryReader() {
        address = Foreign.addressOf(memory);
    }

    /**
     * Counts entries that were listed through the JDK, and links the native system calls once there are enough for that
     * to pay off.
     */
    public static void noteEntries(int count) {
        long before = ENTRIES_SEEN.getAndAdd(count);
        if (before < ENTRIES_BEFORE_LINKING && before + count >= ENTRIES_BEFORE_LINKING) {
            link();
        }
    }

    /** Whether the calls are not linked yet, and a walk of this many entries would gain from linking them. */
    public static boolean wouldLinkFor(long entries) {
        return !linked && entries >= ENTRIES_BEFORE_LINKING;
    }

    /** Links the system calls now, and returns whether this JVM can make them. */
    public static boolean link() {
        if (!linked && System.getProperty("os.name").equals("Linux") && Foreign.isAvailable()) {
            try {
                LinuxCalls.link();
                linked = true;
            } catch (LinkageError oldLibrary) {
                linked = false;
            }
        }
        return linked;
    }

    /** Returns a reader for one thread, or null if the system calls have not been linked. */
    public static @Nullable DirectoryReader acquire() {
        DirectoryReader spare = linked ? SPARE.poll() : null;
        return spare == null && linked ? new DirectoryReader() : spare;
    }

    /**
     * Restricts this reader until it is closed: it enters no directory outside the boundary, and follows no link that
     * has replaced a file.
     */
    public void keepWithin(@Nullable Boundary limit) {
        boundary = limit;
    }

    /** Returns a directory's names in the system's order, or null. */
    public @Nullable List<Name> list(Path directory) {
        leave();
        FileSystem system = directory.getFileSystem();
        if (!system.equals(FileSystems.getDefault())
                || !enter(directory)
                || LinuxCalls.describeFileSystem(descriptor, address) < 0
                || !LOCAL_FILE_SYSTEMS.contains((int) memory.getLong(0))) {
            return null;
        }
        List<Name> names = new ArrayList<>();
        int length;
        while ((length = LinuxCalls.readEntries(descriptor, address + PATH_SPACE, LISTING_SPACE)) > 0) {
            memory.get(PATH_SPACE, content, 0, length);
            addNames(length, names);
        }
        return length < 0 ? null : names;
    }

    private void addNames(int length, List<Name> names) {
        byte[] records = content;
        int at = 0;
        while (at < length) {
            int start = at + NAME_OFFSET;
            int end = start;
            while (records[end] != 0) {
                end++;
            }
            boolean dots = end - start <= 2 && records[start] == '.' && records[end - 1] == '.';
            if (!dots) {
                names.add(new Name(Arrays.copyOfRange(records, start, end), records[at + TYPE_OFFSET]));
            }
            at += (records[at + LENGTH_OFFSET] & 0xFF) | (records[at + LENGTH_OFFSET + 1] & 0xFF) << 8;
        }
    }

    /**
     * Reads the start of a regular file into {@link #content}, and returns the count of bytes, or -1. If that
     * array is full, the file stays open for {@link #stream()}.
     */
    public int read(Path directory, byte[] name) {
        int length = openFile(directory, name) ? readMore(content, 0, DATA_SPACE) : -1;
        if (length < DATA_SPACE) {
            closeFile();
        }
        return length;
    }

    /** Opens a file for {@link #readAt}, until {@link #closeFile} or the next call that names a file. */
    public boolean openFile(Path directory, byte[] name) {
        closeFile();
        file = enter(directory) ? open(descriptor, name) : -1;
        return file >= 0;
    }

    /** Reads some of a range of the open file, and returns the count of bytes, which is 0 at the file's end. */
    public int readAt(long position, byte[] target, int offset, int length) throws IOException {
        int count = LinuxCalls.readAt(file, address + PATH_SPACE, Math.min(length, DATA_SPACE), position);
        if (count < 0) {
            throw new IOException("Input/output error");
        }
        memory.get(PATH_SPACE, target, offset, count);
        return count;
    }

    private int readMore(byte[] target, int offset, int wanted) {
        int length = LinuxCalls.read(file, address + PATH_SPACE, wanted);
        if (length > 0) {
            memory.get(PATH_SPACE, target, offset, length);
        }
        return length;
    }

    /**
     * Slides the window over a file that has filled {@link #content}: moves the bytes from {@code keptFrom} on to the array's
     * start, and reads more after them. Returns how much of the array is then in use, or -1. {@link #stream()} no longer applies.
     */
    public int readOn(int keptFrom) {
        int kept = DATA_SPACE - keptFrom;
        System.arraycopy(content, keptFrom, content, 0, kept);
        int more = readMore(content, kept, keptFrom);
        return more < 0 ? -1 : kept + more;
    }

    /** Returns the whole of a file whose start has filled {@link #content}. */
    public InputStream stream() {
        return new ByteBlocks() {
            private int replayed;

            @Override
            public int read(byte[] target, int offset, int length) throws IOException {
                int count = Math.min(length, DATA_SPACE - replayed);
                System.arraycopy(content, replayed, target, offset, count);
                replayed += count;
                int more = count < length ? readMore(target, offset + count, Math.min(length - count, DATA_SPACE)) : 0;
                if (more < 0) {
                    throw new IOException("Input/output error");
                }
                return count + more == 0 && length > 0 ? -1 : count + more;
            }
        };
    }

    /** Returns what {@link Stamps#of} would for a directory. */
    public long stamp(Path directory) {
        return stamp(directory, ITSELF, 0, ITSELF.length);
    }

    /** Returns what {@link Stamps#of} would for a name in a directory. */
    public long stamp(Path directory, byte[] names, int from, int to) {
        if (!enter(directory) || to - from >= PATH_SPACE) {
            return Stamps.NONE;
        }
        memory.put(0, names, from, to - from).put(to - from, (byte) 0);
        long now = System.currentTimeMillis();
        if (LinuxCalls.describe(descriptor, address, address + PATH_SPACE) < 0) {
            return Stamps.NONE;
        }
        words.get(PATH_SPACE / Long.BYTES, status);
        return Stamps.of(
                status[INODE],
                status[SIZE],
                Stamps.nanos(status[MODIFIED], status[MODIFIED + 1]),
                Stamps.nanos(status[CHANGED], status[CHANGED + 1]),
                status[LINKS] >>> LINKS_SHIFT,
                now);
    }

    /** Whether this process can open a file of a directory for reading. */
    public boolean canRead(Path directory, byte[] name) {
        boolean opened = openFile(directory, name);
        closeFile();
        return opened;
    }

    /**
     * Whether the kernel confirms that no process has a file open or mapped for writing. It answers only for a file that this
     * process may read and owns, and on overlayfs it overlooks a mapping whose descriptor has been closed.
     */
    public boolean hasNoWriter(Path directory, byte[] name) {
        boolean confirmed = openFile(directory, name) && ReadLease.isGrantedOn(file);
        closeFile();
        return confirmed;
    }

    public void closeFile() {
        if (file >= 0) {
            LinuxCalls.close(file);
        }
        file = -1;
    }

    /** Opens a directory unless it is already open. The files of a directory share one {@code Path} object for it. */
    @SuppressWarnings("ReferenceEquality")
    private boolean enter(Path directory) {
        if (directory != openDirectory) {
            leave();
            openDirectory = directory;
            descriptor = open(LinuxCalls.WORKING_DIRECTORY, OsStrings.bytes(directory));
            if (boundary != null && descriptor >= 0 && !isInside(boundary)) {
                LinuxCalls.close(descriptor);
                descriptor = -1;
            }
        }
        return descriptor >= 0;
    }

    /** Asks the kernel where the open directory is, since its path may lead elsewhere by now. */
    private boolean isInside(Boundary limit) {
        try {
            return limit.directoryAround(Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))) != null;
        } catch (IOException noProc) {
            return false;
        }
    }

    private int open(int directory, byte[] name) {
        if (name.length >= PATH_SPACE) {
            return -1;
        }
        memory.put(0, name).put(name.length, (byte) 0);
        return LinuxCalls.open(directory, address, boundary == null ? 0 : LinuxCalls.REFUSE_LINK);
    }

    private void leave() {
        if (descriptor >= 0) {
            LinuxCalls.close(descriptor);
        }
        descriptor = -1;
        openDirectory = null;
    }

    /** Closes what is open, and keeps the reader with its buffers for the next {@link #acquire()}. */
    @Override
    public void close() {
        closeFile();
        leave();
        boundary = null;
        SPARE.offer(this);
    }
}
