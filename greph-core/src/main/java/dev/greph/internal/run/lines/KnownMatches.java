package dev.greph.internal.run.lines;

import dev.greph.code.Span;
import dev.greph.internal.text.match.TextMatcher;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Matches that have been found already, as a matcher, so that the usual searcher and printers can show them. */
final class KnownMatches implements TextMatcher {
    /** The spans are in order, and do not overlap. */
    private final List<Span> spans = new ArrayList<>();

    private int start;
    private int end;

    /** Resets this matcher to the matches of the next source. A match that starts inside an earlier one is dropped. */
    void reset(List<Span> found) {
        spans.clear();
        for (Span span :
                found.stream().sorted(Comparator.comparingInt(Span::start)).toList()) {
            if (spans.isEmpty() || span.start() >= spans.get(spans.size() - 1).end()) {
                spans.add(span);
            }
        }
    }

    @Override
    public int findLine(byte[] bytes, int from, int to) {
        return find(bytes, from, to, from) && (start < to || (to == bytes.length && to > from && bytes[to - 1] != '\n'))
                ? start
                : -1;
    }

    @Override
    public boolean find(byte[] bytes, int from, int to, int at) {
        int low = 0;
        int high = spans.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (spans.get(middle).end() > at || spans.get(middle).start() >= at) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        if (low == spans.size() || spans.get(low).start() > to) {
            return false;
        }
        start = Math.max(at, spans.get(low).start());
        end = Math.min(to, spans.get(low).end());
        return true;
    }

    @Override
    public int start(int group) {
        return start;
    }

    @Override
    public int end(int group) {
        return end;
    }

    @Override
    public int groupCount() {
        return 0;
    }

    @Override
    public int groupNamed(String name) {
        return -1;
    }
}
