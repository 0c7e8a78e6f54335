package dev.greph.internal.run;

import dev.greph.files.Turn;
import dev.greph.text.LineSink;
import dev.greph.text.Lines;
import dev.greph.text.SearchSummary;
import java.io.IOException;
import java.util.List;

/**
 * Divides a run's result limit among its files. A file counts its results only in its turn, so the earliest results are
 * the ones kept.
 */
final class ResultLimit {
    private final boolean limited;
    private long left;
    private volatile boolean exceeded;

    ResultLimit(long limit) {
        limited = limit != Long.MAX_VALUE;
        left = limit;
    }

    boolean isLimited() {
        return limited;
    }

    /** Whether a result has been dropped, so that there is no need to search on. */
    boolean isExceeded() {
        return exceeded;
    }

    /** Returns those of a file's results that are within the limit. */
    <T> List<T> take(List<T> results, Turn turn) throws IOException {
        if (!limited || results.isEmpty()) {
            return results;
        }
        turn.await();
        int taken = (int) Math.min(left, results.size());
        left -= taken;
        if (taken < results.size()) {
            exceeded = true;
        }
        return results.subList(0, taken);
    }

    /** Passes on one file's lines for as long as the limit lasts, and then the context after the last of them. */
    final class Sink implements LineSink {
        private final LineSink sink;
        private final Turn turn;
        private final long contextAfter;
        private long trailingContext;
        private long passed;

        Sink(LineSink sink, Turn turn, long contextAfter) {
            this.sink = sink;
            this.turn = turn;
            this.contextAfter = contextAfter;
        }

        /** Returns a summary that counts only the lines that were passed on. */
        SearchSummary correct(SearchSummary summary) {
            return new SearchSummary(passed, summary.bytesSearched(), summary.binaryOffset());
        }

        @Override
        public boolean selected(Lines lines) throws IOException {
            if (take(List.of(lines), turn).isEmpty()) {
                return false;
            }
            passed++;
            trailingContext = contextAfter;
            return sink.selected(lines);
        }

        @Override
        public boolean context(Lines line) throws IOException {
            return !admitsContext() || sink.context(line);
        }

        @Override
        public boolean function(Lines line) throws IOException {
            return !admitsContext() || sink.function(line);
        }

        private boolean admitsContext() throws IOException {
            turn.await();
            return left > 0 || trailingContext-- > 0;
        }

        @Override
        public boolean binary(long offset) throws IOException {
            return sink.binary(offset);
        }

        @Override
        public void caughtUp() throws IOException {
            sink.caughtUp();
        }
    }
}
