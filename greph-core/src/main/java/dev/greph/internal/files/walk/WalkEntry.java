package dev.greph.internal.files.walk;

import dev.greph.files.Turn;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;

/** A file that a walk found. It may be kept after its visit, though its {@link #turn()} may not. */
public interface WalkEntry {
    /** Returns the path to open, already resolved against the walk's working directory. */
    Path path();

    /** Returns the name to show: the root as it was given, then the names below it. The array must not be changed. */
    byte[] displayPath();

    /** Returns the last part of {@link #displayPath()}, escaped as by {@link OsStrings}. */
    String name();

    /** Returns how many levels below its root the entry lies; 0 for the root itself. */
    int depth();

    /** Whether the entry was named as a root, rather than found in a directory. */
    default boolean isExplicit() {
        return depth() == 0;
    }

    /** Whether the entry is the root {@code -}. It then has no file behind its path. */
    boolean isStandardInput();

    /** Whether the entry is a regular file, or a followed link to one. */
    boolean isRegularFile();

    /** Whether the entry is a directory, or a followed link to one. */
    boolean isDirectory();

    /** Returns the size in bytes, or 0 if it is not known. */
    long size();

    /** Returns the attributes of the entry, or of a followed link's target. A file that has vanished may have none. */
    Optional<BasicFileAttributes> attributes();

    /** Reads the whole file, which must be smaller than 2 GiB. It is valid only during the visit. */
    byte[] readAllBytes() throws IOException;

    /** Returns the entry's place in the walk's output. It is valid only during the visit. */
    Turn turn();
}
