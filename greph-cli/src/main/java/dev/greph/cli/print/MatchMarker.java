package dev.greph.cli.print;

import dev.greph.internal.text.match.Replacement;
import dev.greph.internal.text.match.TextMatcher;
import dev.greph.text.Lines;
import java.io.ByteArrayOutputStream;

/** Finds the individual matches in lines that a search selected, and makes their replacements. */
final class MatchMarker {
    /** How many bytes past the selected lines ripgrep lets a pattern see when it locates the matches for highlighting. */
    private static final int LOOK_AHEAD = 128;

    private static final int MAX_ARRAY = Integer.MAX_VALUE - 16;

    final MarkedText found = new MarkedText();
    /** The same lines after replacement, with the new texts marked. */
    final MarkedText replaced = new MarkedText();

    private final Layout layout;
    private Rewritten rewritten = new Rewritten(0);

    /** A byte stream that exposes its array, so that a huge line is not copied again. */
    private static final class Rewritten extends ByteArrayOutputStream {
        Rewritten(int capacity) {
            super(capacity);
        }

        byte[] array() {
            return buf;
        }
    }

    MatchMarker(Layout layout) {
        this.layout = layout;
    }

    /** Returns the lines with no matches marked. */
    MarkedText unmarked(Lines lines) {
        found.reset(lines.bytes(), lines.start(), lines.end());
        return found;
    }

    /** Finds the matches, and returns the text to show. */
    MarkedText mark(TextMatcher matcher, Lines lines) {
        int from = layout.spansLines || layout.looksBeforeLine ? 0 : lines.start();
        int to = layout.spansLines
                ? (int) Math.min(lines.bufferEnd(), (long) lines.end() + LOOK_AHEAD)
                : lines.contentEnd();
        return mark(matcher, lines, from, to);
    }

    /** Like {@link #mark}, for a context line. The pattern sees only that line, and none of the text around it. */
    MarkedText markContext(TextMatcher matcher, Lines line) {
        return mark(matcher, line, line.start(), layout.spansLines ? line.end() : line.contentEnd());
    }

    private MarkedText mark(TextMatcher matcher, Lines lines, int from, int to) {
        unmarked(lines);
        byte[] bytes = lines.bytes();
        Replacement replacement = layout.replacement;
        replaced.count = 0;
        if (replacement != null) {
            prepareToRewrite(lines.end() - lines.start());
        }
        int lastEnd = -1;
        for (int at = lines.start(); at <= to && matcher.find(bytes, from, to, at); ) {
            int start = matcher.start();
            int end = matcher.end();
            if (start >= lines.end()) {
                break;
            }
            at = end > start ? end : end + 1;
            if (end > start || (end != lastEnd && !layout.skipsEmptyMatches)) {
                if (replacement != null) {
                    replace(replacement, matcher, lastEnd < 0 ? lines.start() : lastEnd);
                }
                found.mark(start, end);
                lastEnd = end;
            }
        }
        if (replaced.count == 0) {
            return found;
        }
        rewritten.write(bytes, lastEnd, (lastEnd > lines.end() ? to : lines.end()) - lastEnd);
        replaced.bytes = rewritten.array();
        replaced.to = rewritten.size();
        return replaced;
    }

    /** Leaves some room for longer replacements, since the buffer doubles when it is full. */
    private void prepareToRewrite(int length) {
        if (length > rewritten.array().length) {
            rewritten = new Rewritten((int) Math.min(MAX_ARRAY, (long) length + length / 8));
        }
        rewritten.reset();
    }

    private void replace(Replacement replacement, TextMatcher matcher, int keptFrom) {
        rewritten.write(found.bytes, keptFrom, matcher.start() - keptFrom);
        int start = rewritten.size();
        replacement.expand(matcher, found.bytes, rewritten);
        replaced.mark(start, rewritten.size());
    }
}
