package dev.greph.internal.lang.java.lombok;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * The text of a source with generated code inserted. The insertions hold no line break, so every line keeps its number.
 *
 * @param infersVariables whether Lombok's {@code val} or {@code var} has become Java's {@code var}, which needs Java 10
 * @param insertions the insertions by their start in the expanded text
 */
public record ExpandedSource(String text, boolean infersVariables, NavigableMap<Long, InsertionEnd> insertions) {

    /** The end of an insertion in the expanded text, and the offset in the original text at which it was made. */
    record InsertionEnd(long end, long originalOffset) {}

    static ExpandedSource unchanged(String text) {
        return new ExpandedSource(text, false, new TreeMap<>());
    }

    /** Converts a char offset in the expanded text to one in the original, or to -1 if it lies inside an insertion. */
    public long originalOffset(long offset) {
        Map.Entry<Long, InsertionEnd> before = insertions.lowerEntry(offset);
        if (before == null) {
            return offset;
        }
        InsertionEnd insertion = before.getValue();
        return offset < insertion.end ? -1 : insertion.originalOffset + offset - insertion.end;
    }
}
