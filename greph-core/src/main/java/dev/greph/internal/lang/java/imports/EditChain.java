package dev.greph.internal.lang.java.imports;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.rewrite.Edit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes edits in a text, and combines them with further edits of the result into edits of the original. */
final class EditChain {
    /** The text after the first edits. */
    final byte[] text;

    private final byte[] original;
    private final List<Step> firstSteps = new ArrayList<>();

    /**
     * A range of {@link #text} that one of the first edits has made, or that a further one changes.
     *
     * @param growth by how many bytes a first edit has made the text longer
     */
    private record Step(
            int start,
            int end,
            int growth,
            int matches,
            @Nullable Edit further) {}

    EditChain(byte[] original, Map<Edit, Integer> edits) {
        this.original = original;
        text = Edit.applyAll(original, List.copyOf(edits.keySet()));
        int shift = 0;
        for (Map.Entry<Edit, Integer> entry : edits.entrySet()) {
            Edit edit = entry.getKey();
            int length = OsStrings.encode(edit.replacement()).length;
            int growth = length - (edit.end() - edit.start());
            firstSteps.add(
                    new Step(edit.start() + shift, edit.start() + shift + length, growth, entry.getValue(), null));
            shift += growth;
        }
    }

    /** Returns where the replacement of one of the first edits starts in {@link #text}. */
    int start(int edit) {
        return firstSteps.get(edit).start;
    }

    int end(int edit) {
        return firstSteps.get(edit).end;
    }

    /** Returns the edits of the original, each with its number of matches. Edits that touch become one. */
    Map<Edit, Integer> followedBy(List<Edit> further) {
        List<Step> steps = new ArrayList<>(firstSteps);
        further.forEach(edit -> steps.add(new Step(edit.start(), edit.end(), 0, 0, edit)));
        steps.sort(Comparator.comparingInt(Step::start).thenComparingInt(Step::end));
        Map<Edit, Integer> combined = new LinkedHashMap<>();
        int shift = 0;
        int next = 0;
        int unchanged = 0;
        while (next < steps.size()) {
            int start = steps.get(next).start;
            int end = start;
            int oldStart = start - shift;
            int matches = 0;
            List<Edit> within = new ArrayList<>();
            for (; next < steps.size() && steps.get(next).start <= end; next++) {
                Step step = steps.get(next);
                end = Math.max(end, step.end);
                shift += step.growth;
                matches += step.matches;
                if (step.further != null) {
                    within.add(new Edit(step.start - start, step.end - start, step.further.replacement()));
                }
            }
            byte[] replacement = Edit.applyAll(Arrays.copyOfRange(text, start, end), within);
            if (!Arrays.equals(replacement, 0, replacement.length, original, oldStart, end - shift)) {
                combined.put(new Edit(oldStart, end - shift, OsStrings.decode(replacement)), matches);
            } else {
                unchanged += matches;
            }
        }
        if (!combined.isEmpty()) {
            // A match whose text ends up unchanged still counts as rewritten, since its import has changed.
            combined.merge(combined.keySet().iterator().next(), unchanged, Integer::sum);
        }
        return combined;
    }
}
