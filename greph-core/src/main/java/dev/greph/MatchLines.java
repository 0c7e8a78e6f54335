package dev.greph;

import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.search.SourceSearch;
import dev.greph.text.LineSink;
import dev.greph.text.SearchOptions;
import dev.greph.text.SearchOptions.Binary;
import dev.greph.text.SearchSummary;
import dev.greph.text.TextMatcher;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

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

    SearchSummary search(Document document, List<Match> matches, Binary binary, boolean root, LineSink sink)
            throws IOException {
        byte[] text = document.source().bytes();
        int nul = binary == Binary.TEXT ? -1 : ByteScans.indexOf(text, 0, text.length, (byte) 0);
        if (nul >= 0 && (!sink.binary(nul) || binary == Binary.SKIP)) {
            return new SearchSummary(0, nul, nul);
        }
        known.reset(matches);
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
