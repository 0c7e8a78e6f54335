package dev.greph.internal.index;

import dev.greph.files.FileProblem;
import dev.greph.files.OsStrings;
import java.io.IOException;
import java.nio.file.Path;

/** An index's file is not what was written. */
final class DamageException extends IOException {
    private static final long serialVersionUID = 1;

    DamageException(String reason) {
        super(reason);
    }

    /** Words any failure to read the index of a root. */
    static String advice(Path root, IOException failure) {
        String reason = failure instanceof DamageException
                ? failure.getMessage()
                : FileProblem.of(OsStrings.encode("one of its files"), failure).message();
        return "the index of " + OsStrings.of(root) + " cannot be used (" + reason
                + "); 'greph-index build' replaces it";
    }
}
