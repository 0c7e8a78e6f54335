package dev.greph.spark;

import dev.greph.internal.bytes.Interrupts;
import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.Row;

/** Lets Spark pull the rows that a search pushes. The search stays a few files ahead, so a source's rows never pile up. */
final class RowQueue implements Iterator<Row> {
    private static final int MAX_WAITING_FILES = 32;

    /** By default Spark cancels a task by a flag, and not by interrupting it. */
    private static final int CANCELLATION_CHECK_MILLIS = 200;

    private final BlockingQueue<List<Row>> waiting = new ArrayBlockingQueue<>(MAX_WAITING_FILES);
    private final FutureTask<Boolean> production;
    private final Thread thread;
    private Iterator<Row> batch = Collections.emptyIterator();

    /** Pushes rows in batches. */
    @FunctionalInterface
    interface Producer {
        void produce(Consumer<List<Row>> out) throws IOException;
    }

    RowQueue(Producer producer) {
        production =
                new FutureTask<>(() -> {
                    producer.produce(this::put);
                    return true;
                }) {
                    @Override
                    protected void done() {
                        // This wakes the reader. If there is no room, it is not asleep.
                        waiting.offer(List.of());
                    }
                };
        thread = new Thread(production, "greph-spark");
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    private void put(List<Row> rows) {
        try {
            waiting.put(rows);
        } catch (InterruptedException e) {
            throw Interrupts.restore();
        }
    }

    @Override
    public boolean hasNext() {
        try {
            while (!batch.hasNext()) {
                TaskContext.get().killTaskIfInterrupted();
                if (production.isDone() && waiting.isEmpty()) {
                    production.get();
                    return false;
                }
                List<Row> rows = waiting.poll(CANCELLATION_CHECK_MILLIS, TimeUnit.MILLISECONDS);
                batch = rows == null ? batch : rows.iterator();
            }
            return true;
        } catch (InterruptedException e) {
            throw Interrupts.restore();
        } catch (ExecutionException e) {
            throw new IllegalStateException("the search failed: " + e.getCause(), e.getCause());
        }
    }

    @Override
    public Row next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return batch.next();
    }

    /** Ends the search, and waits until it has removed what it had copied. */
    void close() {
        production.cancel(true);
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
