package dev.greph.internal.source;

import dev.greph.code.Region;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.text.regions.RegionMap;
import java.util.ArrayDeque;
import java.util.Deque;

/** Reads the comments and strings of a source from its syntax tree, and from the trees of the code embedded in it. */
final class TreeRegions {
    /** A comment, a string or an interpolation that the walk is inside. */
    private record Open(int afterNode, int end, Region region) {}

    private TreeRegions() {}

    static RegionMap of(Source source) {
        var map = new RegionMap();
        add(source, source.parsed.tree(), map);
        return map;
    }

    private static void add(Source source, FlatTree tree, RegionMap map) {
        LanguageFacts facts = tree.grammar.facts;
        Deque<Open> open = new ArrayDeque<>();
        for (int node = 0; node < tree.size(); node++) {
            Region region = facts.is(Role.COMMENT, tree, node)
                    ? Region.COMMENT
                    : facts.is(Role.STRING, tree, node)
                            ? Region.STRING
                            : facts.is(Role.INTERPOLATION, tree, node) ? Region.CODE : null;
            if (region != null && region != innermost(open)) {
                open.push(new Open(tree.after(node), tree.end(node), region));
                map.begin(tree.start(node), region);
            } else if (region == null && tree.after(node) == node + 1) {
                TreeNode guest = source.embeddedIn(new TreeNode(tree, node)).orElse(null);
                if (guest != null) {
                    add(source, guest.tree(), map);
                }
            }
            while (!open.isEmpty() && open.getFirst().afterNode == node + 1) {
                map.begin(open.pop().end, innermost(open));
            }
        }
    }

    private static Region innermost(Deque<Open> open) {
        return open.isEmpty() ? Region.CODE : open.getFirst().region;
    }
}
