package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/** Tells whether the entries of a list, such as keyword arguments, can be given a template's order without harm. */
final class Reordering {
    private static final Function<FlatTree, Reordering> COMPUTATION = Reordering::new;

    private final FlatTree tree;

    /** The nodes with a child that may change something, and those with a child that may change or depend on something. */
    private final BitSet changing = new BitSet();

    private final BitSet depending = new BitSet();

    private Reordering(FlatTree tree) {
        this.tree = tree;
        LanguageFacts facts = tree.grammar.facts;
        for (int node = tree.size() - 1; node > 0; node--) {
            if (facts.is(Role.CALLABLE, tree, node) || facts.is(Role.LAMBDA, tree, node)) {
                // The body of a function does not run where it stands.
                changing.clear(node);
                depending.clear(node);
            } else if (changing.get(node)
                    || facts.is(Role.CALL, tree, node)
                    || facts.is(Role.ASSIGNMENT, tree, node)
                    || facts.is(Role.EFFECT, tree, node)) {
                changing.set(tree.parent(node));
                depending.set(tree.parent(node));
            } else if (depending.get(node)
                    || (tree.grammar.isIdentifier(tree.kind(node)) && !facts.is(Role.MEMBER_NAME, tree, node))) {
                depending.set(tree.parent(node));
            }
        }
    }

    static Reordering of(FlatTree tree) {
        return tree.derived(Reordering.class, COMPUTATION);
    }

    /**
     * Whether some of the siblings from {@code first} to {@code last} may move. A comment would stay behind, and the value of
     * an entry could depend on the order.
     */
    boolean allows(List<Integer> moved, int first, int last) {
        int end = tree.after(last);
        if (end < tree.size()
                && Leniency.isTrivia(tree, end)
                && tree.isNamed(last)
                && tree.source.lineOf(tree.start(end)) == tree.source.lineOf(tree.end(last) - 1)) {
            return false;
        }
        for (int other = first; other != NONE && other <= last; other = tree.nextSibling(other)) {
            if (Leniency.isTrivia(tree, other)) {
                return false;
            }
            for (int entry : moved) {
                boolean mayMove = AnyOrderSearch.isKeyed(tree, other) || moved.contains(other);
                if (entry != other && mayMove && (affects(entry, other) || affects(other, entry))) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean affects(int entry, int other) {
        return changing.get(entry)
                && (depending.get(other)
                        || tree.grammar.facts.is(Role.SHORTHAND, tree, Leniency.innermostOf(tree, other)));
    }
}
