package dev.greph;

import dev.greph.internal.files.io.FileMapping;
import dev.greph.internal.files.io.WorkerGroup;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/**
 * Holds a run to its deadline and its cancellation. The engines stop when their thread is interrupted, and the caller's
 * thread is not ours to interrupt, so the run gets a thread of its own while the caller waits.
 */
final class Watchdog {
    private static final Duration LONGEST = Duration.ofNanos(Long.MAX_VALUE);

    private Watchdog() {}

    static boolean isNeededFor(Search search) {
        return search.deadline != null || search.timeout != null || search.cancellation != null;
    }

    static <T> T supervise(Search search, Callable<T> work) throws IOException {
        Cancellation cancellation = Objects.requireNonNullElseGet(search.cancellation, Cancellation::new);
        Duration allowed = timeLeft(search);
        if (cancellation.isCancelled()) {
            throw new CancellationException();
        } else if (allowed.isNegative() || allowed.isZero()) {
            throw new DeadlineException();
        }
        var task = new FutureTask<>(work);
        Runnable stopWaiting = () -> task.cancel(false);
        var thread = new Thread(task, "greph-search");
        thread.setDaemon(true);
        cancellation.listen(stopWaiting);
        try {
            thread.start();
            return task.get(allowed.toNanos(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            throw new DeadlineException();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException unchecked) {
                throw unchecked;
            } else if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof IOException checked ? checked : new IOException(e.getCause());
        } finally {
            cancellation.forget(stopWaiting);
            FileMapping.interruptBetweenMappings(thread);
            WorkerGroup.awaitEnd(List.of(thread));
        }
    }

    private static Duration timeLeft(Search search) {
        return Stream.of(
                        LONGEST,
                        search.timeout == null ? LONGEST : search.timeout,
                        search.deadline == null ? LONGEST : Duration.between(Instant.now(), search.deadline))
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }
}
