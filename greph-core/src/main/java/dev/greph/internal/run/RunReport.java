package dev.greph.internal.run;

import java.util.ArrayList;
import java.util.List;

/**
 * How a run went.
 *
 * @param truncated whether there were more results than the request's limit allowed
 * @param notes a sentence for each index that the run met, on whether and how it was used
 * @param warnings what the user should hear of, and is about no single file
 */
public record RunReport(
        boolean truncated, long filesSkipped, long filesSearched, List<String> notes, List<String> warnings) {
    public RunReport withWarnings(List<String> more) {
        List<String> all = new ArrayList<>(warnings);
        all.addAll(more);
        return new RunReport(truncated, filesSkipped, filesSearched, notes, List.copyOf(all));
    }
}
