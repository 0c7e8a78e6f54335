package dev.greph;

import java.util.List;

/**
 * How a run went.
 *
 * @param truncated whether there were more results than the {@linkplain Search#limit limit} allowed
 * @param filesSkipped how many files indexes ruled out, some of which the scope might have left out too
 * @param filesSearched how many files were searched while indexes were consulted
 * @param notes a sentence for each index that the search met, on whether and how it was used
 * @param warnings a sentence for each thing that the user should hear of, such as a damaged index
 */
public record SearchReport(
        boolean truncated, long filesSkipped, long filesSearched, List<String> notes, List<String> warnings) {
    /** Copies the lists. */
    public SearchReport {
        notes = List.copyOf(notes);
        warnings = List.copyOf(warnings);
    }
}
