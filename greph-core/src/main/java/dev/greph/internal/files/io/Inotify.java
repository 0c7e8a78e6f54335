package dev.greph.internal.files.io;

import dev.greph.internal.bytes.OsStrings;
import java.lang.invoke.MethodHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Linux's queue of file events, read directly. The JDK's watch service cannot watch a file, and does not report opens and closes.
 * One thread may wait in {@link #await} while another uses the other methods; apart from that it is not thread-safe.
 */
public final class Inotify implements AutoCloseable {
    public static final int MODIFY = 0x2;
    public static final int ATTRIBUTES = 0x4;
    public static final int CLOSE_WRITE = 0x8;
    public static final int CLOSE_NO_WRITE = 0x10;
    public static final int OPEN = 0x20;
    public static final int MOVE = 0x40 | 0x80;
    public static final int CREATE = 0x100;
    public static final int DELETE = 0x200;
    public static final int OVERFLOW = 0x4000;
    public static final int WATCH_REMOVED = 0x8000;
    public static final int ONLY_DIRECTORY = 0x100_0000;

    private static final int DONT_FOLLOW = 0x200_0000;
    private static final int NON_BLOCKING_AND_NOT_INHERITED = 0x800 | 0x8_0000;
    private static final int SPACE = 64 << 10;

    // The layout of struct inotify_event.
    private static final int MASK_OFFSET = 4;
    private static final int LENGTH_OFFSET = 12;
    private static final int NAME_OFFSET = 16;

    // After the events' space come two struct pollfd, for the alarm and the queue, and then the alarm's counter.
    private static final int POLL_ENTRY = 8;
    private static final short POLLIN = 1;
    private static final int ALARM_ENTRY = SPACE;
    private static final int QUEUE_ENTRY = ALARM_ENTRY + POLL_ENTRY;
    private static final int INCREMENT = QUEUE_ENTRY + POLL_ENTRY;
    private static final int COUNTER = INCREMENT + Long.BYTES;

    private final ByteBuffer memory =
            ByteBuffer.allocateDirect(COUNTER + Long.BYTES).order(ByteOrder.nativeOrder());
    private final long address = Foreign.addressOf(memory);
    private final MethodHandle addWatch = Foreign.libraryFunction("inotify_add_watch");
    private final MethodHandle removeWatch = Foreign.libraryFunction("inotify_rm_watch");
    private final MethodHandle poll = Foreign.libraryFunction("poll");
    private final MethodHandle write = Foreign.libraryFunction("write");
    private final int queue;

    /** An eventfd, with which {@link #wake} ends a wait. */
    private final int alarm;

    /** The offset of the event that is being reported. */
    private int event;

    /** Receives one event. */
    @FunctionalInterface
    public interface Listener {
        void on(int watch, int mask);
    }

    private Inotify() {
        queue = LinuxCalls.call(Foreign.libraryFunction("inotify_init1"), NON_BLOCKING_AND_NOT_INHERITED, 0, 0);
        alarm = LinuxCalls.call(Foreign.libraryFunction("eventfd"), 0, NON_BLOCKING_AND_NOT_INHERITED, 0);
        memory.putInt(ALARM_ENTRY, alarm).putShort(ALARM_ENTRY + Integer.BYTES, POLLIN);
        memory.putInt(QUEUE_ENTRY, queue).putShort(QUEUE_ENTRY + Integer.BYTES, POLLIN);
        memory.putLong(INCREMENT, 1);
    }

    /** Returns a new queue, or null if this JVM cannot make the calls or the user has too many queues. */
    public static @Nullable Inotify open() {
        Inotify opened = DirectoryReader.link() ? new Inotify() : null;
        if (opened != null && (opened.queue < 0 || opened.alarm < 0)) {
            opened.close();
            return null;
        }
        return opened;
    }

    /**
     * Adds a watch and returns its descriptor, or -1. Descriptors count up from 1, and a file that is already watched
     * keeps its descriptor.
     */
    public int watch(Path path, int mask) {
        byte[] name = OsStrings.bytes(path);
        if (name.length >= SPACE) {
            return -1;
        }
        memory.put(0, name).put(name.length, (byte) 0);
        return LinuxCalls.call(addWatch, queue, address, mask | DONT_FOLLOW);
    }

    public void unwatch(int watch) {
        LinuxCalls.call(removeWatch, queue, watch, 0);
    }

    /**
     * Blocks until there is an event, {@link #wake} is called, or the timeout expires. A negative timeout means no
     * limit.
     */
    public void await(int millis) {
        LinuxCalls.call(poll, address + ALARM_ENTRY, 2, millis);
        LinuxCalls.read(alarm, address + COUNTER, Long.BYTES);
    }

    /** Ends the present wait, or the next. */
    public void wake() {
        LinuxCalls.call(write, alarm, address + INCREMENT, Long.BYTES);
    }

    /** Reports the events of every system call that has returned so far, and returns how many there were. */
    public int drain(Listener listener) {
        int count = 0;
        int length;
        do {
            length = LinuxCalls.read(queue, address, SPACE);
            for (event = 0; event < length; event += NAME_OFFSET + memory.getInt(event + LENGTH_OFFSET)) {
                listener.on(memory.getInt(event), memory.getInt(event + MASK_OFFSET));
                count++;
            }
            // If a read filled no more than half of the buffer, the kernel's queue is empty.
        } while (length > SPACE / 2);
        return count;
    }

    /** Returns the entry that the event being reported is about, or null if it is about the watched file or directory itself. */
    public @Nullable String eventName() {
        int length = memory.getInt(event + LENGTH_OFFSET);
        while (length > 0 && memory.get(event + NAME_OFFSET + length - 1) == 0) {
            length--;
        }
        var name = new byte[length];
        memory.get(event + NAME_OFFSET, name);
        return length == 0 ? null : OsStrings.decode(name);
    }

    /** Closes the queue. It must be called once, when no thread is waiting. */
    @Override
    public void close() {
        LinuxCalls.close(queue);
        LinuxCalls.close(alarm);
    }
}
