package dev.greph.internal.run;

import dev.greph.code.Span;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.source.Source;
import dev.greph.internal.source.TreeNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A match in a source. A code match has its rule and captures, and a text match has its groups. */
public record Hit(Source source, Span span, @Nullable FoundMatch code, GroupReader.@Nullable MatchGroups groups) {
    public static Hit of(Source source, FoundMatch code) {
        return new Hit(source, code.span(), code, null);
    }

    /** Returns the rules' matches among some hits. */
    public static List<FoundMatch> codeOf(List<Hit> hits) {
        List<FoundMatch> matches = new ArrayList<>(hits.size());
        for (Hit hit : hits) {
            if (hit.code != null) {
                matches.add(hit.code);
            }
        }
        return matches;
    }

    /** Returns the node that matched, or the first of several statements. For text, it is the smallest node around it. */
    public TreeNode node() {
        if (code != null) {
            return new TreeNode(code.tree, code.node);
        }
        TreeNode start = source.nodeAt(span.start()).orElseGet(source::root);
        FlatTree tree = start.tree();
        int node = start.index();
        while (tree.end(node) < span.end() && tree.parent(node) != FlatTree.NONE) {
            node = tree.parent(node);
        }
        return new TreeNode(tree, node);
    }
}
