package dev.greph.internal.code.edit;

import dev.greph.code.Span;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.TreeParser;
import dev.greph.rewrite.Edit;
import dev.greph.rewrite.Skip;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * The edits for the matches in one source. After them, each replacement's tree stands in its match's place, each
 * capture's tree in its hole, and the rest is as it was. A match within another's capture is rewritten there.
 *
 * @param edits in order and disjoint, each with the number of matches that it rewrites
 * @param skips the matches that are left alone, in order
 * @param repaired the targets whose plain splice would have regrouped code, and that got brackets or a space
 * @param repeatedCalls the first capture, if any, that has a call in it and that an edit repeats
 */
public record CodeEdits(
        Map<Edit, Integer> edits, List<Skip> skips, List<CodeReplacement> repaired, List<Span> repeatedCalls) {
    /** The words that the grammars use for the kinds of calls and increments. */
    private static final Pattern SIDE_EFFECT = Pattern.compile("call|invocation|^(new|object_creation|update|await)_");

    /**
     * Plans the edits. The targets may lie in several trees of the source, as with scripts in HTML.
     *
     * @param forced whether to make plain splices, with no check and no repair
     * @throws dev.greph.code.ParseLimitException if matches are nested too deep, or the parser runs away
     */
    public static CodeEdits plan(List<CodeReplacement> targets, boolean forced) {
        Map<FlatTree, List<CodeReplacement>> byTree = new LinkedHashMap<>();
        for (CodeReplacement target : targets) {
            byTree.computeIfAbsent(target.tree(), tree -> new ArrayList<>()).add(target);
        }
        var planned = new CodeEdits(new LinkedHashMap<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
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
                location.edit.refuse(Skip.Reason.OVERLAPS, "");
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
            if (edit.skip != null) {
                skips.add(edit.skip);
            } else if (repeatedCalls.isEmpty()) {
                findRepeatedCall(edit.target);
            }
        }
    }

    private void findRepeatedCall(CodeReplacement target) {
        FlatTree tree = target.tree();
        for (Segment segment : target.segments()) {
            int copies = Collections.frequency(target.segments(), segment);
            if (copies > 1 && segment instanceof Segment.Hole hole && !hole.isEmpty()) {
                String name = TokenRow.nameOf(hole, target.bindings());
                long originals = target.bindings().stream()
                        .filter(binding -> binding.name().equals(name))
                        .count();
                if (copies > originals && hasCall(tree, hole)) {
                    repeatedCalls.add(new Span(tree.source, tree.start(hole.first()), tree.end(hole.last())));
                    return;
                }
            }
        }
    }

    private static boolean hasCall(FlatTree tree, Segment.Hole hole) {
        for (int node = hole.first(); node < tree.after(hole.last()); node++) {
            if (tree.isNamed(node) && SIDE_EFFECT.matcher(tree.kindName(node)).find()) {
                return true;
            }
        }
        return false;
    }
}
