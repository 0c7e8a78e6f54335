package dev.greph.internal.lang.java.symbols.rename;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.lang.java.symbols.JavaFile;
import dev.greph.rewrite.Edit;
import java.nio.file.Path;
import java.util.List;

/**
 * A file before and after a rename, which may also have moved it.
 *
 * @param edits in order, and disjoint
 */
public record EditedFile(JavaFile before, JavaFile after, List<Edit> edits) {
    static EditedFile of(JavaFile before, List<Edit> edits, Path newPath) {
        return new EditedFile(
                before, before.changedTo(newPath, Edit.applyAll(before.text().bytes(), edits)), edits);
    }

    private static int growthOf(Edit edit) {
        return OsStrings.encode(edit.replacement()).length - (edit.end() - edit.start());
    }

    int offsetAfter(int offset) {
        int moved = offset;
        for (int i = 0; i < edits.size() && edits.get(i).end() <= offset; i++) {
            moved += growthOf(edits.get(i));
        }
        return moved;
    }

    /**
     * Maps an offset in the edited file to one in the original. An offset within new text maps to the start of the text
     * that it replaced.
     */
    int offsetBefore(int offset) {
        int growth = 0;
        for (Edit edit : edits) {
            if (offset - growth < edit.end() + growthOf(edit)) {
                return Math.min(offset - growth, edit.start());
            }
            growth += growthOf(edit);
        }
        return offset - growth;
    }
}
