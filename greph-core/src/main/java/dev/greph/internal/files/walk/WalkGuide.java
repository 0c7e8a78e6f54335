package dev.greph.internal.files.walk;

import dev.greph.internal.files.io.DirectoryReader;
import dev.greph.internal.files.io.KnownFile;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells one run of a walk what it need not look at. An index implements it. Several threads call it at once. */
public interface WalkGuide {
    /** Returns the guide to a root that is a directory, or null if nothing is known in or below it. */
    @Nullable
    Directory root(Path directory);

    /** Returns what is known about a root that is a regular file. It is never ruled out. */
    @Nullable
    KnownFile rootFile(Path file);

    /** Notes that a visitor gets a file. */
    void visiting(@Nullable KnownFile file);

    /** Whether a file that is ruled out may be kept from the visitors. If so, it counts as skipped. */
    boolean omitsRuledOut();

    /**
     * What a walk skips in one directory. An index holds nothing about ignored and hidden entries, so it can replace
     * the listing of a directory with such entries only if the walk would skip them too.
     *
     * @param rules a hash of the ignore rules in force, or {@link #OTHER_RULES}
     */
    record Filtering(long rules, boolean skipsHidden, boolean followsLinks) {
        /** Stands for settings under which the usual ignore files do not decide. No hash has this value. */
        public static final long OTHER_RULES = 2;
    }

    /** The guide to one directory. A reader, if there is one, belongs to the calling thread. */
    interface Directory {
        /** Returns the guide to a subdirectory, given what the walk skips in this one. */
        @Nullable
        Directory subdirectory(String name, Filtering filtering);

        /** Whether the guide's listing was made under the same ignore rules as the walk has here. */
        default boolean hasSameRules(Filtering filtering) {
            return false;
        }

        /** Whether the walk can leave out the directory with all that lies below it. */
        default boolean omitsAll(@Nullable DirectoryReader reader) {
            return false;
        }

        default @Nullable KnownFile file(String name, @Nullable DirectoryReader reader) {
            return null;
        }

        /**
         * Returns the directory's entries in no particular order, or null if it must be listed. Files that are ruled out, and
         * entries that the walk would skip, may be missing. Ignore files never are.
         */
        default @Nullable List<DirectoryReader.Name> listing(@Nullable DirectoryReader reader) {
            return null;
        }
    }
}
