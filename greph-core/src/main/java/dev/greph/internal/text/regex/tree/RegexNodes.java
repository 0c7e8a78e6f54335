package dev.greph.internal.text.regex.tree;

import dev.greph.internal.text.regex.tree.RegexNode.Alternate;
import dev.greph.internal.text.regex.tree.RegexNode.Bytes;
import dev.greph.internal.text.regex.tree.RegexNode.Chars;
import dev.greph.internal.text.regex.tree.RegexNode.Concat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Builds trees in their simplest form, and rewrites them. */
public final class RegexNodes {
    public static final RegexNode EMPTY = new Concat(List.of());
    public static final RegexNode NEVER = new Chars(CharSet.NONE);

    private RegexNodes() {}

    public static RegexNode bytes(CharSet set) {
        return set.isAscii() ? new Chars(set) : new Bytes(set);
    }

    public static RegexNode look(Look look) {
        return new RegexNode.Assertion(look, ToolFamily.ASCII);
    }

    public static RegexNode concat(RegexNode... items) {
        return concat(List.of(items));
    }

    public static RegexNode concat(List<RegexNode> items) {
        List<RegexNode> flat = new ArrayList<>(items.size());
        for (RegexNode item : items) {
            if (item instanceof Concat) {
                flat.addAll(item.children());
            } else {
                flat.add(item);
            }
        }
        return flat.size() == 1 ? flat.get(0) : new Concat(flat);
    }

    public static RegexNode alternate(List<RegexNode> branches) {
        if (branches.size() == 1) {
            return branches.get(0);
        }
        List<RegexNode> flat = new ArrayList<>(branches.size());
        boolean allChars = true;
        for (RegexNode branch : branches) {
            allChars &= branch instanceof Chars;
            if (branch instanceof Alternate) {
                flat.addAll(branch.children());
            } else {
                flat.add(branch);
            }
        }
        if (!allChars) {
            return new Alternate(flat);
        }
        var union = new CharSet.Builder();
        for (RegexNode branch : flat) {
            union.add(((Chars) branch).set());
        }
        return new Chars(union.build());
    }

    /** Applies a change to every node, children first. Unchanged parts are shared. */
    @SuppressWarnings("ReferenceEquality")
    public static RegexNode rewrite(RegexNode node, UnaryOperator<RegexNode> change) {
        List<RegexNode> children = node.children();
        List<RegexNode> changed = children;
        for (int i = 0; i < children.size(); i++) {
            RegexNode child = rewrite(children.get(i), change);
            if (child != children.get(i)) {
                changed = changed == children ? new ArrayList<>(children) : changed;
                changed.set(i, child);
            }
        }
        return change.apply(changed == children ? node : node.withChildren(changed));
    }

    /** Returns a node and all that lie below it, in the order of the pattern's text. */
    public static List<RegexNode> flatten(RegexNode root) {
        List<RegexNode> all = new ArrayList<>();
        addAll(root, all);
        return all;
    }

    private static void addAll(RegexNode node, List<RegexNode> all) {
        all.add(node);
        for (RegexNode child : node.children()) {
            addAll(child, all);
        }
    }

    /** Returns the branches of an alternation, or a list of just the node if it is anything else. */
    public static List<RegexNode> branches(RegexNode node) {
        return node instanceof Alternate ? node.children() : List.of(node);
    }

    /** Whether a node matches its body and then returns to where it began. */
    public static boolean isLookAround(RegexNode node) {
        return node instanceof RegexNode.Around || node instanceof RegexNode.CaptureScan;
    }

    /** Whether a node may match without consuming anything, taking every assertion to hold. */
    public static boolean canBeEmpty(RegexNode node) {
        if (node instanceof Chars || node instanceof Bytes) {
            return false;
        }
        if (isLookAround(node) || (node instanceof RegexNode.Repeat repeat && repeat.min() == 0)) {
            return true;
        }
        if (node instanceof RegexNode.Conditional conditional) {
            return canBeEmpty(conditional.yes()) || canBeEmpty(conditional.no());
        }
        boolean anyWillDo = node instanceof Alternate;
        for (RegexNode child : node.children()) {
            if (canBeEmpty(child) == anyWillDo) {
                return anyWillDo;
            }
        }
        return !anyWillDo;
    }
}
