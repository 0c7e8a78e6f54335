package dev.greph.internal.run.lines;

import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.diff.ChangedLines;
import dev.greph.internal.source.Source;
import dev.greph.internal.text.lines.LineSearcher;
import dev.greph.internal.text.lines.ReadOptions;
import dev.greph.internal.text.match.TextMatcher;
import dev.greph.text.LineSink;
import dev.greph.text.SearchOptions;
import dev.greph.text.SearchOptions.Binary;
import dev.greph.text.SearchSummary;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reports the lines of matches that have been found already, with the same context rules as a search for plain text. */
public final class MatchLines {
    private final KnownMatches known = new KnownMatches();
    private final FunctionContext functions;
    private final ReadOptions rootOptions;
    private final ReadOptions directoryOptions;
    private final LineSearcher forRoots;
    private final LineSearcher forDirectories;

    public MatchLines(ReadOptions rootOptions, ReadOptions directoryOptions, FunctionContext functions) {
        this.functions = functions;
        this.rootOptions = rootOptions;
        this.directoryOptions = directoryOptions;
        forRoots = selecting(rootOptions.forDecodedText());
        forDirectories = selecting(directoryOptions.forDecodedText());
    }

    /** To show functions, the searcher passes every line on, and {@link FunctionLines} chooses among them. */
    private LineSearcher selecting(ReadOptions options) {
        return new LineSearcher(
                known,
                functions == FunctionContext.NONE
                        ? options
                        : options.withLines(
                                options.lines().withPassthrough(true).withLineNumbers(true)));
    }

    public TextMatcher matcher() {
        return known;
    }

    /**
     * Gives a sink the lines of some matches.
     *
     * @param selectable the only lines that an inverted search may select, or null for all
     */
    public SearchSummary search(
            Source source, List<Span> matches, @Nullable ChangedLines selectable, boolean root, LineSink sink)
            throws IOException {
        SearchOptions options = (root ? rootOptions : directoryOptions).lines();
        Binary binary = options.binary();
        byte[] text = source.text().bytes();
        int nul = binary == Binary.TEXT ? -1 : ByteScans.indexOf(text, 0, text.length, (byte) 0);
        if (nul >= 0 && (!sink.binary(nul) || binary == Binary.SKIP)) {
            return new SearchSummary(0, nul, nul);
        }
        List<Span> spans = selectable == null ? new ArrayList<>() : startsOfOtherLines(source.text(), selectable);
        spans.addAll(matches);
        known.reset(spans);
        LineSearcher lines = root ? forRoots : forDirectories;
        LineSink shown = functions == FunctionContext.NONE
                ? sink
                : new FunctionLines(
                        sink, source, selectedOffsets(lines, text), options, functions == FunctionContext.WHOLE);
        SearchSummary summary = lines.bytes(text, text.length, shown);
        return new SearchSummary(summary.selected(), summary.bytesSearched(), nul);
    }

    /** Returns an empty match for each unchanged line. An inverted search then skips the line, and nothing in it is coloured. */
    private static List<Span> startsOfOtherLines(SourceText source, ChangedLines lines) {
        List<Span> starts = new ArrayList<>();
        for (int line = 0; source.lineStart(line) < source.bytes().length; line++) {
            if (!lines.contains(line)) {
                starts.add(new Span(source, source.lineStart(line), source.lineStart(line)));
            }
        }
        return starts;
    }

    /** Returns where each selected line's first match starts, or the line itself if the search is inverted. */
    private List<Integer> selectedOffsets(LineSearcher lines, byte[] text) throws IOException {
        List<Integer> offsets = new ArrayList<>();
        lines.bytes(
                text,
                text.length,
                line -> offsets.add(
                        known.find(line.bytes(), line.start(), line.contentEnd(), line.start())
                                ? known.start()
                                : line.start()));
        return offsets;
    }
}
