package dev.greph.cli.serve.mcp;

import dev.greph.cli.data.JsonRecords;
import dev.greph.rewrite.FileChange;
import java.util.Map;

/** The counts of a rewrite, in the shape of the summary of {@code greph --json}. */
final class Totals {
    private long replacements;
    private long files;
    private long skipped;

    /** Whether a change touches its file, as one does not that only has skipped matches. */
    static boolean writes(FileChange change) {
        return !change.edits().isEmpty() || change.destination().isPresent();
    }

    void add(FileChange change) {
        replacements += change.replacements();
        files += writes(change) ? 1 : 0;
        skipped += change.skips().size();
    }

    Map<String, Object> describe() {
        return JsonRecords.object("replacements", replacements, "files", files, "skipped", skipped);
    }
}
