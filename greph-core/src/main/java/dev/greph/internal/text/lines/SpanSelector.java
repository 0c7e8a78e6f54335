package dev.greph.internal.text.lines;

import dev.greph.internal.text.match.TextMatcher;
import java.io.IOException;

/** Selects lines for a pattern whose matches may cross them. It serves one source, which it needs whole in a buffer. */
final class SpanSelector {
    private final TextMatcher matcher;
    private final LineReporter reporter;
    private final boolean inverted;
    private final long limit;
    private final boolean selectsPastLimit;

    private long found;
    private int searchFrom;
    private int linesStart;
    private int linesEnd;

    SpanSelector(TextMatcher matcher, LineReporter reporter, ReadOptions options) {
        this.matcher = matcher;
        this.reporter = reporter;
        inverted = options.lines().inverted();
        limit = options.lines().limit();
        selectsPastLimit = options.pastLimit() != ReadOptions.PastLimit.CONTEXT;
    }

    void search(byte[] bytes, int length) throws IOException {
        reporter.use(bytes, length);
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
        while (searchFrom < length && findLines(bytes, length)) {
            if (linesStart > runEnd) {
                if (runStart >= 0 && !(pass(bytes, done, runStart) && reporter.select(runStart, runEnd))) {
                    return;
                }
                done = Math.max(0, runEnd);
                runStart = linesStart;
            }
            runEnd = linesEnd;
        }
        if (runStart >= 0) {
            // An empty run is a match after the last terminator, where there is no line.
            if (!pass(bytes, done, runStart) || runStart == runEnd || !reporter.select(runStart, runEnd)) {
                return;
            }
            done = runEnd;
        }
        pass(bytes, done, length);
    }

    private void selectOthers(byte[] bytes, int length) throws IOException {
        int done = 0;
        while (searchFrom < length) {
            int from = searchFrom;
            boolean matched = findLines(bytes, length);
            int to = matched ? linesStart : length;
            searchFrom = matched ? linesEnd : length;
            for (int at = from; at < to; at = done) {
                int end = reporter.lineEnd(at, to);
                if (!pass(bytes, done, at) || !reporter.select(at, end)) {
                    return;
                }
                done = end;
            }
        }
        pass(bytes, done, length);
    }

    /** Reports the context that is due. Past the limit, ripgrep selects those of its lines that match on their own. */
    private boolean pass(byte[] bytes, int from, int to) throws IOException {
        int at = from;
        while (selectsPastLimit && found >= limit && at < to && reporter.afterLeft > 0) {
            int end = reporter.lineEnd(at, to);
            int contentEnd = bytes[end - 1] == reporter.terminator ? end - 1 : end;
            long afterLeft = reporter.afterLeft;
            boolean selected = matcher.find(bytes, at, contentEnd, at) != inverted;
            if (!(selected ? reporter.select(at, end) : reporter.pass(at, end))) {
                return false;
            }
            reporter.afterLeft = afterLeft - 1;
            at = end;
        }
        return reporter.pass(at, to);
    }

    /** Finds the lines of the next match, and moves past the match. */
    private boolean findLines(byte[] bytes, int length) {
        if (found >= limit || !matcher.find(bytes, searchFrom, length, searchFrom)) {
            searchFrom = length;
            return false;
        }
        found++;
        int start = matcher.start();
        int end = matcher.end();
        // Reuse the line's bounds, so that many matches on one long line do not each search for them.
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
