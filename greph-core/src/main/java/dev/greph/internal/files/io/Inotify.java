package dev.greph.internal.files.io;

import dev.greph.internal.bytes.OsStrings;
import java.lang.invoke.MethodHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Linux's queue of file events, read directly. The JDK's watch service cannot watch a file, does not tell when one is
 * closed, and hands events on through a thread, so that nobody knows when all have come. It is not thread-safe.
 */
public final class Inotify implements AutoCloseable {
    public static final int MODIFY = 0x2;
    public static final int ATTRIBUTES = 0x4;
    public static final int CLOSE_WRITE = 0x8;
    public static final int MOVE = 0x40 | 0x80;
    public static final int CREATE = 0x100;
    public static final int DELETE = 0x200;
    public static final int OVERFLOW = 0x4000;
    public static final int ONLY_FOLDER = 0x100_0000;

    private static final int DONT_FOLLOW = 0x200_0000;
    private static final int NON_BLOCKING_AND_NOT_INHERITED = 0x800 | 0x8_0000;
    private static final int SPACE = 16 << 10;

    // The layout of struct inotify_event.
    private static final int MASK_OFFSET = 4;
    private static final int LENGTH_OFFSET = 12;
    private static final int NAME_OFFSET = 16;

    private final ByteBuffer memory = ByteBuffer.allocateDirect(SPACE).order(ByteOrder.nativeOrder());
    private final long address;
    private final MethodHandle addWatch = Foreign.libraryFunction("inotify_add_watch");
    private int descriptor;

    /** Hears of one event. It has no name if it is about the watched file or folder itself. */
    @FunctionalInterface
    public interface Listener {
        void on(int watch, int mask, @Nullable String name);
    }

    private Inotify() throws ReflectiveOperationException {
        address = Foreign.addressOf(memory);
        descriptor = call(Foreign.libraryFunction("inotify_init1"), NON_BLOCKING_AND_NOT_INHERITED, 0, 0);
    }

    /** Returns a new queue, or null if this JVM cannot make the calls or the user has too many queues. */
    public static @Nullable Inotify open() {
        try {
            Inotify queue = FolderReader.link() ? new Inotify() : null;
            return queue == null || queue.descriptor < 0 ? null : queue;
        } catch (ReflectiveOperationException e) {
            return null;
        }
    }

    private static int call(MethodHandle function, long first, long second, long third) {
        try {
            return (int) (long) function.invokeExact(first, second, third, 0L);
        } catch (Throwable e) {
            throw e instanceof Error error ? error : new AssertionError(e);
        }
    }

    /** Returns the number of the watch, or -1. Numbers rise from 1, and a file that is watched already keeps its own. */
    public int watch(Path path, int mask) {
        byte[] name = OsStrings.bytes(path);
        if (descriptor < 0 || name.length >= SPACE) {
            return -1;
        }
        memory.put(0, name).put(name.length, (byte) 0);
        return call(addWatch, descriptor, address, mask | DONT_FOLLOW);
    }

    /** Reports every event of the system calls that have returned so far. Returns false if the queue is closed. */
    public boolean drain(Listener listener) {
        int length;
        while (descriptor >= 0 && (length = LinuxCalls.read(descriptor, address, SPACE)) > 0) {
            for (int at = 0; at < length; at += NAME_OFFSET + memory.getInt(at + LENGTH_OFFSET)) {
                listener.on(memory.getInt(at), memory.getInt(at + MASK_OFFSET), nameAt(at));
            }
        }
        return descriptor >= 0;
    }

    private @Nullable String nameAt(int event) {
        int length = memory.getInt(event + LENGTH_OFFSET);
        while (length > 0 && memory.get(event + NAME_OFFSET + length - 1) == 0) {
            length--;
        }
        var name = new byte[length];
        memory.get(event + NAME_OFFSET, name);
        return length == 0 ? null : OsStrings.decode(name);
    }

    @Override
    public void close() {
        if (descriptor >= 0) {
            LinuxCalls.close(descriptor);
        }
        descriptor = -1;
    }
}
