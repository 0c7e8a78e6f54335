package dev.greph.internal.code.lenient;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import java.util.BitSet;
import java.util.function.Function;

/** The nodes of a file that call something when they are evaluated. The body of a function does not run where it stands. */
final class Calls {
    private static final Function<FlatTree, Calls> COMPUTATION = Calls::new;

    private final BitSet calling = new BitSet();

    private Calls(FlatTree tree) {
        LanguageFacts facts = tree.grammar.facts;
        for (int node = tree.size() - 1; node > 0; node--) {
            if (facts.is(Role.CALLABLE, tree, node) || facts.is(Role.LAMBDA, tree, node)) {
                calling.clear(node);
            } else if (calling.get(node) || facts.is(Role.CALL, tree, node)) {
                calling.set(node);
                calling.set(tree.parent(node));
            }
        }
    }

    static boolean occurIn(FlatTree tree, int node) {
        return tree.derived(Calls.class, COMPUTATION).calling.get(node);
    }
}
