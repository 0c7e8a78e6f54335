package dev.greph.internal.search;

import dev.greph.files.FileProblem;
import dev.greph.files.OsStrings;
import dev.greph.files.Turn;
import dev.greph.files.WalkEntry;
import dev.greph.files.WalkVisitor;
import dev.greph.internal.bytes.Utf8;
import dev.greph.text.Lines;
import dev.greph.text.MatchLimitException;
import dev.greph.text.SearchOptions;
import dev.greph.text.SourceException;
import dev.greph.text.TextMatch;
import dev.greph.text.TextMatcher;
import dev.greph.text.TextQuery;
import dev.greph.text.TextSearcher;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies the lines that one thread selects into values. */
public final class MatchCollector implements WalkVisitor {
    private static final int BATCH_BYTES = 64 << 10;
    private static final int MATCH_OVERHEAD = 128;

    private final TextQuery query;
    private final TextSearcher searcher;
    private final ResultStream.Outlet<TextMatch> outlet;
    private final List<TextMatch> batch = new ArrayList<>();
    private int batchBytes;
    private @Nullable Path shownPath;

    public MatchCollector(TextQuery query, SearchOptions options, ResultStream.Outlet<TextMatch> outlet) {
        this.query = query;
        this.outlet = outlet;
        searcher = new TextSearcher(query, options);
    }

    public static List<TextMatch> inMemory(TextQuery query, byte[] text) {
        var searcher = new TextSearcher(query, SearchOptions.defaults().withBinary(SearchOptions.Binary.TEXT));
        List<TextMatch> matches = new ArrayList<>();
        try {
            searcher.search(text, lines -> matches.add(copy(Path.of(""), lines, query, searcher.matcher())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return List.copyOf(matches);
    }

    /** Returns a file's path as the walk's root was given. */
    public static Path shownPath(WalkEntry entry) {
        String shown = OsStrings.decode(entry.displayPath());
        return entry.path().getFileSystem().equals(Path.of("").getFileSystem())
                ? OsStrings.toPath(shown)
                : entry.path();
    }

    @Override
    public boolean visit(WalkEntry entry) throws IOException {
        shownPath = null;
        IOException failure = null;
        try {
            searcher.search(entry, lines -> collect(entry, lines));
        } catch (SourceException e) {
            failure = e.failure();
        } catch (MatchLimitException e) {
            failure = new IOException(e.getMessage());
        }
        flush(entry.turn());
        return failure == null || problem(FileProblem.of(entry.displayPath(), failure), entry.turn());
    }

    private boolean collect(WalkEntry entry, Lines lines) throws IOException {
        shownPath = shownPath == null ? shownPath(entry) : shownPath;
        batch.add(copy(shownPath, lines, query, searcher.matcher()));
        batchBytes += MATCH_OVERHEAD + Math.min(BATCH_BYTES, lines.end() - lines.start());
        if (batchBytes >= BATCH_BYTES) {
            flush(entry.turn());
        }
        return true;
    }

    private void flush(Turn turn) throws IOException {
        if (!batch.isEmpty()) {
            outlet.results(List.copyOf(batch), batchBytes, turn);
        }
        batch.clear();
        batchBytes = 0;
    }

    @Override
    public boolean problem(FileProblem problem, Turn turn) throws IOException {
        outlet.problem(problem, turn);
        return true;
    }

    private static TextMatch copy(Path path, Lines lines, TextQuery query, TextMatcher matcher) {
        byte[] bytes = lines.bytes();
        int end = lines.contentEnd();
        int from = query.spansLines() ? 0 : lines.start();
        int to = query.spansLines() ? lines.bufferEnd() : end;
        var text = new StringBuilder();
        List<TextMatch.Span> spans = new ArrayList<>();
        int copied = lines.start();
        for (int at = copied; at <= end && matcher.find(bytes, from, to, at) && matcher.start() <= end; ) {
            int start = matcher.start();
            int stop = Math.min(matcher.end(), end);
            at = Math.max(matcher.end(), start + 1);
            if (stop > start || !(Utf8.splits(bytes, from, start, to) || (start == copied && !spans.isEmpty()))) {
                int first = text.append(decode(bytes, copied, start)).length();
                spans.add(new TextMatch.Span(
                        first, text.append(decode(bytes, start, stop)).length()));
                copied = stop;
            }
        }
        return new TextMatch(path, lines.number(), lines.offset(), text + decode(bytes, copied, end), spans);
    }

    private static String decode(byte[] bytes, int from, int to) {
        return new String(bytes, from, to - from, StandardCharsets.UTF_8);
    }
}
