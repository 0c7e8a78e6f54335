package dev.greph.internal.lang.ruby;

import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.edit.EditRules;
import java.util.Set;

/** Where Ruby reads code in another way than the grammar does. */
final class RubyEditRules extends EditRules {
    private static final Set<String> WORD_OPERATORS = Set.of("and", "or", "not");
    private static final Set<String> VALUE_PLACES = Set.of(
            "binary",
            "unary",
            "assignment",
            "operator_assignment",
            "conditional",
            "range",
            "argument_list",
            "array",
            "pair");

    RubyEditRules(CodeTree code) {
        super(code);
    }

    @Override
    protected boolean needsParentheses(int node, int top, int parent) {
        // After a method's name, a brace opens a block.
        boolean opensBlock = code.bytes[tree.start(node)] == '{'
                && (tree.is(top, "argument_list") || (tree.is(parent, "argument_list") && top == parent + 1));
        return opensBlock
                || (isWordOperation(node) && VALUE_PLACES.contains(code.kind(parent)) && !isWordOperation(parent));
    }

    private boolean isWordOperation(int node) {
        String kind = code.kind(node);
        return (kind.equals("unary") || kind.equals("binary"))
                && WORD_OPERATORS.contains(code.kind(kind.equals("unary") ? node + 1 : code.next(node + 1)));
    }
}
