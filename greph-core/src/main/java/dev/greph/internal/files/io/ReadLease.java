package dev.greph.internal.files.io;

import java.lang.invoke.MethodHandle;

/** Linux refuses a read lease on a file that any process has open or mapped for writing, which makes it a test for writers. */
final class ReadLease {
    private static final MethodHandle FCNTL = Foreign.libraryFunction("fcntl");
    private static final int F_SETSIG = 10;
    private static final int F_SETLEASE = 1024;
    private static final int F_RDLCK = 0;
    private static final int F_UNLCK = 2;
    private static final int SIGURG = 23;

    private ReadLease() {}

    /** Takes a lease on a read-only descriptor, releases it at once, and returns whether it was granted. */
    static boolean isGrantedOn(int file) {
        // A writer that opens the file meanwhile makes the kernel signal us. The default, SIGIO, would kill the JVM,
        // whereas SIGURG is ignored.
        boolean granted = LinuxCalls.call(FCNTL, file, F_SETSIG, SIGURG) == 0
                && LinuxCalls.call(FCNTL, file, F_SETLEASE, F_RDLCK) == 0;
        if (granted) {
            LinuxCalls.call(FCNTL, file, F_SETLEASE, F_UNLCK);
        }
        return granted;
    }
}
