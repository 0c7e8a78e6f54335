package dev.greph.internal.code.condition;

import org.jspecify.annotations.Nullable;

/**
 * The answer to a question about a type: yes, no or unknown.
 *
 * @param holds whether the answer is yes
 * @param missing the name or the code that could not be resolved, if the answer is unknown
 */
public record Answer(boolean holds, @Nullable String missing) {
    public static final Answer YES = new Answer(true, null);
    public static final Answer NO = new Answer(false, null);

    /** The answer to a question about the release of a module whose build names none. */
    public static final Answer UNKNOWN_RELEASE = unknown("the Java release (give it with --release)");

    public static Answer of(boolean holds) {
        return holds ? YES : NO;
    }

    public static Answer unknown(String missing) {
        return new Answer(false, missing);
    }

    /** Returns yes if either answer is yes, even if the other is unknown. */
    public Answer or(Answer other) {
        return holds || other.equals(NO) || (missing != null && !other.holds) ? this : other;
    }

    /** Returns no if either answer is no, even if the other is unknown. */
    public Answer and(Answer other) {
        return not().or(other.not()).not();
    }

    public Answer not() {
        return missing != null ? this : of(!holds);
    }
}
