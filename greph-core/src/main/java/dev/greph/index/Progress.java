package dev.greph.index;

/** Receives the progress of an index build. The build's threads call it one at a time. */
@FunctionalInterface
public interface Progress {
    /** Ignores every report. */
    Progress NONE = (done, total) -> {};

    /** Reports how many files have been read, and how many must be. */
    void report(long done, long total);
}
