package dev.greph.rewrite;

import dev.greph.files.FileProblem;
import dev.greph.files.Scope;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The changes for a whole walk.
 *
 * @param changes one for each file that has a match, in the walk's order
 * @param problems the files that could not be read or planned, and the matches that could not be decided
 * @param warnings what is about no single file, such as a language in which the template is not valid
 * @param allOrNothing whether the changes depend on each other, as those of a rename do
 */
public record RewritePlan(
        List<FileChange> changes, List<FileProblem> problems, List<String> warnings, boolean allOrNothing) {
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

    /**
     * Applies the changes, and returns what had to be left alone: the plan's own problems, and each failed write. If
     * the plan is all or nothing, the first failure rolls back the changes before it.
     */
    public List<FileProblem> apply() {
        return applyWithin(Scope.of());
    }

    /** Does the same, and writes nothing outside a scope's {@linkplain Scope#withBoundary boundary}. */
    public List<FileProblem> applyWithin(Scope scope) {
        List<FileProblem> failures = new ArrayList<>(problems);
        Deque<FileChange> made = new ArrayDeque<>();
        for (FileChange change : changes) {
            if (tryToApply(change, scope, failures)) {
                made.push(change);
            } else if (allOrNothing) {
                made.forEach(each -> tryToApply(each.reversed(), scope, failures));
                break;
            }
        }
        return failures;
    }

    private static boolean tryToApply(FileChange change, Scope scope, List<FileProblem> failures) {
        try {
            change.applyWithin(scope);
            return true;
        } catch (IOException e) {
            failures.add(FileProblem.of(change.source().name(), e));
            return false;
        }
    }
}
