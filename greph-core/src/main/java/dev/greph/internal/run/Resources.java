package dev.greph.internal.run;

import dev.greph.index.Indexes;
import java.io.InputStream;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a request that belong to one process. Serialisation leaves them behind.
 *
 * @param input what the operand {@code -} reads. The search leaves it open.
 * @param inputName what results call that input
 */
public record Resources(
        @Nullable Indexes indexes,
        @Nullable StopSignal stop,
        @Nullable InputStream input,
        String inputName,
        @Nullable RunProgress progress)
        implements Serializable {
    public static final Resources NONE = new Resources(null, null, null, "-", null);

    public static Resources reading(String inputName, InputStream input) {
        return new Resources(null, null, input, inputName, null);
    }

    public Resources withIndexes(@Nullable Indexes others) {
        return new Resources(others, stop, input, inputName, progress);
    }

    public Resources withStop(StopSignal signal) {
        return new Resources(indexes, signal, input, inputName, progress);
    }

    public Resources withProgress(@Nullable RunProgress other) {
        return new Resources(indexes, stop, input, inputName, other);
    }

    /** Names the stage that the run is in, if anybody is watching. */
    void begin(String stage) {
        if (progress != null) {
            progress.begin(stage);
        }
    }

    private Object writeReplace() {
        return NONE;
    }
}
