package dev.greph;

import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.files.git.ChangedLines;
import dev.greph.internal.text.lines.SourceSearch;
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
final class MatchLines {
    private final Search search;
    private final KnownMatches known = new KnownMatches();
    private final SourceSearch forRoots;
    private final SourceSearch forFolders;

    MatchLines(Search search) {
        this.search = search;
        forFolders = selecting(search.optionsFor(false));
        forRoots = search.rootOptions == null ? forFolders : selecting(search.rootOptions);
    }

    /** A document has been decoded, and judged as text or binary, before its lines are selected. */
    private SourceSearch selecting(SearchOptions options) {
        SearchOptions plain =
                options.withBinary(Binary.TEXT).withByteOrderMarks(false).withoutEncoding();
        return new SourceSearch(
                known,
                search.functions == Search.Functions.NONE
                        ? plain
                        : plain.withPassthrough(true).withLineNumbers(true));
    }

    TextMatcher matcher() {
        return known;
    }

    /** An inverted search for changed lines gives those lines, since it must not select the others. */
    SearchSummary search(
            Document document,
            List<Match> matches,
            @Nullable ChangedLines selectable,
            Binary binary,
            boolean root,
            LineSink sink)
            throws IOException {
        byte[] text = document.source().bytes();
        int nul = binary == Binary.TEXT ? -1 : ByteScans.indexOf(text, 0, text.length, (byte) 0);
        if (nul >= 0 && (!sink.binary(nul) || binary == Binary.SKIP)) {
            return new SearchSummary(0, nul, nul);
        }
        List<Span> spans = selectable == null ? new ArrayList<>() : startsOfOtherLines(document.source(), selectable);
        matches.forEach(match -> spans.add(match.span()));
        known.reset(spans);
        SourceSearch lines = root ? forRoots : forFolders;
        LineSink shown = search.functions == Search.Functions.NONE
                ? sink
                : new FunctionLines(
                        sink,
                        document,
                        selectedOffsets(lines, text),
                        search.optionsFor(root),
                        search.functions == Search.Functions.WHOLE);
        SearchSummary summary = lines.bytes(text, text.length, shown);
        return new SearchSummary(summary.selected(), summary.bytesSearched(), nul);
    }

    /** An empty match at its start keeps a line from an inverted search, and colours nothing if the line is context. */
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
    private List<Integer> selectedOffsets(SourceSearch lines, byte[] text) throws IOException {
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
