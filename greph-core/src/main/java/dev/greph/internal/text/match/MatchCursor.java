package dev.greph.internal.text.match;

import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.bytes.Utf8;

/**
 * Steps through every match in a text, or in part of one line. After each step the matcher holds the match. An empty
 * match is passed over if it touches the match before it, or would split a character.
 */
public final class MatchCursor {
    private final TextMatcher matcher;
    private final byte[] text;
    private final boolean byLine;

    // The stretch being searched, and where in it the next search starts.
    private int from;
    private int to;
    private int at;
    private int searchedAt;
    private int lastEnd = -1;
    private int lineEnd = -1;

    /** The arguments of the call of {@link TextMatcher#find} that gave a match, with which it can be found again. */
    public record Place(int from, int to, int at) {}

    /** Steps through a whole text. Unless matches may span lines, each line is searched without its line end. */
    public MatchCursor(TextMatcher matcher, byte[] text, boolean spansLines) {
        this.matcher = matcher;
        this.text = text;
        byLine = !spansLines;
        to = spansLines ? text.length : -1;
    }

    /** Steps from {@code at} on through the stretch from {@code from} up to {@code to}. */
    public MatchCursor(TextMatcher matcher, byte[] text, int from, int to, int at) {
        this(matcher, text, true);
        this.from = from;
        this.to = to;
        this.at = at;
        lineEnd = to;
    }

    public boolean next() {
        while (!nextInStretch()) {
            if (!byLine || !nextStretch()) {
                return false;
            }
        }
        // No line starts after a text's last line end.
        return lineEnd >= 0 || matcher.start() < text.length || (text.length > 0 && text[text.length - 1] != '\n');
    }

    public Place place() {
        return new Place(from, to, searchedAt);
    }

    private boolean nextInStretch() {
        while (at <= to && matcher.find(text, from, to, at)) {
            int start = matcher.start();
            searchedAt = at;
            at = Math.max(Math.max(matcher.end(), start + 1), matcher.end() > start ? at : at + 1);
            if (matcher.end() > start || (start != lastEnd && !Utf8.splits(text, from, start, to))) {
                lastEnd = matcher.end();
                return true;
            }
        }
        return false;
    }

    private boolean nextStretch() {
        if (to >= 0 && to < lineEnd && lastEnd < 0) {
            // The line matches only with its carriage return, so search it again with that included.
            to = lineEnd;
            at = from;
            return true;
        }
        int hit = lineEnd + 1 < text.length ? matcher.findLine(text, lineEnd + 1, text.length) : -1;
        if (hit < 0) {
            return false;
        }
        from = Math.max(lineEnd, ByteScans.lastIndexOf(text, lineEnd + 1, hit, (byte) '\n')) + 1;
        int lineFeed = ByteScans.indexOf(text, hit, text.length, (byte) '\n');
        lineEnd = lineFeed < 0 ? text.length : lineFeed;
        to = lineFeed > from && text[lineFeed - 1] == '\r' ? lineFeed - 1 : lineEnd;
        at = from;
        lastEnd = -1;
        return true;
    }
}
