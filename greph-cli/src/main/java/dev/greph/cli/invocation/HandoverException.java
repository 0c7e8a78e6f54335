package dev.greph.cli.invocation;

/** Asks the launcher to run the command again in the next kind of {@link Host}. */
public final class HandoverException extends RuntimeException {
    private static final long serialVersionUID = 1;

    HandoverException() {
        super("the command needs another kind of JVM", null, false, false);
    }
}
