package dev.greph.cli.print;

import dev.greph.internal.bytes.Utf8;

/** The part of a long line that is shown: the bytes from {@code start} up to {@code end}. */
public record LineExcerpt(int start, int end) {
    /**
     * Returns at most {@code width} bytes of a line's content, with a match in their middle if it fits, and otherwise from
     * the match's start on. No character is cut in two.
     */
    public static LineExcerpt around(byte[] bytes, int from, int to, int matchStart, int matchEnd, long width) {
        long margin = Math.max(0, width - (matchEnd - matchStart)) / 2;
        int start = (int) Math.max(from, Math.min(matchStart - margin, to - width));
        int end = (int) Math.min(to, start + Math.min(width, to));
        while (start > from && start < end && Utf8.isContinuation(bytes[start])) {
            start++;
        }
        while (end < to && end > start && Utf8.isContinuation(bytes[end])) {
            end--;
        }
        return new LineExcerpt(start, end);
    }

    /** Puts the window around a line's match, or at its start if it has none. */
    static LineExcerpt around(MarkedText text, int from, int to, int match, long width) {
        int start = match < text.count ? Math.max(from, text.start(match)) : from;
        return around(text.bytes, from, to, start, match < text.count ? Math.min(to, text.end(match)) : from, width);
    }
}
