package dev.greph.internal.code.edit;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.rewrite.Skip;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A target while its edit is worked out: the targets nested in it, and what has been decided about it so far. */
final class Splice {
    final Target target;
    final List<Piece> pieces;
    final List<Splice> nested = new ArrayList<>();

    /** One for each piece, of which only those of holes matter, and a last one for the whole replacement. */
    List<Repair> repairs;

    /** The line breaks of the replacement's own text, by number, that lie in strings and so get no indentation. */
    final BitSet literalBreaks = new BitSet();

    /** Whether the edit has been tried alone, so that its repairs are final. */
    boolean isSettled;

    /** Why the edit is not made, if it is not. */
    Skip.@Nullable Reason refusal;

    Splice(Target target, List<Piece> pieces) {
        this.target = target;
        this.pieces = pieces;
        repairs = Collections.nCopies(pieces.size() + 1, Repair.NOTHING);
    }

    /** Returns the index in {@link #repairs} that stands for the whole replacement. */
    int whole() {
        return pieces.size();
    }

    /** Returns the first node past the target. */
    int after() {
        return target.tree().after(target.last());
    }

    /** Returns the replacement's text with one letter for each capture, which tells what sort of code it is. */
    String sketch() {
        return sketch(pieces);
    }

    static String sketch(List<Piece> pieces) {
        var text = new StringBuilder();
        for (Piece piece : pieces) {
            text.append(piece instanceof Piece.Text own ? own.text() : ((Piece.Hole) piece).isEmpty() ? "" : "x");
        }
        return text.toString();
    }

    /** Returns the outermost edits that are to be made among some splices and those nested in them. */
    static List<Splice> live(List<Splice> splices) {
        return liveWithin(splices, 0, Integer.MAX_VALUE);
    }

    /** Returns the outermost edits that are to be made within a hole of this one. */
    List<Splice> liveIn(Piece.Hole hole) {
        FlatTree tree = target.tree();
        return nested.isEmpty() ? List.of() : liveWithin(nested, hole.first(), tree.after(hole.last()));
    }

    private static List<Splice> liveWithin(List<Splice> splices, int fromNode, int toNode) {
        List<Splice> found = new ArrayList<>();
        for (Splice splice : splices) {
            if (splice.refusal == null && splice.target.first() >= fromNode && splice.after() <= toNode) {
                found.add(splice);
            } else if (splice.target.first() < toNode && splice.after() > fromNode) {
                found.addAll(liveWithin(splice.nested, fromNode, toNode));
            }
        }
        return found;
    }
}
