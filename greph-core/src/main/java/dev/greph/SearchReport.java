package dev.greph;

import dev.greph.files.FileProblem;
import dev.greph.internal.run.RunReport;
import java.util.List;

/**
 * How a run went.
 *
 * @param truncated whether there were more results than the {@linkplain Search#limit limit} allowed
 * @param filesSkipped how many files indexes ruled out, some of which the scope might have left out too
 * @param filesSearched how many files were searched while indexes were consulted
 * @param notes a sentence for each index that the search met, on whether and how it was used
 * @param problems the files that could not be searched and the matches that could not be decided, in order
 * @param warnings a sentence for each further thing that the user should hear of, such as a damaged index
 */
public record SearchReport(
        boolean truncated,
        long filesSkipped,
        long filesSearched,
        List<String> notes,
        List<FileProblem> problems,
        List<String> warnings) {
    /** Copies the lists. */
    public SearchReport {
        notes = List.copyOf(notes);
        problems = List.copyOf(problems);
        warnings = List.copyOf(warnings);
    }

    static SearchReport of(RunReport run, List<FileProblem> problems) {
        return new SearchReport(
                run.truncated(), run.filesSkipped(), run.filesSearched(), run.notes(), problems, run.warnings());
    }
}
