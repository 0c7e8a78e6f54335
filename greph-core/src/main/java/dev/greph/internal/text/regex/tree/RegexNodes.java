package dev.greph.internal.text.regex.tree;

import dev.greph.internal.text.regex.tree.Node.Alternate;
import dev.greph.internal.text.regex.tree.Node.Bytes;
import dev.greph.internal.text.regex.tree.Node.Chars;
import dev.greph.internal.text.regex.tree.Node.Concat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Builds trees in their simplest form, and rewrites them. */
public final class RegexNodes {
    public static final Node EMPTY = new Concat(List.of());
    public static final Node NEVER = new Chars(CharSet.NONE);

    private RegexNodes() {}

    public static Node bytes(CharSet set) {
        return set.isAscii() ? new Chars(set) : new Bytes(set);
    }

    public static Node look(Look look) {
        return new Node.Assertion(look, Family.ASCII);
    }

    public static Node concat(Node... items) {
        return concat(List.of(items));
    }

    public static Node concat(List<Node> items) {
        List<Node> flat = new ArrayList<>(items.size());
        for (Node item : items) {
            if (item instanceof Concat) {
                flat.addAll(item.children());
            } else {
                flat.add(item);
            }
        }
        return flat.size() == 1 ? flat.get(0) : new Concat(flat);
    }

    public static Node alternate(List<Node> branches) {
        if (branches.size() == 1) {
            return branches.get(0);
        }
        List<Node> flat = new ArrayList<>(branches.size());
        boolean allChars = true;
        for (Node branch : branches) {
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
        for (Node branch : flat) {
            union.add(((Chars) branch).set());
        }
        return new Chars(union.build());
    }

    /** Applies a change to every node, children first. Unchanged parts are shared. */
    @SuppressWarnings("ReferenceEquality")
    public static Node rewrite(Node node, UnaryOperator<Node> change) {
        List<Node> children = node.children();
        List<Node> changed = children;
        for (int i = 0; i < children.size(); i++) {
            Node child = rewrite(children.get(i), change);
            if (child != children.get(i)) {
                changed = changed == children ? new ArrayList<>(children) : changed;
                changed.set(i, child);
            }
        }
        return change.apply(changed == children ? node : node.withChildren(changed));
    }

    /** Returns a node and all that lie below it, in the order of the pattern's text. */
    public static List<Node> flatten(Node root) {
        List<Node> all = new ArrayList<>();
        addAll(root, all);
        return all;
    }

    private static void addAll(Node node, List<Node> all) {
        all.add(node);
        for (Node child : node.children()) {
            addAll(child, all);
        }
    }

    /** Returns the branches of an alternation, or a list of just the node if it is anything else. */
    public static List<Node> branches(Node node) {
        return node instanceof Alternate ? node.children() : List.of(node);
    }

    /** Whether a node matches its body and then returns to where it began. */
    public static boolean isLookAround(Node node) {
        return node instanceof Node.Around || node instanceof Node.CaptureScan;
    }

    /** Whether a node may match without consuming anything, taking every assertion to hold. */
    public static boolean canBeEmpty(Node node) {
        if (node instanceof Chars || node instanceof Bytes) {
            return false;
        }
        if (isLookAround(node) || (node instanceof Node.Repeat repeat && repeat.min() == 0)) {
            return true;
        }
        if (node instanceof Node.Conditional conditional) {
            return canBeEmpty(conditional.yes()) || canBeEmpty(conditional.no());
        }
        boolean anyWillDo = node instanceof Alternate;
        for (Node child : node.children()) {
            if (canBeEmpty(child) == anyWillDo) {
                return anyWillDo;
            }
        }
        return !anyWillDo;
    }
}
