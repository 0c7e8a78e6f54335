package dev.greph.cli.serve.mcp;

import dev.greph.cli.data.JsonRecords;
import dev.greph.cli.flag.UsageException;
import dev.greph.files.FileProblem;
import dev.greph.files.Turn;
import dev.greph.internal.run.Pipeline;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.ResultVisitor;
import dev.greph.internal.run.VisitedFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One page of a tool's results. It takes them in order, until it reaches its limit on their number or their bytes. */
final class Page {
    /** The most bytes of results in a page. An answer has them twice, as JSON and as escaped text, and must stay under 64 KiB. */
    static final int MAX_BYTES = 16_000;

    private static final int MAX_RESULT_BYTES = 6000;
    private static final int DEFAULT_LIMIT = 50;

    /** Ways to describe a result, from the most detailed to the least. The first that makes it small enough is used. */
    private static final List<JsonRecords> DETAIL = List.of(
            new JsonRecords(1000, 20),
            new JsonRecords(200, 5),
            new JsonRecords(40, 0),
            JsonRecords.withoutCaptures(200));

    private static final ToolParameter LIMIT = ToolParameter.number(
            "limit",
            1,
            1000,
            "The most results for this page. It is " + DEFAULT_LIMIT + " unless given, and a page also ends at 16 kB.");
    private static final ToolParameter CURSOR =
            ToolParameter.text("cursor", "The next_cursor of the page before, with the other arguments unchanged.");

    static final List<ToolParameter> PARAMETERS = List.of(LIMIT, CURSOR);

    private final ServedRoots workspace;
    private final int limit;
    private final int fingerprint;
    private final @Nullable PageCursor start;
    private final List<Map<String, Object>> results = new ArrayList<>();
    private final Warnings warnings = new Warnings();
    private int bytes;
    private volatile @Nullable PageCursor next;

    /** A result, which is described only if it gets on the page. */
    @FunctionalInterface
    interface Result {
        Map<String, Object> describe(JsonRecords records);

        static <T> List<Result> of(List<T> values, Function<T, Result> describer) {
            return values.stream().map(describer).toList();
        }
    }

    /** Finds the results of a file, on any of the search's threads. */
    @FunctionalInterface
    interface Finder {
        /** Skips the first {@code passed} results, and need not return more than {@code wanted} of the rest. */
        List<Result> find(VisitedFile file, int passed, int wanted) throws IOException;
    }

    Page(ServedRoots workspace, Arguments arguments) {
        this.workspace = workspace;
        limit = arguments.number(LIMIT, DEFAULT_LIMIT);
        fingerprint = arguments.fingerprint(List.of(LIMIT, CURSOR, ServedRoots.TIMEOUT));
        start = arguments.asksFor(CURSOR)
                ? PageCursor.decode(
                        arguments.required(CURSOR),
                        fingerprint,
                        workspace.roots().get(0))
                : null;
    }

    /** Returns the file in which the page begins, or null if it is the first page. */
    @Nullable
    Path firstFile() {
        return start == null ? null : start.file();
    }

    boolean isFull() {
        return next != null;
    }

    /** Returns how many of a file's results were on earlier pages. */
    int passedIn(Path file) {
        return start != null && start.file().equals(file) ? start.passed() : 0;
    }

    /** Returns a page's worth of a file's results, and one more to show whether another page follows. */
    <T> List<T> share(List<T> all, Path file) {
        return all.stream().skip(passedIn(file)).limit(limit + 1L).toList();
    }

    /** Runs a search until the page is full, and returns the answer. */
    Map<String, Object> fill(Request.Builder request, Finder finder) throws IOException {
        return answer(Pipeline.run(request.build(), () -> new ResultVisitor() {
                    @Override
                    public boolean visit(VisitedFile file) throws IOException {
                        int passed = start == null ? 0 : passedIn(file.entry().path());
                        List<Result> found = finder.find(file, passed, limit + 1);
                        if (!found.isEmpty()) {
                            Path path = file.entry().path();
                            // A result may keep its file's text in memory.
                            // Claiming a megabyte limits how many files are queued.
                            file.turn().deliver(1 << 20, () -> add(path, found));
                        }
                        return !isFull();
                    }

                    @Override
                    public boolean problem(FileProblem problem, Turn turn) throws IOException {
                        turn.deliver(0, () -> note(problem));
                        return !isFull();
                    }
                })
                .warnings());
    }

    /** Takes the results of the next file, less those that were on earlier pages. */
    void add(Path file, List<Result> found) {
        String name = workspace.nameOf(file);
        for (int i = 0; i < found.size() && !isFull(); i++) {
            if (results.size() == limit || !tryAdd(name, found.get(i))) {
                next = new PageCursor(file, passedIn(file) + i);
            }
        }
    }

    /** Takes the results of all the files, in order, and passes over those that were on earlier pages. */
    void addAll(Map<Path, List<Result>> byFile) {
        boolean hasBegun = start == null;
        for (Map.Entry<Path, List<Result>> each : byFile.entrySet()) {
            hasBegun |= each.getKey().equals(firstFile());
            if (hasBegun) {
                add(each.getKey(), share(each.getValue(), each.getKey()));
            }
        }
        if (!hasBegun) {
            throw new UsageException("the results have changed since the cursor was made; start again without it");
        }
    }

    private boolean tryAdd(String name, Result result) {
        Map<String, Object> described = Map.of();
        int size = Integer.MAX_VALUE;
        for (int i = 0; i < DETAIL.size() && size > MAX_RESULT_BYTES; i++) {
            described = JsonRecords.object("path", name);
            described.putAll(result.describe(DETAIL.get(i)));
            size = sizeOf(described);
        }
        if (bytes + size > MAX_BYTES && !results.isEmpty()) {
            return false;
        }
        bytes += size;
        return results.add(described);
    }

    /** Adds a problem to the warnings, unless the page is full. A later page then meets the problem again. */
    void note(FileProblem problem) {
        if (!isFull()) {
            warnings.add(workspace.describe(problem));
        }
    }

    Map<String, Object> answer(List<String> ofRun) {
        Map<String, Object> answer = JsonRecords.object("results", results);
        PageCursor following = next;
        if (following != null) {
            answer.put(
                    "next_cursor",
                    following.encode(fingerprint, workspace.roots().get(0)));
        }
        ofRun.forEach(warnings::add);
        return warnings.addTo(answer);
    }

    /** Returns how many bytes a value takes in a JSON array. */
    static int sizeOf(Object value) {
        try {
            return Protocols.JSON.writeValueAsBytes(value).length + 1;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
