package dev.greph.internal.code.edit;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.rewrite.Skip;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A target while its edit is worked out: the targets nested in it, and what has been decided about it so far. */
final class PendingEdit {
    final CodeReplacement target;
    final List<Segment> segments;
    final List<PendingEdit> nested = new ArrayList<>();

    /** One for each segment, of which only those of holes matter, and a last one for the whole replacement. */
    List<Repair> repairs;

    /** The line breaks of the replacement's own text, by number, that lie in strings and so get no indentation. */
    final BitSet literalBreaks = new BitSet();

    /** Whether the edit has been tried alone, so that its repairs are final. */
    boolean isSettled;

    /** Why the edit is not made, if it is not. */
    Skip.@Nullable Reason refusal;

    PendingEdit(CodeReplacement target, List<Segment> segments) {
        this.target = target;
        this.segments = segments;
        repairs = Collections.nCopies(segments.size() + 1, Repair.NOTHING);
    }

    /** Returns the index in {@link #repairs} that stands for the whole replacement. */
    int whole() {
        return segments.size();
    }

    /** Returns the first node past the target. */
    int after() {
        return target.tree().after(target.last());
    }

    /** Returns the replacement's text with one letter for each capture, which tells what sort of code it is. */
    String sketch() {
        return sketch(segments);
    }

    static String sketch(List<Segment> segments) {
        var text = new StringBuilder();
        for (Segment segment : segments) {
            text.append(
                    segment instanceof Segment.Text own ? own.text() : ((Segment.Hole) segment).isEmpty() ? "" : "x");
        }
        return text.toString();
    }

    /** Returns the outermost edits that are to be made among some splices and those nested in them. */
    static List<PendingEdit> live(List<PendingEdit> edits) {
        return liveWithin(edits, 0, Integer.MAX_VALUE);
    }

    /** Returns the outermost edits that are to be made within a hole of this one. */
    List<PendingEdit> liveIn(Segment.Hole hole) {
        FlatTree tree = target.tree();
        return nested.isEmpty() ? List.of() : liveWithin(nested, hole.first(), tree.after(hole.last()));
    }

    private static List<PendingEdit> liveWithin(List<PendingEdit> edits, int fromNode, int toNode) {
        List<PendingEdit> found = new ArrayList<>();
        for (PendingEdit edit : edits) {
            if (edit.refusal == null && edit.target.first() >= fromNode && edit.after() <= toNode) {
                found.add(edit);
            } else if (edit.target.first() < toNode && edit.after() > fromNode) {
                found.addAll(liveWithin(edit.nested, fromNode, toNode));
            }
        }
        return found;
    }
}
