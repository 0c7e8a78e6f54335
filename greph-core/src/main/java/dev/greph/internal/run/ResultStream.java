package dev.greph.internal.run;

import dev.greph.files.FileProblem;
import dev.greph.internal.bytes.Interrupts;
import dev.greph.internal.files.io.FileMapping;
import dev.greph.internal.files.io.WorkerGroup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * Adapts a search, which pushes its results, to a stream, from which they are pulled. The search starts with the first
 * read.
 */
final class ResultStream<T> extends Spliterators.AbstractSpliterator<T> {
    private static final int MAX_WAITING = 32;

    /** What the reader is to do next, on its own thread. */
    private final BlockingQueue<Runnable> steps = new ArrayBlockingQueue<>(MAX_WAITING);

    private final Thread producer;
    private final Consumer<FileProblem> problems;
    private final Consumer<RunReport> atEnd;
    private Iterator<T> batch = Collections.emptyIterator();
    private boolean started;
    private volatile boolean ended;

    /** The reader calls {@code problems} in their places among the results, and {@code atEnd} after the last result. */
    ResultStream(Results<T> results, Consumer<FileProblem> problems, Consumer<RunReport> atEnd) {
        super(Long.MAX_VALUE, Spliterator.ORDERED | Spliterator.NONNULL);
        this.problems = problems;
        this.atEnd = atEnd;
        producer = new Thread(() -> produce(results), "greph-search");
        producer.setDaemon(true);
    }

    Stream<T> stream() {
        return StreamSupport.stream(this, false).onClose(this::close);
    }

    private void produce(Results<T> results) {
        Runnable last;
        try {
            RunReport report = results.push(
                    found -> send(() -> batch = found.iterator()), problem -> send(() -> problems.accept(problem)));
            last = () -> atEnd.accept(report);
        } catch (IOException e) {
            last = () -> {
                throw new UncheckedIOException(e);
            };
        } catch (RuntimeException | Error e) {
            last = () -> {
                throw e;
            };
        }
        sendLast(last);
    }

    private void sendLast(Runnable last) {
        try {
            if (!ended) {
                steps.put(() -> {
                    close();
                    last.run();
                });
            }
        } catch (InterruptedException closedMeanwhile) {
            Thread.currentThread().interrupt();
        }
    }

    private void send(Runnable step) {
        try {
            steps.put(step);
        } catch (InterruptedException e) {
            throw Interrupts.restore();
        }
    }

    @Override
    public boolean tryAdvance(Consumer<? super T> action) {
        if (!started && !ended) {
            started = true;
            producer.start();
        }
        while (!ended && !batch.hasNext()) {
            try {
                steps.take().run();
            } catch (InterruptedException e) {
                close();
                throw Interrupts.restore();
            }
        }
        if (!ended) {
            action.accept(batch.next());
            return true;
        }
        return false;
    }

    private void close() {
        ended = true;
        FileMapping.interruptBetweenMappings(producer);
        WorkerGroup.awaitEnd(List.of(producer));
        // Wakes a reader if another thread has closed the stream.
        steps.clear();
        steps.add(() -> {});
    }
}
