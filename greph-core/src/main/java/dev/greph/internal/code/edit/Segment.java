package dev.greph.internal.code.edit;

import dev.greph.internal.code.tree.FlatTree;
import java.util.List;

/** A part of a replacement: text of its own, or code or spacing that it takes over from the source. */
public sealed interface Segment {
    /** Text, escaped as by {@link dev.greph.internal.bytes.OsStrings}. Its further lines are indented to suit the match. */
    record Text(String text) implements Segment {}

    /**
     * The siblings from {@code first} to {@code last} in the match's tree.
     *
     * @param isList whether they are elements of a list, of which there may be none; both nodes are then {@link
     *     FlatTree#NONE}
     */
    record Hole(int first, int last, boolean isList) implements Segment {
        public boolean isEmpty() {
            return first == FlatTree.NONE;
        }
    }

    /**
     * The whitespace and comments between two tokens, taken from the source. Its lines have their full indentation.
     *
     * @param mayEndStatement false if it has a line break at a place where the template goes on with the statement
     */
    record Spacing(String text, boolean mayEndStatement) implements Segment {}

    /** Adds a segment to a list. A text joins the one before it, so that texts and holes alternate as in a template. */
    static void append(Segment segment, List<Segment> segments) {
        int end = segments.size() - 1;
        if (segment instanceof Text text && end >= 0 && segments.get(end) instanceof Text earlier) {
            segments.set(end, new Text(earlier.text() + text.text()));
        } else {
            segments.add(segment);
        }
    }
}
