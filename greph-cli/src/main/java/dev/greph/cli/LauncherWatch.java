package dev.greph.cli;

import java.io.File;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A new JVM's side of {@code one-shot.bash}. The launcher waits for the JVM, to tell one that cannot start from a search
 * without a match. Whoever kills the launcher means to end the command, so the JVM then ends too.
 */
final class LauncherWatch extends Thread {
    /** The launcher's process id, if one is waiting. */
    private static final @Nullable String LAUNCHER = System.getProperty("greph.launcher");

    /** The exit status that asks the launcher to run the command again in a long-lived JVM. */
    static final int HANDOVER = 112;

    private static final int STANDS_FOR_ONE = 111;
    private static final int KILLED = 137;
    private static final long POLL_NANOS = 40_000_000;

    private final String launcher;

    private LauncherWatch(String launcher) {
        super("greph-launcher-watch");
        this.launcher = launcher;
        setDaemon(true);
    }

    static boolean isLauncherWaiting() {
        return LAUNCHER != null;
    }

    static void begin() {
        if (LAUNCHER != null) {
            new LauncherWatch(LAUNCHER).start();
        }
    }

    /** Returns the status to exit with. The JVM itself uses 1 for its own failures. */
    static int reported(int status) {
        return status == 1 && LAUNCHER != null ? STANDS_FOR_ONE : status;
    }

    @Override
    public void run() {
        do {
            // Thread.sleep would load classes that the start-up cache cannot hold.
            LockSupport.parkNanos(POLL_NANOS);
        } while (launcherLives());
        System.exit(KILLED);
    }

    /**
     * A process loses its namespace links as soon as it ends, even while it is a zombie. {@link ProcessHandle} is only the
     * fallback, since its classes are slow to load.
     */
    private boolean launcherLives() {
        return new File("/proc/self/ns/mnt").exists()
                ? new File("/proc/" + launcher + "/ns/mnt").exists()
                : ProcessHandle.of(Long.parseLong(launcher)).isPresent();
    }
}
