package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.bytes.Interrupts;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.tree.FlatTree;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * Remembers, for one part of a pattern and one tree, the nodes at which that part cannot match, so that later searches
 * leap over them. Without that, a list in a pattern would take quadratic time on a long list in the code.
 *
 * <p>A node is probed with the metavariables left unbound, so the answer holds whatever they stand for.
 */
final class Shortcuts {
    // A table has 0 for a node that is not yet probed, and otherwise one of these or the node to leap to plus 1.
    private static final int POSSIBLE = -1;
    private static final int END = -2;

    /** How a search goes from one node to the next. A shape has a table for each way. */
    enum Way {
        SIBLINGS,
        RECEIVERS,
        OPERANDS,
        DESCENDANTS,
        DESCENDANTS_OUTSIDE_FUNCTIONS
    }

    private Shortcuts() {}

    /** Returns the first of a node and its successors at which a probe succeeds, or {@link FlatTree#NONE}. */
    @SuppressWarnings("EnumOrdinal") // The number only picks a table, and is not kept.
    static int nextPossible(
            Shape owner, Way way, int from, IntUnaryOperator successor, IntPredicate probe, Bindings bindings) {
        // What a probe finds depends on the test of captures, which is off within a negation.
        int[] table = bindings.tableFor(owner, 2 * way.ordinal() + (bindings.captureTest != null ? 1 : 0));
        int node = from;
        while (node != NONE && table[node] != POSSIBLE) {
            if (table[node] == 0) {
                table[node] = succeeds(probe, node, bindings) ? POSSIBLE : entryFor(successor.applyAsInt(node));
            } else {
                node = target(table[node]);
            }
        }
        for (int passed = from; passed != node; ) {
            int next = target(table[passed]);
            table[passed] = entryFor(node);
            passed = next;
        }
        return node;
    }

    private static boolean succeeds(IntPredicate probe, int node, Bindings bindings) {
        Interrupts.check();
        int mark = bindings.mark();
        boolean wasProbing = bindings.ignoresRepeats;
        bindings.ignoresRepeats = true;
        boolean succeeds = probe.test(node);
        bindings.ignoresRepeats = wasProbing;
        bindings.undo(mark);
        return succeeds;
    }

    private static int entryFor(int node) {
        return node == NONE ? END : node + 1;
    }

    private static int target(int entry) {
        return entry == END ? NONE : entry - 1;
    }
}
