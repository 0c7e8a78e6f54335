package dev.greph.files;

/** Thrown when a search for changed lines cannot tell what has changed. The message names the cause. */
public final class GitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What stood in the way. */
    public enum Kind {
        /** A root is not in the work tree of a repository. */
        NO_REPOSITORY,
        /** The ref names no commit. */
        UNKNOWN_REF,
        /** The clone is shallow or partial, and lacks what is needed. */
        INCOMPLETE_CLONE,
        /** The ref and {@code HEAD} have no common ancestor. */
        NO_MERGE_BASE,
        /** The repository is damaged, or of a format that cannot be read. */
        UNREADABLE
    }

    private final Kind kind;

    /** Creates the exception. */
    public GitException(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    /** Returns what stood in the way. */
    public Kind kind() {
        return kind;
    }
}
