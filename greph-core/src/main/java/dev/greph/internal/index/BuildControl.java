package dev.greph.internal.index;

import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.files.walk.WalkEntry;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Has a say in how a build goes. Whatever it throws ends the build, and leaves the index as it was. */
public interface BuildControl {
    /** For a build that somebody is waiting for. */
    BuildControl FOREGROUND = new BuildControl() {};

    default int maxThreads() {
        return Runtime.getRuntime().availableProcessors();
    }

    /** Returns the boundary outside which the build may read nothing, if there is one. */
    default @Nullable Boundary boundary() {
        return null;
    }

    /** Hears of each file that the survey finds. */
    default void found(WalkEntry file) throws IOException {}

    /** Hears that a pass of the survey is complete. Another may follow. */
    default void surveyed() throws IOException {}

    default void beforeReading() {}

    /** Hears that so many files have been read, of those that must be. */
    default void report(long done, long total) {}

    default void beforeWriting(long bytes) throws IOException {}
}
