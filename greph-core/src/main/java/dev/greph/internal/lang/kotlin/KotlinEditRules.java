package dev.greph.internal.lang.kotlin;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.edit.EditRules;
import dev.greph.internal.code.tree.Role;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What Kotlin's compiler refuses or reads in another way, although the grammar accepts it. */
final class KotlinEditRules extends EditRules {
    private static final Set<String> ONE_LINE_OPERATIONS = Set.of(
            "multiplicative_expression",
            "additive_expression",
            "range_expression",
            "infix_expression",
            "check_expression",
            "comparison_expression",
            "equality_expression");

    KotlinEditRules(CodeTree code) {
        super(code);
    }

    @Override
    protected boolean needsParentheses(int node, int top, int parent) {
        return hasOperatorAfterLineBreak(node) && !code.isInBrackets(node);
    }

    /** Outside brackets, a line break before most of Kotlin's operators ends the statement. */
    private boolean hasOperatorAfterLineBreak(int top) {
        for (int node = top; node < tree.after(top); ) {
            if (ONE_LINE_OPERATIONS.contains(code.kind(node))) {
                int end = tree.end(code.lastToken(node + 1));
                if (ByteScans.indexOf(code.bytes, end, tree.start(code.next(node + 1)), (byte) '\n') >= 0) {
                    return true;
                }
            }
            node = code.is(Role.CHAIN, node) ? node + 1 : tree.after(node);
        }
        return false;
    }

    /** Parentheses would make a value of a statement, and an {@code if} that is a value needs an {@code else}. */
    @Override
    protected boolean allowsParenthesesAroundBody() {
        return false;
    }

    /** A lambda declares {@code it} by using it. */
    @Override
    protected boolean isBinding(int leaf) {
        return super.isBinding(leaf)
                || (tree.is(leaf, "simple_identifier") && tree.text(leaf).equals("it"));
    }

    /** The grammar has one kind for all postfix operators, and has the suffixes of a target beside it. */
    @Override
    protected boolean isTarget(int node) {
        return tree.is(code.next(node), "++")
                || tree.is(code.next(node), "--")
                || (tree.is(tree.parent(node), "directly_assignable_expression") && code.next(node) == NONE);
    }

    @Override
    protected boolean isAssignable(int node) {
        return !code.kind(code.withoutParentheses(node)).startsWith("call_");
    }

    @Override
    protected @Nullable String ownErrorAt(int node) {
        return tree.is(node, "super_expression") && !tree.is(code.next(node), "navigation_suffix")
                ? "super is no value"
                : null;
    }
}
