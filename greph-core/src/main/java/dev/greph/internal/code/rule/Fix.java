package dev.greph.internal.code.rule;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.NodeMatcher;
import dev.greph.internal.code.pattern.Template;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.rewrite.Edit;
import org.jspecify.annotations.Nullable;

/** A template that replaces a match, and the relations that find siblings to replace along with it. */
public record Fix(
        Template template,
        @Nullable NodeMatcher expandStart,
        @Nullable NodeMatcher expandEnd) {
    Edit edit(int node, Bindings bindings) {
        FlatTree tree = bindings.tree;
        byte[] text = template.expand(tree, bindings.snapshot(), node);
        return new Edit(
                tree.start(expanded(expandStart, node, bindings)),
                tree.end(
                        Math.max(expanded(expandEnd, node, bindings), FoundMatch.lastOfRun(bindings.snapshot(), node))),
                OsStrings.decode(text));
    }

    /** Returns the first node that the fix replaces. */
    public int firstNode(FoundMatch match) {
        return expanded(expandStart, match);
    }

    /** Returns the last node that the fix replaces. */
    public int lastNode(FoundMatch match) {
        return expanded(expandEnd, match);
    }

    private static int expanded(@Nullable NodeMatcher relation, FoundMatch match) {
        return relation == null
                ? match.node
                : expanded(relation, match.node, Bindings.resumed(match.tree, match.bindings));
    }

    private static int expanded(@Nullable NodeMatcher relation, int node, Bindings bindings) {
        int mark = bindings.mark();
        int found = relation == null ? FlatTree.NONE : relation.match(node, bindings);
        bindings.undo(mark);
        return found == FlatTree.NONE ? node : found;
    }
}
