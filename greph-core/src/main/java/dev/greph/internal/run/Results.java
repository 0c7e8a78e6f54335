package dev.greph.internal.run;

import dev.greph.files.FileProblem;
import dev.greph.text.TextMatch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The results of a search as values, in a list or a stream: its matches, its lines or its files. */
public record Results<T>(Request request, Runner runner, Collector<T> collector) {
    /** A match keeps its source and its tree, which together take about this much memory for each byte of source. */
    private static final int BYTES_HELD = 6;

    /** Runs the request, as {@link Pipeline#run} does. */
    @FunctionalInterface
    public interface Runner {
        RunReport run(Supplier<ResultVisitor> visitors) throws IOException;
    }

    /** Turns one file into values, and passes them on in as many batches as it likes. */
    @FunctionalInterface
    interface Collector<T> {
        void collect(VisitedFile file, Batches<T> out) throws IOException;
    }

    /** Receives a batch of values, and an estimate of how many bytes of memory they retain. */
    @FunctionalInterface
    interface Batches<T> {
        void add(List<T> values, int bytes) throws IOException;
    }

    public static <T> Results<T> matches(Request request, Runner runner, Function<Hit, T> asValue) {
        request.requireMatches();
        return new Results<>(request, runner, (file, out) -> {
            List<Hit> hits = file.matches();
            if (!hits.isEmpty()) {
                int length = file.source().text().bytes().length;
                out.add(
                        hits.stream().map(asValue).toList(),
                        BYTES_HELD * Math.min(length, Integer.MAX_VALUE / (2 * BYTES_HELD)));
            }
        });
    }

    public static Results<TextMatch> lines(Request request, Runner runner) {
        return new Results<>(
                request, runner, (file, out) -> new LineCollector(file, request.spansLines(), out).collect());
    }

    public static Results<Path> paths(Request request, Runner runner) {
        return new Results<>(request, runner, (file, out) -> {
            if (request.query().isNothing() || file.lines(line -> false).selected() > 0) {
                out.add(List.of(file.shownPath()), 0);
            }
        });
    }

    /** Runs the search. Both consumers are called by one thread at a time, in the order of the results. */
    RunReport push(Consumer<List<T>> results, Consumer<FileProblem> problems) throws IOException {
        ResultVisitor.FileAction action = file ->
                collector.collect(file, (values, bytes) -> file.turn().deliver(bytes, () -> results.accept(values)));
        return runner.run(() -> ResultVisitor.of(problems, action));
    }

    /** Returns all results. Without a handler for problems, it throws if there is one. */
    public List<T> list(@Nullable Consumer<FileProblem> problems, Consumer<String> warnings) {
        List<T> all = new ArrayList<>();
        List<FileProblem> unhandled = new ArrayList<>();
        try {
            push(all::addAll, problems == null ? unhandled::add : problems)
                    .warnings()
                    .forEach(warnings);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        failIfAny(unhandled);
        return Collections.unmodifiableList(all);
    }

    /** Returns a stream. Without a handler for problems, it throws at its end or when it is closed, if it has passed one. */
    public Stream<T> stream(@Nullable Consumer<FileProblem> problems, Consumer<String> warnings) {
        List<FileProblem> unhandled = Collections.synchronizedList(new ArrayList<>());
        Stream<T> all = new ResultStream<>(this, problems == null ? unhandled::add : problems, report -> {
                    report.warnings().forEach(warnings);
                    failIfAny(unhandled);
                })
                .stream().onClose(() -> failIfAny(unhandled));
        StopSignal stop = request.resources().stop();
        Stream<T> wanted = stop == null
                ? all
                : all.map(result -> {
                    if (stop.isCancelled()) {
                        throw new CancellationException();
                    }
                    return result;
                });
        // The run goes on past the limit to learn whether there are more results.
        // A stream's reader need not wait for that.
        return request.limit() == Long.MAX_VALUE ? wanted : wanted.limit(request.limit());
    }

    /** Empties the list, so that each problem is thrown only once. */
    private static void failIfAny(List<FileProblem> problems) {
        if (!problems.isEmpty()) {
            String message = problems.get(0).message()
                    + (problems.size() == 1 ? "" : " (and " + (problems.size() - 1) + " more)");
            problems.clear();
            throw new UncheckedIOException(new IOException(message));
        }
    }
}
