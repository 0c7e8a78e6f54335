package dev.greph.cli.invocation;

import java.io.IOException;

/** The reader of an output has gone, as after {@code | head}. A command ends at once and says nothing. */
public final class ClosedPipeException extends IOException {
    private static final long serialVersionUID = 1;

    public ClosedPipeException(IOException cause) {
        super("Broken pipe", cause);
    }
}
