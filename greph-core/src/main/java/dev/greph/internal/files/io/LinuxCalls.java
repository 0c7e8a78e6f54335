package dev.greph.internal.files.io;

import java.lang.invoke.MethodHandle;

/** The few system calls that {@link FolderReader} makes. Each returns a negative number if it fails. */
final class LinuxCalls {
    static final int WORKING_DIRECTORY = -100;

    /** Read-only, not inherited, and never blocking on a FIFO that has taken a file's place. */
    private static final long OPEN_FLAGS = 0x8_0000 | 0x800 | 0x100;

    /** O_NOFOLLOW, which x86-64 numbers otherwise than AArch64 does. */
    static final long REFUSE_LINK = System.getProperty("os.arch").equals("aarch64") ? 0x8000 : 0x2_0000;

    private static final MethodHandle OPENAT = link("openat");
    private static final MethodHandle READ = link("read");
    private static final MethodHandle CLOSE = link("close");
    private static final MethodHandle GETDENTS = link("getdents64");
    private static final MethodHandle FSTATFS = link("fstatfs");

    private static final MethodHandle FSTATAT = link("fstatat");
    private static final long NO_FOLLOWING = 0x100;

    private LinuxCalls() {}

    private static MethodHandle link(String name) {
        try {
            return Foreign.libraryFunction(name);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the C library has no " + name, e);
        }
    }

    /** Does nothing but link the calls, or throw a {@link LinkageError}. */
    static void link() {}

    static int open(int folder, long name, long moreFlags) {
        try {
            return (int) (long) OPENAT.invokeExact((long) folder, name, OPEN_FLAGS | moreFlags, 0L);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    static int read(int file, long target, int length) {
        try {
            return (int) (long) READ.invokeExact((long) file, target, (long) length, 0L);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    static int close(int file) {
        try {
            return (int) (long) CLOSE.invokeExact((long) file, 0L, 0L, 0L);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    static int describe(int folder, long name, long target) {
        try {
            return (int) (long) FSTATAT.invokeExact((long) folder, name, target, NO_FOLLOWING);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    static int readEntries(int folder, long target, int length) {
        return call(GETDENTS, folder, target, length);
    }

    static int describeFileSystem(int file, long target) {
        return call(FSTATFS, file, target, 0);
    }

    /** For the calls made once a folder. Those made for each file name their handle, so that the compiler inlines it. */
    private static int call(MethodHandle function, long first, long second, long third) {
        try {
            return (int) (long) function.invokeExact(first, second, third, 0L);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    private static Error unchecked(Throwable thrown) {
        return thrown instanceof Error error ? error : new AssertionError(thrown);
    }
}
