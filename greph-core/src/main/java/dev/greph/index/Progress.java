package dev.greph.index;

/** Hears how far a build has got. The build's threads call it one at a time. */
@FunctionalInterface
public interface Progress {
    /** Listens to nothing. */
    Progress NONE = (done, total) -> {};

    /** Tells that so many files have been read, of those that must be. */
    void report(long done, long total);
}
