package dev.greph.cli.serve.mcp;

import dev.greph.cli.data.Records;
import dev.greph.rewrite.FileChange;
import java.util.Map;

/** What a rewrite comes to, in the shape of the summary of {@code greph --json}. */
final class Totals {
    private long replacements;
    private long files;
    private long skipped;

    void add(FileChange change) {
        replacements += change.replacements();
        files += change.edits().isEmpty() ? 0 : 1;
        skipped += change.skips().size();
    }

    Map<String, Object> describe() {
        return Records.object("replacements", replacements, "files", files, "skipped", skipped);
    }
}
