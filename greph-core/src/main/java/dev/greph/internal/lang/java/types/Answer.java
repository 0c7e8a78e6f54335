package dev.greph.internal.lang.java.types;

import org.jspecify.annotations.Nullable;

/**
 * The answer to a {@link Question}.
 *
 * @param missing what could not be resolved, if there is no telling; {@code holds} then means nothing
 */
public record Answer(boolean holds, @Nullable String missing) {
    static final Answer YES = new Answer(true, null);
    static final Answer NO = new Answer(false, null);

    static Answer unknown(String missing) {
        return new Answer(false, missing);
    }
}
