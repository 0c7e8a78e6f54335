package dev.greph.internal.search;

import dev.greph.text.SearchOptions;
import dev.greph.text.TextMatcher;
import java.io.IOException;

/** Selects lines for a pattern whose matches may cross them. It needs the whole source in one buffer. */
final class SpanSelector {
    private final TextMatcher matcher;
    private final LineReporter reporter;
    private final boolean inverted;
    private final long limit;

    private int searchFrom;
    private int linesStart;
    private int linesEnd;

    SpanSelector(TextMatcher matcher, LineReporter reporter, SearchOptions options) {
        this.matcher = matcher;
        this.reporter = reporter;
        inverted = options.inverted();
        limit = options.limit();
    }

    void search(byte[] bytes, int length) throws IOException {
        reporter.use(bytes, length);
        searchFrom = 0;
        linesStart = 0;
        linesEnd = 0;
        if (inverted) {
            selectOthers(bytes, length);
        } else {
            selectMatching(bytes, length);
        }
        reporter.reached = searchFrom;
    }

    /** Matches on the same or on adjacent lines go to the sink together. */
    private void selectMatching(byte[] bytes, int length) throws IOException {
        int done = 0;
        int runStart = -1;
        int runEnd = -1;
        for (long found = 0; searchFrom < length && findLines(bytes, length, found); found++) {
            if (linesStart > runEnd) {
                if (runStart >= 0 && !(reporter.pass(done, runStart) && reporter.select(runStart, runEnd))) {
                    return;
                }
                done = Math.max(0, runEnd);
                runStart = linesStart;
            }
            runEnd = linesEnd;
        }
        if (runStart >= 0) {
            // An empty run is a match after the last terminator, where there is no line.
            if (!reporter.pass(done, runStart) || runStart == runEnd || !reporter.select(runStart, runEnd)) {
                return;
            }
            done = runEnd;
        }
        reporter.pass(done, length);
    }

    private void selectOthers(byte[] bytes, int length) throws IOException {
        int done = 0;
        for (long found = 0; searchFrom < length; found++) {
            int from = searchFrom;
            boolean matched = findLines(bytes, length, found);
            int to = matched ? linesStart : length;
            searchFrom = matched ? linesEnd : length;
            for (int at = from; at < to; at = done) {
                int end = reporter.lineEnd(at, to);
                if (!reporter.pass(done, at) || !reporter.select(at, end)) {
                    return;
                }
                done = end;
            }
        }
        reporter.pass(done, length);
    }

    /** Finds the lines of the next match, and moves past the match. */
    private boolean findLines(byte[] bytes, int length, long found) {
        if (found >= limit || !matcher.find(bytes, searchFrom, length, searchFrom)) {
            searchFrom = length;
            return false;
        }
        int start = matcher.start();
        int end = matcher.end();
        // Many matches on one long line must not each look for its ends.
        if (start >= linesEnd) {
            linesStart = reporter.lineStart(Math.max(0, linesEnd - 1), start);
            linesStart = start == linesEnd && start > 0 && bytes[start - 1] != reporter.terminator ? 0 : linesStart;
        }
        if (end > start && bytes[end - 1] == reporter.terminator) {
            linesEnd = end;
        } else if (end >= linesEnd) {
            linesEnd = reporter.lineEnd(end, length);
        }
        searchFrom = end > start ? end : Math.min(length, end + 1);
        return true;
    }
}
