package dev.greph.rewrite;

import dev.greph.files.FileProblem;
import dev.greph.internal.bytes.OsStrings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The changes for a whole walk.
 *
 * @param changes one for each file that has a match, in the walk's order
 * @param problems the files that could not be read or planned
 */
public record RewritePlan(List<FileChange> changes, List<FileProblem> problems) {
    /** Copies the lists. */
    public RewritePlan {
        changes = List.copyOf(changes);
        problems = List.copyOf(problems);
    }

    /** Returns one unified diff of all the changes. */
    public String diff() {
        return changes.stream().map(FileChange::diff).collect(Collectors.joining());
    }

    /** Applies each change, and returns the files that had to be left alone. */
    public List<FileProblem> apply() {
        List<FileProblem> failures = new ArrayList<>();
        for (FileChange change : changes) {
            try {
                change.apply();
            } catch (IOException e) {
                failures.add(FileProblem.of(OsStrings.encode(change.source().name()), e));
            }
        }
        return failures;
    }
}
