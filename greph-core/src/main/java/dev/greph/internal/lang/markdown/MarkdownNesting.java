package dev.greph.internal.lang.markdown;

import dev.greph.code.ParseLimitException;

/**
 * Keeps deeply nested Markdown from the parser. Its scanner copies four bytes for each open block into a buffer of 1024
 * without checking, so about 255 nested quotes or lists would end the whole process.
 */
final class MarkdownNesting {
    static final int MAX_DEPTH = 200;

    private static final int TAB_WIDTH = 4;

    private MarkdownNesting() {}

    /**
     * Throws if some line may open a block deeper than the limit. A line opens a container only with a marker, and keeps
     * each outer one open with a {@code >} or at least two columns of blanks.
     */
    static void check(byte[] text, int from, int to) {
        int markers = 0;
        int columns = 0;
        boolean inMargin = true;
        for (int at = from; at < to; at++) {
            byte next = text[at];
            if (next == '\n' || next == '\r') {
                markers = 0;
                columns = 0;
                inMargin = true;
            } else if (inMargin && (next == ' ' || next == '\t')) {
                columns += next == ' ' ? 1 : TAB_WIDTH;
            } else if (inMargin && (next == '>' || (isListMark(next) && (at + 1 == to || text[at + 1] <= ' ')))) {
                if (++markers + columns / 2 > MAX_DEPTH) {
                    throw new ParseLimitException(
                            "its quotes and lists may be nested more than " + MAX_DEPTH + " levels deep");
                }
            } else if (next < '0' || next > '9') {
                // The parser passes over a byte order mark.
                inMargin &= next < 0 && at < from + 3;
            }
        }
    }

    private static boolean isListMark(byte next) {
        return next == '-' || next == '+' || next == '*' || next == '.' || next == ')';
    }
}
