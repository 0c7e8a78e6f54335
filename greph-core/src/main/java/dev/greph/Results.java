package dev.greph;

import dev.greph.files.FileProblem;
import dev.greph.files.Turn;
import dev.greph.text.TextMatch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The results of a search as values: its matches, its lines or its files, in a list or a stream. */
final class Results<T> {
    /** A match keeps its source and its tree, which together take about this much memory for each byte of source. */
    private static final int BYTES_HELD = 6;

    private final Search search;
    private final Collector<T> collector;
    private Predicate<FileProblem> reported = problem -> true;

    /** Turns one file into values, and passes them on in as many batches as it likes. */
    @FunctionalInterface
    interface Collector<T> {
        void collect(SearchedFile file, Batches<T> out) throws IOException;
    }

    /** Takes values that hold on to about so many bytes. */
    @FunctionalInterface
    interface Batches<T> {
        void add(List<T> values, int bytes) throws IOException;
    }

    private Results(Search search, Collector<T> collector) {
        this.search = search;
        this.collector = collector;
    }

    static Results<Match> matches(Search search) {
        requireMatches(search);
        return new Results<>(search, (file, out) -> {
            List<Match> matches = file.matches();
            if (!matches.isEmpty()) {
                int length = file.document().source().bytes().length;
                out.add(matches, BYTES_HELD * Math.min(length, Integer.MAX_VALUE / (2 * BYTES_HELD)));
            }
        });
    }

    static void requireMatches(Search search) {
        if (search.options.inverted()) {
            throw new IllegalStateException("an inverted search has lines and paths, but no matches");
        } else if (search.query.isNothing()) {
            throw new IllegalStateException("a search for files has paths, but no matches");
        }
    }

    static Results<TextMatch> lines(Search search) {
        return new Results<>(search, (file, out) -> new LineCollector(file, search.spansLines(), out).collect());
    }

    static Results<Path> paths(Search search) {
        return new Results<>(search, (file, out) -> {
            if (search.query.isNothing() || file.lines(line -> false).selected() > 0) {
                out.add(List.of(file.shownPath()), 0);
            }
        });
    }

    /** Passes over the problems that fail a test. */
    Results<T> reporting(Predicate<FileProblem> wanted) {
        reported = wanted;
        return this;
    }

    /** Runs the search. Both consumers are called by one thread at a time, in the order of the results. */
    void push(Consumer<List<T>> results, Consumer<FileProblem> problems) throws IOException {
        SearchReport report = search.run(() -> new SearchVisitor() {
            @Override
            public boolean visit(SearchedFile file) throws IOException {
                collector.collect(file, (values, bytes) -> file.turn().deliver(bytes, () -> results.accept(values)));
                return true;
            }

            @Override
            public boolean problem(FileProblem problem, Turn turn) throws IOException {
                if (reported.test(problem)) {
                    turn.deliver(0, () -> problems.accept(problem));
                }
                return true;
            }
        });
        TypeFilter.log(search, report);
    }

    List<T> list() {
        List<T> all = new ArrayList<>();
        List<FileProblem> missed = new ArrayList<>();
        try {
            push(all::addAll, missed::add);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        failIfAny(missed);
        return Collections.unmodifiableList(all);
    }

    /** Without a consumer of problems, the stream ends in an exception if a file was missed. */
    Stream<T> stream(@Nullable Consumer<FileProblem> problems) {
        List<FileProblem> missed = new ArrayList<>();
        Stream<T> all =
                new ResultStream<>(this, problems == null ? missed::add : problems, () -> failIfAny(missed)).stream();
        Cancellation cancellation = search.cancellation;
        Stream<T> wanted = cancellation == null
                ? all
                : all.map(result -> {
                    if (cancellation.isCancelled()) {
                        throw new CancellationException();
                    }
                    return result;
                });
        // The run itself goes on until it knows whether there are more, which a stream's reader need not wait for.
        return search.limit == Long.MAX_VALUE ? wanted : wanted.limit(search.limit);
    }

    private static void failIfAny(List<FileProblem> problems) {
        problems.removeIf(FileProblem::isAboutIgnoreRules);
        if (!problems.isEmpty()) {
            String others = problems.size() == 1 ? "" : " (and " + (problems.size() - 1) + " more)";
            throw new UncheckedIOException(new IOException(problems.get(0).message() + others));
        }
    }
}
