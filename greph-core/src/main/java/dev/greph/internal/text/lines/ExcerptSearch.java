package dev.greph.internal.text.lines;

import dev.greph.internal.bytes.Interrupts;
import dev.greph.internal.files.io.KnownFile;
import dev.greph.internal.files.io.SourceException;
import dev.greph.text.LineSink;
import dev.greph.text.SearchSummary;
import java.io.IOException;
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

    /** A file that can be read at any position. */
    interface OpenFile {
        /** Returns how many bytes it has read, or a number below 1 at the file's end. */
        int readAt(long position, byte[] target, int offset, int length) throws IOException;
    }

    ExcerptSearch(LineSelector selector, LineReporter reporter) {
        this.selector = selector;
        this.reporter = reporter;
    }

    SearchSummary search(OpenFile file, long size, List<KnownFile.LineRange> excerpts, LineSink sink)
            throws IOException {
        reporter.begin(sink, false);
        for (KnownFile.LineRange excerpt : excerpts) {
            int length = excerpt.end() - excerpt.start();
            kept = kept.length == 0 ? new byte[KEPT_BUFFER] : kept;
            byte[] buffer = length <= kept.length ? kept : new byte[length];
            int filled = read(file, excerpt.start(), buffer, length);
            reporter.moveTo(excerpt.start(), excerpt.linesBefore());
            if (!selector.search(buffer, 0, filled)) {
                return reporter.finish();
            }
        }
        reporter.reached = size;
        return reporter.finish();
    }

    private static int read(OpenFile file, long start, byte[] buffer, int length) throws SourceException {
        Interrupts.check();
        try {
            int filled = 0;
            for (int count = 1; count > 0 && filled < length; filled += Math.max(count, 0)) {
                count = file.readAt(start + filled, buffer, filled, Math.min(length - filled, KEPT_BUFFER));
            }
            return filled;
        } catch (IOException e) {
            throw LineSearcher.unreadable(e);
        }
    }
}
