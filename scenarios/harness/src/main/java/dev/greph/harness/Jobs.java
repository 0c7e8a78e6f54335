package dev.greph.harness;

import dev.greph.internal.bytes.Interrupts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** Runs work in parallel, and hands the results on in order as they come. */
final class Jobs {
    private Jobs() {}

    @FunctionalInterface
    interface Work<T, R> {
        R apply(T item) throws IOException;
    }

    static <T, R> List<R> map(List<T> items, int threads, Work<T, R> work, Consumer<R> progress) throws IOException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<R> results = new ArrayList<>();
            for (Future<R> future : items.stream()
                    .map(item -> pool.submit(() -> work.apply(item)))
                    .toList()) {
                R result = future.get();
                progress.accept(result);
                results.add(result);
            }
            return results;
        } catch (InterruptedException e) {
            throw Interrupts.restore();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException unchecked) {
                throw unchecked;
            }
            throw e.getCause() instanceof IOException failure ? failure : new IOException(e);
        } finally {
            pool.shutdownNow();
        }
    }
}
