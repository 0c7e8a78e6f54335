package dev.greph.files;

/** Thrown when a search for changed lines cannot tell what has changed. The message names the cause. */
public final class GitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Creates the exception. */
    public GitException(String message) {
        super(message);
    }
}
