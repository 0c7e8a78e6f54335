package dev.greph.internal.walk;

/** What a set of rules says about a path. */
enum Verdict {
    NONE,
    /** A rule without {@code !} matched last. */
    LISTED,
    /** A rule with {@code !} matched last. */
    EXCEPTED;

    Verdict or(Verdict weaker) {
        return this == NONE ? weaker : this;
    }
}
