package dev.greph.internal.text.lines;

import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.text.lines.ReadOptions.PastLimit;
import dev.greph.internal.text.match.TextMatcher;
import java.io.IOException;

/** Decides which lines of a buffer are selected. The matcher sees whole buffers; lines are found only around hits. */
final class LineSelector {
    private final TextMatcher matcher;
    private final LineReporter reporter;
    private final boolean inverted;
    private final long limit;
    private final PastLimit pastLimit;
    private final boolean stopsAtNonMatch;

    LineSelector(TextMatcher matcher, LineReporter reporter, ReadOptions options) {
        this.matcher = matcher;
        this.reporter = reporter;
        inverted = options.lines().inverted();
        limit = options.lines().limit();
        pastLimit = options.pastLimit();
        stopsAtNonMatch = options.lines().stopsAtNonMatch();
    }

    /** Searches whole lines, and returns whether the source's later lines still matter. */
    boolean search(byte[] bytes, int from, int to) throws IOException {
        reporter.use(bytes, to);
        boolean goesOn;
        if (limit == Long.MAX_VALUE && !stopsAtNonMatch && reporter.onlyCounts()) {
            long matching = countMatching(bytes, from, to);
            reporter.selected += inverted ? countLines(bytes, from, to) - matching : matching;
            goesOn = true;
        } else {
            goesOn = inverted ? selectOthers(bytes, from, to) : selectMatching(bytes, from, to);
        }
        if (goesOn) {
            reach(to);
        }
        return goesOn;
    }

    private long countMatching(byte[] bytes, int from, int to) {
        long count = 0;
        int hit;
        for (int at = from; at < to && (hit = matcher.findLine(bytes, at, to)) >= 0; at = reporter.lineEnd(hit, to)) {
            count++;
        }
        return count;
    }

    private long countLines(byte[] bytes, int from, int to) {
        boolean unterminated = to > from && bytes[to - 1] != reporter.terminator;
        return ByteScans.count(bytes, from, to, reporter.terminator) + (unterminated ? 1L : 0L);
    }

    private boolean selectMatching(byte[] bytes, int from, int to) throws IOException {
        int at = from;
        while (reporter.selected < limit) {
            int hit = at < to ? matcher.findLine(bytes, at, to) : -1;
            if (hit < 0) {
                return reject(at, to);
            }
            int start = reporter.lineStart(at, hit);
            if (!reject(at, start)) {
                return false;
            }
            at = reporter.lineEnd(hit, to);
            reach(at);
            if (!reporter.select(start, at)) {
                return false;
            }
        }
        return finishContext(bytes, at, to);
    }

    private boolean selectOthers(byte[] bytes, int from, int to) throws IOException {
        int at = from;
        while (at < to && reporter.selected < limit) {
            int hit = matcher.findLine(bytes, at, to);
            int matchStart = hit < 0 ? to : reporter.lineStart(at, hit);
            int matchEnd = hit < 0 ? to : reporter.lineEnd(hit, to);
            // ripgrep takes the line that ends the first run along with the run, and so fails to stop at it.
            boolean overlooked =
                    stopsAtNonMatch && pastLimit == PastLimit.SELECTED && reporter.selected == 0 && at < matchStart;
            while (at < matchStart && reporter.selected < limit) {
                int start = at;
                at = reporter.lineEnd(at, matchStart);
                // ripgrep counts a whole run, and the line that ends it, as searched.
                reach(pastLimit == PastLimit.SELECTED ? matchEnd : at);
                if (!reporter.select(start, at)) {
                    return false;
                }
            }
            if (reporter.selected < limit) {
                // It does show that line as context if it has no further one.
                if (overlooked ? (matchEnd == to && !reporter.pass(matchStart, to)) : !reject(matchStart, matchEnd)) {
                    return false;
                }
                at = matchEnd;
            }
        }
        return reporter.selected < limit || finishContext(bytes, at, to);
    }

    private boolean reject(int from, int to) throws IOException {
        if (from == to) {
            return true;
        }
        if (stopsAtNonMatch && reporter.selected > 0) {
            int end = reporter.lineEnd(from, to);
            reach(end);
            reporter.pass(from, end);
            return false;
        }
        return reporter.pass(from, to);
    }

    /** Reports the context that is still due once the limit is reached. */
    private boolean finishContext(byte[] bytes, int from, int to) throws IOException {
        for (int at = from, end; at < to && reporter.wantsContext(); at = end) {
            end = reporter.lineEnd(at, to);
            boolean selected = switch (pastLimit) {
                case CONTEXT -> false;
                case SELECTED -> (matcher.findLine(bytes, at, end) >= 0) != inverted;
                case UNMATCHED -> inverted;
            };
            if (selected || pastLimit == PastLimit.UNMATCHED) {
                reach(end);
            }
            long afterLeft = reporter.afterLeft;
            if (!(selected ? reporter.select(at, end) : reject(at, end))) {
                return false;
            }
            if (pastLimit == PastLimit.SELECTED) {
                reporter.afterLeft = Math.max(0, afterLeft - 1);
            }
        }
        return reporter.wantsContext();
    }

    private void reach(int index) {
        reporter.reached = reporter.offsetOf(index);
    }
}
