package dev.greph.internal.index;

import dev.greph.files.FileProblem;
import dev.greph.internal.bytes.OsStrings;
import java.io.IOException;
import java.nio.file.Path;

/** An index's file is not what was written. */
final class DamageException extends IOException {
    private static final long serialVersionUID = 1;

    /** Whether the index may be sound, and merely of a format that this release cannot read. */
    final boolean isOfLaterRelease;

    DamageException(String reason) {
        this(reason, false);
    }

    DamageException(String reason, boolean isOfLaterRelease) {
        super(reason);
        this.isOfLaterRelease = isOfLaterRelease;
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
