package dev.greph.internal.code.lenient;

import dev.greph.internal.code.lenient.Shape.AnyOrder;
import dev.greph.internal.code.lenient.Shape.Branch;
import dev.greph.internal.code.lenient.Shape.ListHole;
import dev.greph.internal.code.lenient.Shape.Token;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.Role;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides which children of a branch may stand in another order in the code. */
final class AnyOrders {
    private AnyOrders() {}

    /**
     * Divides the children of a branch, or returns null if they all keep their order.
     *
     * @param keyed the children that are known by their keys
     * @param node the branch's node in the tree of the pattern
     */
    static @Nullable AnyOrder of(Branch branch, List<Shape> keyed, FlatTree tree, int node) {
        Grammar grammar = tree.grammar;
        List<Shape> movable = keyed;
        if (keyed.isEmpty() && !branch.isRun()) {
            movable = grammar.facts.is(Role.MEMBERS, tree, node)
                    ? membersOf(branch, grammar)
                    : modifiersOf(branch, grammar);
        }
        boolean isSet = grammar.facts.is(Role.UNORDERED, tree, node);
        return movable.isEmpty() && !isSet ? null : divide(branch, movable, isSet);
    }

    private static List<Shape> modifiersOf(Branch branch, Grammar grammar) {
        List<Shape> modifiers = new ArrayList<>();
        for (Shape child : branch.children()) {
            if (grammar.is(Role.MODIFIER, ParsedTemplate.kindOf(child))) {
                modifiers.add(child);
            }
        }
        return modifiers.size() > 1 ? modifiers : List.of();
    }

    /**
     * Returns the members of a class body that has a {@code $$$} among them. One member between two {@code $$$} already
     * matches anywhere, so it is not returned.
     */
    private static List<Shape> membersOf(Branch body, Grammar grammar) {
        List<Shape> members = new ArrayList<>();
        int lists = 0;
        for (Shape child : body.children()) {
            int kind = ParsedTemplate.kindOf(child);
            if (child instanceof ListHole list && list.name().isEmpty()) {
                lists++;
            } else if (child instanceof Branch && !grammar.is(Role.MODIFIER, kind) && !grammar.is(Role.CLAUSE, kind)) {
                members.add(child);
            } else if (!(child instanceof Token token) || token.named()) {
                // A decorator or a comment belongs to the member after it, and what a named hole takes depends on the
                // order.
                return List.of();
            }
        }
        return lists == 0 || (members.size() == 1 && lists > 1) ? List.of() : members;
    }

    private static @Nullable AnyOrder divide(Branch branch, List<Shape> movable, boolean isSet) {
        List<Shape> members = new ArrayList<>();
        List<Shape> others = new ArrayList<>();
        boolean isOpen = true;
        for (Shape child : branch.children()) {
            if (child instanceof ListHole list) {
                others.add(new ListHole(list.place(), list.name(), false, false, false, members.isEmpty()));
                isOpen &= list.name().isEmpty();
            } else if (movable.contains(child) || (isSet && !child.isToken(",|()"))) {
                members.add(child);
            } else if (!child.isToken(isSet ? ",|()" : ",|")) {
                others.add(child);
                isOpen = false;
            }
        }
        // Where no bracket closes the list, as in YAML, the code may have further members.
        return members.isEmpty() || (branch.isRun() && !isOpen)
                ? null
                : new AnyOrder(members, isOpen ? null : branch.with(others, branch.sort()));
    }
}
