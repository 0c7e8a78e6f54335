package dev.greph.internal.files.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The calling thread and the helper threads that it starts for one job. No helper outlives the job, and the first
 * failure of any thread fails the job. An executor would slow down start-up and keep its threads alive.
 */
public final class WorkerGroup {
    private final String name;
    private final int maxHelpers;
    private final Runnable abort;
    private final List<Thread> helpers = new ArrayList<>();
    private @Nullable Throwable failure;
    private boolean closed;

    /** What one thread does. */
    @FunctionalInterface
    public interface Work {
        void run() throws IOException;
    }

    /** Creates a group; after a failure, {@code abort} must make every member's work return. */
    public WorkerGroup(String name, int maxHelpers, Runnable abort) {
        this.name = name;
        this.maxHelpers = maxHelpers;
        this.abort = abort;
    }

    /** Starts a helper, unless there are enough. */
    public synchronized void start(Work work) {
        if (helpers.size() < maxHelpers && !closed) {
            var helper = new Thread(() -> attempt(work), name);
            helper.setDaemon(true);
            helper.start();
            helpers.add(helper);
        }
    }

    /** Does the caller's share, waits for the helpers, and throws the first failure. */
    public void run(Work work) throws IOException {
        attempt(work);
        synchronized (this) {
            closed = true;
        }
        awaitEnd(helpers);
        if (failure instanceof IOException e) {
            throw e;
        } else if (failure instanceof RuntimeException e) {
            throw e;
        } else if (failure instanceof Error e) {
            throw e;
        }
    }

    private void attempt(Work work) {
        try {
            work.run();
        } catch (IOException | RuntimeException | Error e) {
            synchronized (this) {
                failure = failure == null ? e : failure;
                helpers.forEach(FileMapping::interruptBetweenMappings);
            }
            abort.run();
        }
    }

    /** Waits for threads to end. An interrupt is passed on to them, and kept. */
    public static void awaitEnd(List<Thread> helpers) {
        boolean interrupted = Thread.interrupted();
        for (Thread helper : helpers) {
            while (helper.isAlive()) {
                try {
                    helper.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                    helpers.forEach(FileMapping::interruptBetweenMappings);
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
