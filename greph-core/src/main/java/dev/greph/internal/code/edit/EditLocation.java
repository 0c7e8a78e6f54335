package dev.greph.internal.code.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Where one edit was in the old text, and where its parts have come to lie in the new. */
final class EditLocation {
    final PendingEdit edit;

    // What is replaced: the target, and perhaps a comma or a semicolon beside it.
    int oldStart;
    int oldEnd;
    int firstNode;
    int afterNode;

    /** Whether the edit empties a block, and so must supply the statement that does nothing. */
    boolean fillsBlock;

    // The range of the new text, with any spaces and brackets that were added around it.
    int newStart;
    int newEnd;

    final PlacedPart whole;
    final List<PlacedPart> holes = new ArrayList<>();

    /** The offset of each line break of the replacement's own text, or -1 if it was given no indentation. */
    final List<Integer> indentedBreaks = new ArrayList<>();

    /** The whitespace and comments that were taken over from the source. */
    final List<PlacedSpacing> spacings = new ArrayList<>();

    record PlacedSpacing(int start, int end, boolean mayEndStatement) {}

    /** The whole replacement or a hole, in the new text. The outer range includes its parentheses or braces. */
    static final class PlacedPart {
        /** The index in {@link PendingEdit#repairs}. */
        final int index;

        Repair.Wrap wrap = Repair.Wrap.NONE;
        int outerStart;
        int start;
        int end;
        int outerEnd;

        /** The edits that were made within a hole. */
        List<EditLocation> nested = List.of();

        PlacedPart(int index) {
            this.index = index;
        }

        boolean isWrapped() {
            return outerStart < start;
        }
    }

    EditLocation(CodeTree code, PendingEdit edit) {
        this.edit = edit;
        oldStart = edit.target.start();
        oldEnd = Math.max(oldStart, code.endWithoutReturn(edit.target.last()));
        firstNode = edit.target.first();
        afterNode = edit.after();
        whole = new PlacedPart(edit.whole());
    }

    /** Returns how many matches this rewrites. One that is copied into several holes counts once. */
    int matchCount() {
        if (edit.nested.isEmpty()) {
            return 1;
        }
        Set<PendingEdit> found = Collections.newSetFromMap(new IdentityHashMap<>());
        gather(found);
        return found.size();
    }

    private void gather(Set<PendingEdit> found) {
        if (found.add(edit)) {
            holes.forEach(hole -> hole.nested.forEach(inner -> inner.gather(found)));
        }
    }
}
