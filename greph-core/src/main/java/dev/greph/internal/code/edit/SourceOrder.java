package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.edit.TokenRow.Category;
import dev.greph.internal.code.lenient.Reordering;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.Bindings.Binding;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.tree.FlatTree;
import java.util.ArrayList;
import java.util.List;

/**
 * A lenient pattern matches keys and keyword arguments in any order. If the template repeats the pattern's list, this keeps
 * the source's list in its place, so that its elements are still evaluated in their order.
 */
final class SourceOrder {
    private SourceOrder() {}

    static List<Segment> keep(FoundMatch match, List<Segment> segments) {
        if (isInOrder(segments) || match.rule.patternText().isEmpty()) {
            return segments;
        }
        var code = new CodeTree(match.tree, null);
        String pattern = match.rule.patternText().replaceAll("\\s", "");
        TokenRow row = TokenRow.ofReplacement(code, match.bindings, segments);
        for (int closer = 0; closer < row.size(); closer++) {
            int opener = row.is(Category.CLOSER, closer) ? row.partner(closer) : NONE;
            List<Segment> group =
                    opener == NONE ? List.of() : row.segments(row.gapEnd(opener), row.gapStart(closer + 1));
            int list = isInOrder(group) || !pattern.contains(spelling(row, opener, closer))
                    ? NONE
                    : listAround(code, group, row.key(opener));
            if (list >= match.node && group.stream().noneMatch(segment -> isRepeated(segment, match))) {
                List<Segment> kept = new ArrayList<>(row.segments(0, row.gapEnd(opener)));
                kept.add(new Segment.Hole(list, list, false));
                kept.addAll(row.segments(row.gapStart(closer + 1), row.gapEnd(row.size())));
                return keep(match, kept);
            }
        }
        return segments;
    }

    /** Returns an entry that a replacement would move although its place matters, or {@link FlatTree#NONE}. */
    static int wronglyMoved(FoundMatch match, List<Segment> segments) {
        FlatTree tree = match.tree;
        for (Binding note : match.bindings) {
            int entry = note.first();
            if (note.name().equals(Bindings.REORDERED)
                    && entry >= match.node
                    && entry < tree.after(match.last)
                    && segments.stream()
                            .noneMatch(segment -> segment instanceof Segment.Hole hole
                                    && !hole.isEmpty()
                                    && hole.first() < entry
                                    && entry < tree.after(hole.last()))
                    && !Reordering.mayMove(tree, entry, match.node, match.last)) {
                return entry;
            }
        }
        return NONE;
    }

    /** The hole of a metavariable that the pattern repeats may stand for a place outside the list. */
    private static boolean isRepeated(Segment segment, FoundMatch match) {
        String name = segment instanceof Segment.Hole hole ? TokenRow.nameOf(hole, match.bindings) : "";
        return match.bindings.stream()
                        .filter(binding -> binding.name().equals(name))
                        .count()
                > 1;
    }

    private static boolean isInOrder(List<Segment> segments) {
        int previous = NONE;
        for (Segment segment : segments) {
            if (segment instanceof Segment.Hole hole && !hole.isEmpty()) {
                if (hole.first() < previous) {
                    return false;
                }
                previous = hole.first();
            }
        }
        return true;
    }

    /** Returns some tokens as a pattern would have them, without whitespace. */
    private static String spelling(TokenRow row, int first, int last) {
        var text = new StringBuilder();
        for (int token = first; token <= last; token++) {
            Segment.Hole hole = row.hole(token);
            text.append(row.key(token).replace("\0", hole != null && hole.isList() ? "$$$" : "$"));
        }
        return text.toString().replaceAll("\\s", "");
    }

    /** Returns the smallest node that starts with a bracket and holds all the holes, or {@link FlatTree#NONE}. */
    private static int listAround(CodeTree code, List<Segment> group, String opener) {
        List<Integer> nodes = new ArrayList<>();
        for (Segment segment : group) {
            if (segment instanceof Segment.Hole hole && !hole.isEmpty()) {
                nodes.add(hole.first());
            }
        }
        return code.enclosing(
                nodes.get(0),
                list -> code.isToken(list + 1, opener)
                        && nodes.stream().allMatch(node -> list < node && node < code.tree.after(list)));
    }
}
