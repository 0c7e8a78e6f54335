package dev.greph.internal.source;

import dev.greph.code.Region;
import dev.greph.code.Span;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.LanguageFacts;
import java.util.List;
import java.util.Optional;

/** A node of a syntax tree as a value, for code that looks at few nodes. The matchers use the tree's indexes directly. */
public record TreeNode(FlatTree tree, int index) {
    public String kind() {
        return tree.kindName(index);
    }

    public boolean isNamed() {
        return tree.isNamed(index);
    }

    public Span span() {
        return tree.span(index);
    }

    /** Returns the role that the node has in its parent, such as {@code body}; empty if it has none. */
    public String fieldName() {
        return tree.fieldName(index);
    }

    public List<TreeNode> children() {
        return tree.children(index).stream()
                .map(child -> new TreeNode(tree, child))
                .toList();
    }

    /** Returns the first child that has a role. */
    public Optional<TreeNode> field(String name) {
        return children().stream()
                .filter(child -> child.fieldName().equals(name))
                .findFirst();
    }

    public TreeNode innermostAt(int offset) {
        return new TreeNode(tree, tree.innermostAt(index, offset));
    }

    /** Returns the nearest named function, method or constructor at or above this node. */
    public Optional<TreeNode> enclosingFunction() {
        int node = index;
        while (node != FlatTree.NONE && !LanguageFacts.isFunction(tree, node)) {
            node = tree.parent(node);
        }
        return node == FlatTree.NONE ? Optional.empty() : Optional.of(new TreeNode(tree, node));
    }

    public Region region() {
        return LanguageFacts.regionOf(tree, index);
    }
}
