package dev.greph.internal.run;

import dev.greph.internal.bytes.Interrupts;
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
 * Enforces a run's deadline and cancellation. The engines stop when their thread is interrupted, but we must not
 * interrupt the caller's thread, so the run gets a thread of its own while the caller waits.
 */
public final class Watchdog {
    private static final Duration LONGEST = Duration.ofNanos(Long.MAX_VALUE);

    private Watchdog() {}

    static boolean isNeededFor(Request request) {
        return request.deadline() != null
                || request.timeout() != null
                || request.resources().stop() != null;
    }

    public static <T> T supervise(Request request, Callable<T> work) throws IOException {
        StopSignal stop = Objects.requireNonNullElseGet(request.resources().stop(), StopSignal::new);
        Duration allowed = timeLeft(request);
        if (stop.isCancelled()) {
            throw new CancellationException();
        } else if (allowed.isNegative() || allowed.isZero()) {
            throw new DeadlinePassed();
        }
        var task = new FutureTask<>(work);
        Runnable stopWaiting = () -> task.cancel(false);
        var thread = new Thread(task, "greph-search");
        thread.setDaemon(true);
        stop.listen(stopWaiting);
        try {
            thread.start();
            return task.get(allowed.toNanos(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            throw new DeadlinePassed();
        } catch (InterruptedException e) {
            throw Interrupts.restore();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException unchecked) {
                throw unchecked;
            } else if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof IOException checked ? checked : new IOException(e.getCause());
        } finally {
            stop.forget(stopWaiting);
            FileMapping.interruptBetweenMappings(thread);
            WorkerGroup.awaitEnd(List.of(thread));
        }
    }

    private static Duration timeLeft(Request request) {
        return Stream.of(
                        LONGEST,
                        request.timeout() == null ? LONGEST : request.timeout(),
                        request.deadline() == null ? LONGEST : Duration.between(Instant.now(), request.deadline()))
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }
}
