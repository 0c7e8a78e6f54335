package dev.greph.internal.index.format;

import dev.greph.files.FileProblem;
import dev.greph.internal.bytes.OsStrings;
import java.io.IOException;
import java.nio.file.Path;

/** An index's file is not what was written. */
public final class CorruptIndexException extends IOException {
    private static final long serialVersionUID = 1;

    /** Whether the index may be sound, and merely of a format that this release cannot read. */
    public final boolean isOfLaterRelease;

    CorruptIndexException(String reason) {
        this(reason, false);
    }

    CorruptIndexException(String reason, boolean isOfLaterRelease) {
        super(reason);
        this.isOfLaterRelease = isOfLaterRelease;
    }

    /** Returns the message for any failure to read the index of a root. */
    public static String advice(Path root, IOException failure) {
        String reason = failure instanceof CorruptIndexException
                ? failure.getMessage()
                : FileProblem.of("one of its files", failure).message();
        return "the index of " + OsStrings.of(root) + " cannot be used (" + reason
                + "); 'greph-index build' replaces it";
    }
}
