package dev.greph.internal.code.edit;

import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.Bindings.Binding;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import dev.greph.rewrite.Skip;
import java.util.List;

/**
 * A match to rewrite: the siblings from {@code first} to {@code last}, and what is to stand in their place.
 *
 * @param bindings what the pattern captured and passed over
 * @param dropped a node that the pattern does not mention and the replacement has no place for, or {@link FlatTree#NONE}
 */
public record CodeReplacement(
        FlatTree tree,
        int first,
        int last,
        List<Segment> segments,
        List<Binding> bindings,
        int dropped,
        LayoutSource layout) {
    /** Whose whitespace stands between the tokens that the match and the replacement share. */
    public enum LayoutSource {
        /** Keeps the layout of the source. */
        SOURCE,
        /** Keeps the layout of the source, unless the replacement changes only the layout, and so is meant to reformat. */
        SOURCE_UNLESS_SAME_TOKENS,
        /** Takes the layout of the template, as ast-grep does. */
        TEMPLATE
    }

    public int start() {
        return tree.start(first);
    }

    public int end() {
        return tree.end(last);
    }

    /** Returns why the match is skipped if it would lose code: the pattern may mention {@link #dropped} in another spelling. */
    Skip.Reason reasonForLoss() {
        boolean isObstacle = bindings.stream()
                        .anyMatch(note -> note.first() == dropped
                                && (note.name().equals(Bindings.OBSTACLE)
                                        || note.name().equals(Bindings.REORDERED)))
                && !tree.grammar.facts.is(Role.SEARCH_ONLY_PART, tree, dropped);
        return isObstacle ? Skip.Reason.OTHER_SPELLING : Skip.Reason.DROPS_CODE;
    }

    /** Returns the first node past the match. */
    int after() {
        return tree.after(last);
    }

    /** Returns the replacement's own text, with a space for each capture. */
    public String ownText() {
        var text = new StringBuilder();
        segments.forEach(segment -> text.append(segment instanceof Segment.Text own ? own.text() : " "));
        return text.toString();
    }
}
