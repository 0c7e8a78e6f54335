package dev.greph.internal.files.io;

import java.lang.invoke.MethodHandle;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import org.jspecify.annotations.Nullable;

/**
 * A copy of another process's descriptor for a regular file. Writes through it move that process's offset too, which those
 * through a newly opened {@code /proc/PID/fd/N} would not. Linux grants a copy only to a process that may trace the other.
 */
public final class BorrowedFile implements AutoCloseable {
    // These system calls have the same numbers on every processor, and older C libraries have no functions for them.
    private static final long PIDFD_OPEN = 434;
    private static final long PIDFD_GETFD = 438;

    private static final int BUFFER_SIZE = 64 << 10;
    private static final Queue<ByteBuffer> SPARE_BUFFERS = new ArrayBlockingQueue<>(2);

    /** A seccomp filter may kill a process that asks. The kernel may log each refusal, so it is asked no more after one. */
    private static volatile boolean isForbidden = !ProcFiles.read("self/status").contains("\nSeccomp:\t0");

    private final ByteBuffer buffer;
    private final long address;
    private int descriptor;

    /** Holds the handles, which cannot be made unless the system calls have been linked. */
    private static final class Calls {
        static final MethodHandle SYSCALL = Foreign.libraryFunction("syscall");
        static final MethodHandle WRITE = Foreign.libraryFunction("write");
    }

    private BorrowedFile(int descriptor) {
        this.descriptor = descriptor;
        ByteBuffer spare = SPARE_BUFFERS.poll();
        buffer = spare == null ? ByteBuffer.allocateDirect(BUFFER_SIZE) : spare;
        address = Foreign.addressOf(buffer);
    }

    /** Returns a copy of a process's descriptor, or null if this JVM or this system does not give one. */
    public static @Nullable BorrowedFile of(long pid, int descriptor) {
        int process = isForbidden || !DirectoryReader.link() ? -1 : LinuxCalls.call(Calls.SYSCALL, PIDFD_OPEN, pid, 0);
        if (process < 0) {
            return null;
        }
        int copy = LinuxCalls.call(Calls.SYSCALL, PIDFD_GETFD, process, descriptor);
        LinuxCalls.close(process);
        isForbidden = copy < 0 && ProcessHandle.of(pid).isPresent();
        return copy < 0 ? null : new BorrowedFile(copy);
    }

    /** Returns a path that leads to the file. */
    public Path path() {
        return Path.of("/proc/self/fd/" + descriptor);
    }

    /** Writes as much as the file takes, and returns that count. */
    public synchronized int write(byte[] bytes, int offset, int length) {
        int written = 0;
        while (written < length && descriptor >= 0) {
            int wanted = Math.min(length - written, BUFFER_SIZE);
            buffer.put(0, bytes, offset + written, wanted);
            int count = LinuxCalls.call(Calls.WRITE, descriptor, address, wanted);
            if (count <= 0) {
                break;
            }
            written += count;
        }
        return written;
    }

    @Override
    public synchronized void close() {
        if (descriptor >= 0) {
            LinuxCalls.close(descriptor);
            descriptor = -1;
            SPARE_BUFFERS.offer(buffer);
        }
    }
}
