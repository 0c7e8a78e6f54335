package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import java.util.BitSet;
import java.util.function.Function;

/** Tells whether the entries of a list, such as keyword arguments, can be given a template's order without harm. */
public final class Reordering {
    private static final Function<FlatTree, Reordering> COMPUTATION = Reordering::new;

    private final FlatTree tree;

    /** The nodes that hold code which may change something, such as a call. */
    private final BitSet changing = new BitSet();

    /** The nodes that hold such code, or a name whose value it could change. */
    private final BitSet depending = new BitSet();

    private Reordering(FlatTree tree) {
        this.tree = tree;
        LanguageFacts facts = tree.grammar.facts;
        Leniency leniency = Leniency.of(tree.grammar);
        for (int node = tree.size() - 1; node > 0; node--) {
            if (facts.is(Role.CALLABLE, tree, node) || facts.is(Role.LAMBDA, tree, node)) {
                // The body of a function does not run where it stands.
                changing.clear(node);
                depending.clear(node);
            } else if (changing.get(node)
                    || facts.is(Role.CALL, tree, node)
                    || facts.is(Role.EFFECT, tree, node)
                    || leniency.isAssignment(tree.kind(node))) {
                changing.set(tree.parent(node));
                depending.set(tree.parent(node));
            } else if ((depending.get(node) || isName(node)) && !isKey(node)) {
                depending.set(tree.parent(node));
            }
        }
    }

    /** Any token with a text of its own counts, such as {@code self} or {@code @count}, unless it belongs to a literal. */
    private boolean isName(int node) {
        LanguageFacts facts = tree.grammar.facts;
        return tree.firstChild(node) == NONE
                && facts.isNamedOrValue(tree, node)
                && !facts.is(Role.LITERAL, tree, node)
                && !facts.is(Role.STRING, tree, node)
                && !(facts.is(Role.STRING, tree, tree.parent(node)) && !tree.grammar.isIdentifier(tree.kind(node)))
                && !tree.isExtra(node);
    }

    private boolean isKey(int node) {
        return tree.parent(node) == node - 1 && AnyOrderSearch.isKeyed(tree, node - 1);
    }

    /**
     * Whether an entry of a match, which is the siblings from {@code first} to {@code last}, may move among the others. A
     * comment would stay behind, and a value could depend on the order.
     */
    public static boolean mayMove(FlatTree tree, int entry, int first, int last) {
        Reordering values = tree.derived(Reordering.class, COMPUTATION);
        int list = tree.parent(entry);
        int end = list < first ? last : tree.lastChild(list);
        for (int other = list < first ? first : list + 1;
                other != NONE && other <= end;
                other = tree.nextSibling(other)) {
            if (Leniency.isTrivia(tree, other)
                    || (other != entry
                            && AnyOrderSearch.isKeyed(tree, other)
                            && (values.affects(entry, other)
                                    || values.affects(other, entry)
                                    || values.hasUnknownKey(other)))) {
                return false;
            }
        }
        int next = tree.after(end);
        return next == tree.size()
                || !tree.isNamed(end)
                || !Leniency.isTrivia(tree, next)
                || tree.source.lineOf(tree.start(next)) > tree.source.lineOf(tree.end(end) - 1);
    }

    private boolean hasUnknownKey(int entry) {
        int key = tree.firstChild(entry);
        return key != NONE
                && tree.grammar.facts.is(Role.EVALUATED_KEY, tree, key)
                && (depending.get(key) || isName(key));
    }

    private boolean affects(int entry, int other) {
        return changing.get(entry)
                && (depending.get(other)
                        || tree.grammar.facts.is(Role.SHORTHAND, tree, Leniency.innermostOf(tree, other)));
    }
}
