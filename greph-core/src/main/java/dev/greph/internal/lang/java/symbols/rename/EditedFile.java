package dev.greph.internal.lang.java.symbols.rename;

import dev.greph.internal.lang.java.symbols.JavaFile;
import dev.greph.internal.lang.java.types.MappedText;
import dev.greph.rewrite.Edit;
import java.nio.file.Path;
import java.util.List;

/**
 * A file before and after a rename, which may also have moved it.
 *
 * @param edits in order, and disjoint
 */
public record EditedFile(JavaFile before, JavaFile after, List<Edit> edits, MappedText text) {
    static EditedFile of(JavaFile before, List<Edit> edits, Path newPath) {
        var text = new MappedText(before.text().bytes(), edits);
        return new EditedFile(before, before.changedTo(newPath, text.bytes), edits, text);
    }
}
