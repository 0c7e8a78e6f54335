package dev.greph.internal.code.edit;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.rewrite.Skip;
import java.util.List;

/**
 * A match to rewrite: the siblings from {@code first} to {@code last}, and what is to stand in their place.
 *
 * @param dropsCode whether the match holds code or comments that its pattern neither mentions nor captures
 */
public record CodeReplacement(FlatTree tree, int first, int last, List<Segment> replacement, boolean dropsCode) {
    /** Returns a target whose replacement is finished text. */
    public static CodeReplacement ofText(FlatTree tree, int node, String text) {
        return new CodeReplacement(tree, node, node, List.of(new Segment.Text(text)), false);
    }

    public int start() {
        return tree.start(first);
    }

    public int end() {
        return tree.end(last);
    }

    Skip skipped(Skip.Reason reason) {
        return new Skip(start(), end(), reason);
    }
}
