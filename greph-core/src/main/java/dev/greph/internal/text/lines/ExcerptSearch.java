package dev.greph.internal.text.lines;

import dev.greph.internal.files.io.FileRange;
import dev.greph.internal.files.io.KnownFile;
import dev.greph.text.LineSink;
import dev.greph.text.SearchSummary;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.List;

/**
 * Searches only the parts of a file that an index has not ruled out. An indexed file is known to be UTF-8 and to
 * contain no NUL.
 */
final class ExcerptSearch {
    private static final int KEPT_BUFFER = 128 << 10;

    private final LineSelector selector;
    private final LineReporter reporter;
    private byte[] kept = {};

    ExcerptSearch(LineSelector selector, LineReporter reporter) {
        this.selector = selector;
        this.reporter = reporter;
    }

    SearchSummary search(FileChannel file, long size, List<KnownFile.Excerpt> excerpts, LineSink sink)
            throws IOException {
        reporter.begin(sink, false);
        var range = new FileRange(file, size, false);
        for (KnownFile.Excerpt excerpt : excerpts) {
            int length = excerpt.end() - excerpt.start();
            kept = kept.length == 0 ? new byte[KEPT_BUFFER] : kept;
            byte[] buffer = length <= kept.length ? kept : new byte[length];
            range.select(excerpt.start(), excerpt.end());
            int filled = 0;
            for (int count;
                    filled < length && (count = WindowSearch.read(range, buffer, filled, length - filled)) > 0; ) {
                filled += count;
            }
            reporter.moveTo(excerpt.start(), excerpt.linesBefore());
            if (!selector.search(buffer, 0, filled)) {
                return reporter.finish();
            }
        }
        reporter.reached = size;
        return reporter.finish();
    }
}
