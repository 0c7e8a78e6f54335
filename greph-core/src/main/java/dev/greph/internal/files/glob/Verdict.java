package dev.greph.internal.files.glob;

/** What a set of rules says about a path. */
public enum Verdict {
    NONE,
    /** A rule without {@code !} matched last. */
    LISTED,
    /** A rule with {@code !} matched last. */
    EXCEPTED;

    public Verdict or(Verdict weaker) {
        return this == NONE ? weaker : this;
    }
}
