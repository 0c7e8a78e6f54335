package dev.greph.internal.code.edit;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.TreeParser;
import dev.greph.rewrite.Edit;
import dev.greph.rewrite.Skip;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The edits for the matches in one source. After them, each replacement's tree stands in its match's place, each
 * capture's tree in its hole, and the rest is as it was. A match within another's capture is rewritten there.
 *
 * @param edits in order and disjoint, each with the number of matches that it rewrites
 * @param skips the matches that are left alone, in order
 * @param repaired the targets whose plain splice would have regrouped code, and that got brackets or a space
 */
public record CodeEdits(Map<Edit, Integer> edits, List<Skip> skips, List<CodeReplacement> repaired) {
    /**
     * Plans the edits. The targets may lie in several trees of the source, as with scripts in HTML.
     *
     * @param forced whether to make the plain edits, with no check and no repair
     * @throws dev.greph.code.ParseLimitException if matches are nested too deep, or the parser runs away
     */
    public static CodeEdits plan(List<CodeReplacement> targets, boolean forced) {
        Map<FlatTree, List<CodeReplacement>> byTree = new LinkedHashMap<>();
        for (CodeReplacement target : targets) {
            byTree.computeIfAbsent(target.tree(), tree -> new ArrayList<>()).add(target);
        }
        var planned = new CodeEdits(new LinkedHashMap<>(), new ArrayList<>(), new ArrayList<>());
        var byPlace =
                new TreeMap<Edit, Integer>(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::end));
        try (var parser = new TreeParser()) {
            byTree.forEach((tree, own) -> planned.add(new EditPlanner(tree, own, forced, parser), byPlace));
        }
        planned.edits.putAll(byPlace);
        planned.skips.sort(Comparator.comparingInt(Skip::start));
        return planned;
    }

    private void add(EditPlanner tree, TreeMap<Edit, Integer> byPlace) {
        EditedText edited = tree.plan();
        for (EditLocation location : edited.locations) {
            var edit = new Edit(
                    location.oldStart,
                    location.oldEnd,
                    OsStrings.decode(Arrays.copyOfRange(edited.text, location.newStart, location.newEnd)));
            // Only an edit to the text that embeds this tree can be in the way.
            Edit earlier = byPlace.floorKey(edit);
            Edit later = byPlace.ceilingKey(edit);
            if ((earlier != null && earlier.end() > edit.start()) || (later != null && later.start() < edit.end())) {
                location.edit.refusal = Skip.Reason.OVERLAPS;
            } else {
                byPlace.put(edit, location.matchCount());
                if (location.fillsBlock
                        || location.whole.isWrapped()
                        || location.edit.repairs.stream().anyMatch(Repair::addsText)) {
                    repaired.add(location.edit.target);
                }
            }
        }
        for (PendingEdit edit : tree.all) {
            if (edit.refusal != null) {
                skips.add(edit.target.skipped(edit.refusal));
            }
        }
    }
}
