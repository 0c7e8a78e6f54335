package dev.greph.internal.code.edit;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.rewrite.Skip;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A replacement while its edit is worked out: the ones nested in it, and what has been decided about it so far. */
final class PendingEdit {
    final CodeReplacement target;
    final List<PendingEdit> nested = new ArrayList<>();
    List<Segment> segments;

    /** The segments with the template's layout, if {@link #segments} has the source's and no comment depends on that. */
    private @Nullable List<Segment> fallback;

    /** Caches {@link #sketch()}, which several checks of each edit ask for. */
    private @Nullable String sketch;

    /** How many times the edit's text stands in the result, given that the templates around it may repeat it. */
    long copies = 1;

    /** One for each segment, of which only those of holes matter, and a last one for the whole replacement. */
    List<Repair> repairs;

    /** The line breaks of the replacement's own text, by number, that lie in strings and so get no indentation. */
    final BitSet literalBreaks = new BitSet();

    /** Whether the edit has been tried alone, so that its repairs are final. */
    boolean isSettled;

    /** Why the edit is not made, if it is not. */
    @Nullable
    Skip skip;

    PendingEdit(CodeReplacement target, List<Segment> segments) {
        this.target = target;
        this.segments = segments;
        repairs = Collections.nCopies(segments.size() + 1, Repair.NOTHING);
    }

    void refuse(Skip.Reason reason, String detail) {
        skip = new Skip(target.start(), target.end(), reason, detail);
    }

    /** Replaces the segments by ones with the source's layout. */
    void keepLayout(List<Segment> kept, boolean mayFallBack) {
        fallback = mayFallBack && !kept.equals(segments) ? segments : null;
        use(kept);
    }

    /** Goes back to the template's layout, or returns false if that is no option. */
    boolean dropLayout() {
        if (fallback == null) {
            return false;
        }
        use(fallback);
        fallback = null;
        return true;
    }

    private void use(List<Segment> others) {
        segments = others;
        sketch = null;
        repairs = Collections.nCopies(others.size() + 1, Repair.NOTHING);
        literalBreaks.clear();
    }

    /** Returns the index in {@link #repairs} that stands for the whole replacement. */
    int whole() {
        return segments.size();
    }

    /** Returns the first node past the target. */
    int after() {
        return target.after();
    }

    /** Returns the replacement's text with one letter for each capture, which tells what sort of code it is. */
    String sketch() {
        if (sketch == null) {
            sketch = sketch(segments);
        }
        return sketch;
    }

    static String sketch(List<Segment> segments) {
        var text = new StringBuilder();
        for (Segment segment : segments) {
            if (segment instanceof Segment.Hole hole) {
                text.append(hole.isEmpty() ? "" : "x");
            } else {
                text.append(segment instanceof Segment.Text own ? own.text() : " ");
            }
        }
        return text.toString();
    }

    /** Returns the outermost edits that are to be made among some edits and those nested in them. */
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
            if (edit.skip == null && edit.target.first() >= fromNode && edit.after() <= toNode) {
                found.add(edit);
            } else if (edit.target.first() < toNode && edit.after() > fromNode) {
                found.addAll(liveWithin(edit.nested, fromNode, toNode));
            }
        }
        return found;
    }
}
