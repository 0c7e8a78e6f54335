package dev.greph.internal.lang.rust;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.edit.EditRules;
import dev.greph.internal.code.tree.Role;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What rustc refuses or reads in another way, although the grammar accepts it. */
final class RustEditRules extends EditRules {
    private static final Set<String> COMPARISONS = Set.of("==", "!=", "<", ">", "<=", ">=");
    private static final Set<String> OPERATIONS =
            Set.of("binary_expression", "type_cast_expression", "call_expression", "index_expression");
    private static final Set<String> CALLEES =
            Set.of("identifier", "scoped_identifier", "field_expression", "generic_function");
    private static final Set<String> HEADED_STATEMENTS =
            Set.of("if_expression", "while_expression", "for_expression", "match_expression");
    private static final Set<String> MACRO_ATOMS = Set.of(
            "call_expression",
            "field_expression",
            "index_expression",
            "scoped_identifier",
            "string_literal",
            "parenthesized_expression");

    RustEditRules(CodeTree code) {
        super(code);
    }

    @Override
    protected boolean needsParentheses(int node, int top, int parent) {
        // After a cast, an angle bracket opens the type's arguments.
        boolean opensGenerics = top == parent + 1
                && (operatorOf(parent).equals("<") || operatorOf(parent).equals("<<"))
                && endsInCast(node);
        boolean isLogical = operatorOf(node).equals("||") || operatorOf(node).equals("&&");
        boolean precedesLetElse = tree.is(parent, "let_declaration") && tree.is(code.next(top), "else");
        return opensGenerics
                || holdsLiteralInHeader(node, HEADED_STATEMENTS, each -> tree.is(each, "struct_expression"))
                || (isLogical && (precedesLetElse || tree.is(parent, "let_condition")))
                || (precedesLetElse && code.isToken(code.lastToken(node), "}"))
                || endsStatementEarly(node, top)
                || isChainedComparison(node, parent)
                || (tree.is(node, "range_expression") && tree.is(parent, "range_expression"));
    }

    private boolean isChainedComparison(int node, int parent) {
        return COMPARISONS.contains(operatorOf(node)) && COMPARISONS.contains(operatorOf(parent));
    }

    private boolean endsInCast(int top) {
        int node = code.lastToken(top);
        while (node > top && !tree.is(node, "type_cast_expression")) {
            node = tree.parent(node);
        }
        return tree.is(node, "type_cast_expression");
    }

    /** In Rust, a block or a branch at the start of a statement is all of it, whatever operator follows. */
    private boolean endsStatementEarly(int node, int top) {
        int first = node;
        while (OPERATIONS.contains(code.kind(first))) {
            first++;
        }
        int statement = top;
        while (OPERATIONS.contains(code.kind(tree.parent(statement))) && statement == tree.parent(statement) + 1) {
            statement--;
        }
        boolean isBlockLike = code.kind(first).endsWith("block") || HEADED_STATEMENTS.contains(code.kind(first));
        return isBlockLike
                && (first > node || statement < top)
                && code.isSequence(tree.parent(code.outermost(statement)));
    }

    /** A value that is a field becomes the name of a method before arguments, as {@code a.b} does before {@code ()}. */
    @Override
    protected boolean changesSort(Move move) {
        int node = move.run().first();
        return move.run().count() == 1
                && tree.is(code.innermost(node), "field_expression")
                && isCallee(code, node)
                && !(isCallee(move.before(), move.oldNode())
                        && CALLEES.contains(move.before().kind(move.oldNode())));
    }

    private static boolean isCallee(CodeTree code, int node) {
        String place = code.kind(code.tree.parent(node));
        return node == code.tree.parent(node) + 1
                && (place.equals("call_expression") || place.equals("generic_function"));
    }

    @Override
    protected boolean isAtomInMacro(int node) {
        return MACRO_ATOMS.contains(code.kind(node));
    }

    @Override
    protected boolean isAssignable(int node) {
        return super.isAssignable(node) || (tree.is(node, "unary_expression") && code.isToken(node + 1, "*"));
    }

    @Override
    protected @Nullable String ownErrorAt(int node) {
        if (!tree.is(node, "await_expression")) {
            return null;
        }
        int owner = code.enclosing(node, around -> code.is(Role.CALLABLE, around));
        boolean isAsync = owner != NONE
                && (code.hasToken(owner, "async")
                        || code.namedChildren(owner).stream()
                                .anyMatch(child ->
                                        tree.is(child, "function_modifiers") && code.hasToken(child, "async")));
        return isAsync ? null : "await needs an async function or block";
    }
}
