package dev.greph.internal.text.lines;

import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.files.io.FileRange;
import dev.greph.internal.text.match.CompiledQuery;
import dev.greph.text.LineSink;
import dev.greph.text.SearchOptions;
import java.io.IOException;

/** Searches the lines that start within a range of a file. Each thread of a split search has one. */
final class SliceScanner {
    /** Fits in the first-level cache, which keeps the copy and the scans that follow it cheap. */
    private static final int WINDOW = 32 << 10;

    /** How far the last line may reach beyond its slice. A longer one would be held twice, in the window and the slice. */
    private static final int MAX_OVERHANG = 8 << 20;

    private final FileRange file;
    private final LineReporter reporter;
    private final WindowSearch search;
    private final boolean checksForNul;
    private final boolean onlyCounts;
    private final byte[] probe = new byte[1 << 10];

    SliceScanner(CompiledQuery query, SearchOptions options, FileRange file, boolean checksForNul, boolean onlyCounts) {
        this.file = file;
        this.checksForNul = checksForNul;
        this.onlyCounts = onlyCounts;
        SearchOptions own = options.withBinary(SearchOptions.Binary.SKIP);
        own = own.withLineNumbers(options.lineNumbers() && !onlyCounts);
        reporter = new LineReporter(query.lineTerminator, own);
        search = new WindowSearch(new LineSelector(query.matcher(), reporter, ReadOptions.of(own)), reporter, WINDOW);
    }

    void scan(long from, long to, Slice slice) throws IOException {
        slice.clear();
        slice.start = firstLineStart(from, to);
        slice.end = slice.start;
        if (slice.start < to) {
            long end = to >= file.size() ? Long.MAX_VALUE : firstLineStart(to, to + MAX_OVERHANG);
            if (end == to + MAX_OVERHANG) {
                slice.needsOneThread = true;
                return;
            }
            file.select(slice.start, end);
            reporter.begin(onlyCounts ? LineSink.COUNT_ONLY : slice, false);
            search.search(file, WindowSearch.MAX_BUFFER, checksForNul, 0);
            slice.end += reporter.reached;
            slice.lineCount = reporter.linesDiscarded();
            slice.selected = reporter.selected;
            slice.needsOneThread = reporter.binaryOffset >= 0;
        }
    }

    /** Returns the first offset in the range at which a line starts, or else the end of the range or file. */
    private long firstLineStart(long from, long to) throws IOException {
        if (from == 0) {
            return 0;
        }
        file.select(from - 1, to);
        int count;
        for (long at = from - 1; (count = WindowSearch.read(file, probe, 0, probe.length)) > 0; at += count) {
            int found = ByteScans.indexOf(probe, 0, count, reporter.terminator);
            if (found >= 0) {
                return at + found + 1;
            }
        }
        return Math.min(to, Math.max(from, file.size()));
    }
}
