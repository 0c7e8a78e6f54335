package dev.greph.internal.lang.php;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.edit.EditRules;
import java.util.Set;

/** Where PHP reads code in another way than the grammar does. */
final class PhpEditRules extends EditRules {

    PhpEditRules(CodeTree code) {
        super(code);
    }

    /** An {@code else} or {@code elseif} belongs to the nearest {@code if} that has no {@code else}. */
    @Override
    protected boolean needsParentheses(int node, int top, int parent) {
        int owner = node;
        while (owner > 0 && code.next(owner) == NONE) {
            owner = tree.parent(owner);
        }
        if (owner == 0 || !Set.of("else_clause", "else_if_clause").contains(code.kind(code.next(owner)))) {
            return false;
        }
        for (int inner = code.lastToken(node); inner >= node; inner = tree.parent(inner)) {
            if (tree.is(inner, "if_statement") && !tree.is(code.lastToken(inner), "endif")) {
                if (!tree.is(code.lastChild(inner), "else_clause")) {
                    return true;
                }
            }
        }
        return false;
    }
}
