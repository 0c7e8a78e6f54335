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
 * @param problems the files that could not be read or planned, and the matches that could not be decided
 * @param warnings what is about no single file, such as a language in which the template is not valid
 */
public record RewritePlan(List<FileChange> changes, List<FileProblem> problems, List<String> warnings) {
    /** Copies the lists. */
    public RewritePlan {
        changes = List.copyOf(changes);
        problems = List.copyOf(problems);
        warnings = List.copyOf(warnings);
    }

    /** Returns one unified diff of all the changes. */
    public String diff() {
        return changes.stream().map(FileChange::diff).collect(Collectors.joining());
    }

    /** Applies each change, and returns what had to be left alone: the plan's own problems, and each failed write. */
    public List<FileProblem> apply() {
        List<FileProblem> failures = new ArrayList<>(problems);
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
