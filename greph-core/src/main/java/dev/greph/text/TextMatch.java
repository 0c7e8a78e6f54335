package dev.greph.text;

import java.nio.file.Path;
import java.util.List;

/**
 * A selected line, or a run of them if the query spans lines. It holds on to no buffer and no file.
 *
 * @param path the file, as the walk named it; empty for a source in memory
 * @param lineNumber the number of the line, from 1
 * @param byteOffset where the line starts in its source, counted after decoding
 * @param text the line without its terminator, with U+FFFD for bytes that are not UTF-8
 * @param spans the matches in the line, in order; none in an inverted search
 */
public record TextMatch(Path path, long lineNumber, long byteOffset, String text, List<Span> spans) {
    /** Copies the list. */
    public TextMatch {
        spans = List.copyOf(spans);
    }

    /**
     * One match within a line.
     *
     * @param start the index in {@link TextMatch#text()} of its first {@code char}
     * @param end the index after its last
     */
    public record Span(int start, int end) {}
}
