package dev.greph.internal.files.io;

import java.io.IOException;
import java.util.Objects;

/** A source could not be opened or read. A separate type distinguishes this from an I/O failure in the sink. */
public final class SourceException extends IOException {
    private static final long serialVersionUID = 1;

    /** Wraps the failure of an open or a read. */
    public SourceException(IOException failure) {
        super(failure.getMessage(), failure);
    }

    /** Returns what the open or the read threw. */
    public IOException failure() {
        return (IOException) Objects.requireNonNull(getCause());
    }
}
