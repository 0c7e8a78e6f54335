package dev.greph.index;

import java.nio.file.Path;
import java.time.Instant;

/** What an index holds. It is not for callers to implement. */
public interface IndexStats {
    /** Returns the real path of the indexed directory. */
    Path root();

    /** Whether the index holds syntax trees. */
    boolean hasSyntax();

    /** Returns how many files it lists. */
    long files();

    /** Returns the size of the files whose text it holds. */
    long sourceBytes();

    /** Returns the size on disk of all but the syntax trees. */
    long textBytes();

    /** Returns the size on disk of the syntax trees. */
    long syntaxBytes();

    /** Returns when it was last built or refreshed. */
    Instant written();

    /** Returns how many files were found new, changed or gone by the call that gave these figures. */
    long changedFiles();
}
