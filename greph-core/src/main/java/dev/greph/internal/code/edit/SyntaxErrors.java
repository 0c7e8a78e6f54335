package dev.greph.internal.code.edit;

import dev.greph.internal.code.tree.FlatTree;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Finds the syntax errors in a tree: those that the grammar has marked, and those that only the language would refuse. */
final class SyntaxErrors {
    private final CodeTree code;
    private final FlatTree tree;

    /** The nodes at and above which a statement is known to have no error. Without it, long chains take quadratic time. */
    private final BitSet clean = new BitSet();

    /** An error. One that the grammar has marked has an empty rule. */
    record Violation(int node, String rule) {}

    SyntaxErrors(CodeTree code) {
        this.code = code;
        tree = code.tree;
    }

    /** Returns the errors among the nodes from {@code from} up to {@code to}. */
    List<Violation> within(int from, int to) {
        List<Violation> found = new ArrayList<>();
        for (int node = from; node < to; node++) {
            if (tree.isError(node)) {
                found.add(new Violation(node, ""));
            } else {
                addRefusal(node, found);
            }
        }
        return found;
    }

    /** Adds the errors at a node and above it within its statement, such as a call that now repeats an argument's name. */
    void addAbove(int lowest, List<Violation> found) {
        int known = found.size();
        int top = lowest;
        for (; top > 0 && !clean.get(top) && !code.isSequence(top); top = tree.parent(top)) {
            addRefusal(top, found);
        }
        for (int node = lowest; node != top && found.size() == known; node = tree.parent(node)) {
            clean.set(node);
        }
    }

    private void addRefusal(int node, List<Violation> found) {
        String rule = node > 0 && tree.isNamed(node) ? code.rules().errorAt(node) : null;
        if (rule != null) {
            found.add(new Violation(node, rule));
        }
    }
}
