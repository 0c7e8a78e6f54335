package dev.greph.internal.search;

import dev.greph.files.FileProblem;
import dev.greph.files.FileWalk;
import dev.greph.files.Turn;
import dev.greph.files.WalkVisitor;
import dev.greph.internal.io.FileMapping;
import dev.greph.internal.io.WorkerGroup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Turns a walk, which pushes, into a stream, which pulls. The walk starts with the first read. */
public final class ResultStream<T> extends Spliterators.AbstractSpliterator<T> {
    private static final int MAX_WAITING = 32;

    /** What the reader is to do next, on its own thread. */
    private final BlockingQueue<Runnable> steps = new ArrayBlockingQueue<>(MAX_WAITING);

    private final Thread producer;
    private final Consumer<FileProblem> problems;
    private final Runnable atEnd;
    private Iterator<T> batch = Collections.emptyIterator();
    private boolean started;
    private volatile boolean ended;

    /** Where visitors put what they find. */
    public interface Outlet<T> {
        /** Passes on results that hold about so many bytes. */
        void results(List<T> results, int bytes, Turn turn) throws IOException;

        void problem(FileProblem problem, Turn turn) throws IOException;
    }

    private ResultStream(
            FileWalk walk, Function<Outlet<T>, WalkVisitor> visitors, Consumer<FileProblem> problems, Runnable atEnd) {
        super(Long.MAX_VALUE, Spliterator.ORDERED | Spliterator.NONNULL);
        this.problems = problems;
        this.atEnd = atEnd;
        producer = new Thread(() -> produce(walk, visitors), "greph-search");
        producer.setDaemon(true);
    }

    public static <T> Stream<T> of(
            FileWalk walk, Function<Outlet<T>, WalkVisitor> visitors, Consumer<FileProblem> problems) {
        return new ResultStream<>(walk, visitors, problems, () -> {}).stream();
    }

    /** Returns a stream that ends in an exception if a file was missed. */
    public static <T> Stream<T> failingLast(FileWalk walk, Function<Outlet<T>, WalkVisitor> visitors) {
        List<FileProblem> problems = new ArrayList<>();
        return new ResultStream<>(walk, visitors, problems::add, () -> {
                    problems.removeIf(FileProblem::isAboutIgnoreRules);
                    if (!problems.isEmpty()) {
                        String others = problems.size() == 1 ? "" : " (and " + (problems.size() - 1) + " more)";
                        throw new UncheckedIOException(
                                new IOException(problems.get(0).message() + others));
                    }
                })
                .stream();
    }

    private Stream<T> stream() {
        return StreamSupport.stream(this, false).onClose(this::close);
    }

    private void produce(FileWalk walk, Function<Outlet<T>, WalkVisitor> visitors) {
        var outlet = new Outlet<T>() {
            @Override
            public void results(List<T> results, int bytes, Turn turn) throws IOException {
                turn.deliver(bytes, () -> send(() -> batch = results.iterator()));
            }

            @Override
            public void problem(FileProblem problem, Turn turn) throws IOException {
                turn.deliver(0, () -> send(() -> problems.accept(problem)));
            }
        };
        Runnable last = atEnd;
        try {
            walk.run(() -> visitors.apply(outlet));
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
            Thread.currentThread().interrupt();
            throw new CancellationException();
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
                Thread.currentThread().interrupt();
                throw new CancellationException();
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
