package dev.greph.internal.lang.c;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Misreadings.Remedy;
import dev.greph.internal.code.tree.PatchedSource;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Tells a cast from a binary operation in C and C++. Only the headers could say for certain, so the layout has to. */
final class CMisreadings {
    static final Map<String, Remedy> REMEDIES = Map.of(
            "cast_expression", CMisreadings::operandInParentheses,
            "parenthesized_expression", CMisreadings::typeInParentheses);

    /** The names that the grammar has read as types somewhere in a file. */
    private record TypeNames(Set<String> names) {
        static TypeNames of(FlatTree tree) {
            Set<String> names = new HashSet<>();
            for (int node = 1; node < tree.size(); node++) {
                // What stands in a cast may itself have been misread.
                if (tree.is(node, "type_identifier") && !tree.is(tree.parent(node), "type_descriptor")) {
                    names.add(tree.text(node));
                }
            }
            return new TypeNames(names);
        }
    }

    private CMisreadings() {}

    /**
     * The grammar reads {@code (a) & b} as a cast, which it is only if {@code a} names a type. The layout decides that here:
     * an operator with a blank on each side is taken to be binary.
     */
    private static void operandInParentheses(FlatTree tree, int cast, PatchedSource text) {
        int type = tree.child(cast, "type");
        int sign = tree.start(tree.lastChild(cast));
        if (type != FlatTree.NONE
                && tree.after(type) == type + 2
                && tree.is(type + 1, "type_identifier")
                && "-+*&".indexOf(text.charAt(sign)) >= 0
                && Character.isWhitespace(text.charAt(sign - 1))
                && Character.isWhitespace(text.charAt(sign + 1))) {
            text.enclose(tree.start(type), tree.end(type), "(", ")");
        }
    }

    /**
     * The grammar also reads {@code (T) &b} as an operation. It is taken for a cast if the sign touches only its operand, or
     * if it touches both sides and the file declares something with that type.
     */
    private static void typeInParentheses(FlatTree tree, int group, PatchedSource text) {
        int name = group + 2;
        int sign = text.skipBlanks(tree.end(group));
        if (tree.after(group) != group + 4
                || "-+*&".indexOf(text.charAt(sign)) < 0
                || Character.isWhitespace(text.charAt(sign + 1))
                || !tree.is(name, "identifier")) {
            return;
        }
        int operator = tree.after(group);
        if (operator < tree.size()
                && tree.end(operator) == sign + 1
                && tree.is(tree.parent(operator), "binary_expression")
                && (sign > tree.end(group)
                        || tree.derived(TypeNames.class, TypeNames::of).names().contains(tree.text(name)))) {
            text.disguise(name, "int");
        }
    }
}
