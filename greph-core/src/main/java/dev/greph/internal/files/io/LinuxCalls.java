package dev.greph.internal.files.io;

import java.lang.invoke.MethodHandle;

/** The system calls with which {@link DirectoryReader} lists and reads. Each returns a negative number if it fails. */
final class LinuxCalls {
    static final int WORKING_DIRECTORY = -100;

    /** Read-only, not inherited, and never blocking on a FIFO that has taken a file's place. */
    private static final long OPEN_FLAGS = 0x8_0000 | 0x800 | 0x100;

    /** O_NOFOLLOW, whose value differs between x86-64 and AArch64. */
    static final long REFUSE_LINK = System.getProperty("os.arch").equals("aarch64") ? 0x8000 : 0x2_0000;

    private static final MethodHandle OPENAT = Foreign.libraryFunction("openat");
    private static final MethodHandle READ = Foreign.libraryFunction("read");
    private static final MethodHandle PREAD = Foreign.libraryFunction("pread");
    private static final MethodHandle CLOSE = Foreign.libraryFunction("close");
    private static final MethodHandle GETDENTS = Foreign.libraryFunction("getdents64");
    private static final MethodHandle FSTATFS = Foreign.libraryFunction("fstatfs");

    private static final MethodHandle FSTATAT = Foreign.libraryFunction("fstatat");
    private static final long NO_FOLLOWING = 0x100;

    private LinuxCalls() {}

    /** Initialises this class, which links the calls or throws a {@link LinkageError}. */
    static void link() {}

    static int open(int directory, long name, long moreFlags) {
        try {
            return (int) (long) OPENAT.invokeExact((long) directory, name, OPEN_FLAGS | moreFlags, 0L);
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

    static int readAt(int file, long target, int length, long position) {
        try {
            return (int) (long) PREAD.invokeExact((long) file, target, (long) length, position);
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

    static int describe(int directory, long name, long target) {
        try {
            return (int) (long) FSTATAT.invokeExact((long) directory, name, target, NO_FOLLOWING);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    static int readEntries(int directory, long target, int length) {
        return call(GETDENTS, directory, target, length);
    }

    static int describeFileSystem(int file, long target) {
        return call(FSTATFS, file, target, 0);
    }

    /** Makes a call that is not on a hot path. The hot ones name their handle, which lets the JIT inline it. */
    static int call(MethodHandle function, long first, long second, long third) {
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
