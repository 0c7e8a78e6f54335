package dev.greph.internal.files.io;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the indexes know about a file as it is now. For a file that is new or has changed, that is at most its syntax
 * tree: it is not ruled out, and has no excerpts.
 */
public interface KnownFile {
    /** Whole lines, from one offset up to another. */
    record LineRange(int start, int end, int linesBefore) {}

    /** Whether the file has no match, and need not be read. */
    boolean isRuledOut();

    /** Returns the size of a file that is ruled out or has excerpts. */
    long size();

    /** Returns the only runs of lines that may have a match, in order; or none, if that is not known. */
    List<LineRange> excerpts();

    /** Returns the file's stamp, or {@link Stamps#NONE} if that takes a system call to find out. */
    default long stamp() {
        return Stamps.NONE;
    }

    /** Returns the file's encoded syntax tree, if there is one. */
    byte @Nullable [] storedTree();

    /** Whether a tree that has just been parsed from the file is worth encoding for {@link #keepTree}. */
    default boolean wantsTree() {
        return false;
    }

    /** Remembers the encoded tree of the whole file for later searches, if there is room. It never fails. */
    default void keepTree(byte[] encoded) {}
}
