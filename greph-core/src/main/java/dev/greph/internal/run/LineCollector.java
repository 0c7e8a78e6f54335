package dev.greph.internal.run;

import dev.greph.internal.files.io.SourceException;
import dev.greph.internal.text.match.MatchCursor;
import dev.greph.internal.text.match.TextMatcher;
import dev.greph.text.LineSink;
import dev.greph.text.Lines;
import dev.greph.text.MatchLimitException;
import dev.greph.text.TextMatch;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies the selected lines of one file into values. */
final class LineCollector implements LineSink {
    private static final int BATCH_BYTES = 64 << 10;
    private static final int LINE_OVERHEAD = 128;

    private final VisitedFile file;
    private final boolean spansLines;
    private final Results.Batches<TextMatch> out;
    private final List<TextMatch> batch = new ArrayList<>();
    private int batchBytes;
    private @Nullable Path path;

    LineCollector(VisitedFile file, boolean spansLines, Results.Batches<TextMatch> out) {
        this.file = file;
        this.spansLines = spansLines;
        this.out = out;
    }

    /** The lines before a failure are results too. */
    void collect() throws IOException {
        try {
            file.lines(this);
        } catch (SourceException | MatchLimitException e) {
            flush();
            throw e;
        }
        flush();
    }

    @Override
    public boolean selected(Lines lines) throws IOException {
        path = path == null ? file.shownPath() : path;
        batch.add(copy(path, lines));
        batchBytes += LINE_OVERHEAD + Math.min(BATCH_BYTES, lines.end() - lines.start());
        if (batchBytes >= BATCH_BYTES) {
            flush();
        }
        return true;
    }

    private void flush() throws IOException {
        if (!batch.isEmpty()) {
            out.add(List.copyOf(batch), batchBytes);
        }
        batch.clear();
        batchBytes = 0;
    }

    private TextMatch copy(Path shown, Lines lines) {
        TextMatcher matcher = file.matcher();
        byte[] bytes = lines.bytes();
        int end = lines.contentEnd();
        int copied = lines.start();
        var cursor =
                new MatchCursor(matcher, bytes, spansLines ? 0 : copied, spansLines ? lines.bufferEnd() : end, copied);
        var text = new StringBuilder();
        List<TextMatch.Span> spans = new ArrayList<>();
        while (cursor.next() && matcher.start() <= end) {
            int stop = Math.min(matcher.end(), end);
            if (stop > matcher.start() || matcher.start() > copied || spans.isEmpty()) {
                int first = text.append(decode(bytes, copied, matcher.start())).length();
                spans.add(new TextMatch.Span(
                        first, text.append(decode(bytes, matcher.start(), stop)).length()));
                copied = stop;
            }
        }
        return new TextMatch(shown, lines.number(), lines.offset(), text + decode(bytes, copied, end), spans);
    }

    private static String decode(byte[] bytes, int from, int to) {
        return new String(bytes, from, to - from, StandardCharsets.UTF_8);
    }
}
