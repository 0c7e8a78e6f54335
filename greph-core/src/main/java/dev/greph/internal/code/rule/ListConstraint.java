package dev.greph.internal.code.rule;

import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.NodeMatcher;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import java.util.List;

/**
 * Applies a constraint to the elements of a {@code $$$} list, which ast-grep leaves untested. A regex sees the text of the whole
 * list, and a test that describes a node must hold for some element. So {@code not} means that no element is like that.
 */
final class ListConstraint {
    private ListConstraint() {}

    /** A test that holds keeps what it has bound in the first element that meets it. One that fails binds nothing. */
    static boolean holds(NodeMatcher test, List<Integer> elements, Bindings bindings) {
        int mark = bindings.mark();
        boolean holds = evaluate(Utilities.resolved(test), elements, bindings);
        bindings.undo(holds ? bindings.mark() : mark);
        return holds;
    }

    private static boolean evaluate(NodeMatcher test, List<Integer> elements, Bindings bindings) {
        FlatTree tree = bindings.tree;
        if (test instanceof Matchers.Regex) {
            int start = elements.isEmpty() ? 0 : tree.start(elements.get(0));
            int end = elements.isEmpty() ? 0 : tree.end(elements.get(elements.size() - 1));
            return test.holdsForText(tree.source.bytes(), start, end, bindings);
        } else if (test instanceof Matchers.Not not) {
            return !holds(not.opposite(), elements, bindings);
        } else if (test instanceof Matchers.Any any) {
            return any.parts().stream().anyMatch(part -> holds(part, elements, bindings));
        } else if (test instanceof Matchers.All all && !describesNode(all)) {
            return all.parts().stream().allMatch(part -> holds(part, elements, bindings));
        }
        return elements.stream().anyMatch(element -> meets(test, element, bindings));
    }

    /** A statement that is only an expression also meets a test of that expression, such as the pattern {@code g()}. */
    private static boolean meets(NodeMatcher test, int element, Bindings bindings) {
        FlatTree tree = bindings.tree;
        return test.match(element, bindings) != FlatTree.NONE
                || (tree.grammar.is(Role.EXPRESSION_STATEMENT, tree.kind(element))
                        && tree.firstChild(element) != FlatTree.NONE
                        && test.match(element + 1, bindings) != FlatTree.NONE);
    }

    private static boolean describesNode(Matchers.All all) {
        return all.parts().stream()
                .map(Utilities::resolved)
                .anyMatch(part -> !(part instanceof Matchers.Regex || part instanceof Matchers.Not));
    }
}
