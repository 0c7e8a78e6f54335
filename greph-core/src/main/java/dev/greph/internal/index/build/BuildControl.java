package dev.greph.internal.index.build;

import dev.greph.internal.files.io.Boundary;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Hooks by which a caller paces, limits and observes a build. An exception from one ends it, and leaves the index as it was. */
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

    /** Called for each file that the scan finds. */
    default void found(Path directory, String name) throws IOException {}

    /** Called once the whole tree has been scanned. */
    default void scanned() throws IOException {}

    default void beforeReading() {}

    /** Called as files are read, with how many have been and how many must be. */
    default void report(long done, long total) {}

    default void beforeWriting(long bytes) throws IOException {}
}
