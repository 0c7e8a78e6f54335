package dev.greph.internal.files.walk;

import dev.greph.internal.files.io.FolderReader;
import dev.greph.internal.files.io.KnownFile;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells one run of a walk what it need not look at. Several threads call it at once. */
public interface Guide {
    /** Returns the place of a root that is a folder, or null if nothing is known in or below it. */
    @Nullable
    Place root(Path folder);

    /** Returns what is known about a root that is a regular file. It is never ruled out. */
    @Nullable
    KnownFile rootFile(Path file);

    /** Notes that a visitor gets a file. */
    void visiting(@Nullable KnownFile file);

    /** Whether a file that is ruled out may be kept from the visitors. If so, it counts as skipped. */
    boolean omitsRuledOut();

    /** One folder. A reader, if there is one, belongs to the calling thread. */
    interface Place {
        @Nullable
        Place folder(String name);

        /** Whether all that lies in and below the folder is omitted. */
        boolean omitsAll(boolean followsLinks, @Nullable FolderReader reader);

        @Nullable
        KnownFile file(String name, @Nullable FolderReader reader);

        /**
         * Returns, in no order, the folder's names but for ruled-out files; or null if it must be listed. Names that
         * start with a dot all stay, since they may hold ignore rules.
         */
        @Nullable
        List<FolderReader.Name> listing(@Nullable FolderReader reader);
    }
}
