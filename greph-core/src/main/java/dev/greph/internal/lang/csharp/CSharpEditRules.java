package dev.greph.internal.lang.csharp;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.edit.EditRules;
import dev.greph.internal.code.names.Scopes;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.lang.c.Directives;
import org.jspecify.annotations.Nullable;

/** What C#'s compiler refuses or reads in another way, although the grammar accepts it. */
final class CSharpEditRules extends EditRules {
    private final Directives directives = new Directives(code);

    CSharpEditRules(CodeTree code) {
        super(code);
    }

    @Override
    protected boolean needsParentheses(int node, int top, int parent) {
        return switch (code.kind(parent)) {
            // The range would be what is assigned to.
            case "range_expression" -> tree.is(node, "assignment_expression") || code.is(Role.LOOSE, node);
            // A colon starts the format.
            case "interpolation" -> tree.is(node, "conditional_expression");
            // A sign after a parenthesised name is a binary operator.
            case "cast_expression" ->
                "+-*&^".indexOf(code.bytes[tree.start(node)]) >= 0
                        && !tree.is(code.next(parent + 1), "predefined_type");
            default -> false;
        };
    }

    @Override
    protected boolean mayBeHiddenBody(int node) {
        return directives.mayBeBody(node);
    }

    /** The grammar reads the argument {@code a * b} as the declaration of a pointer. */
    @Override
    protected boolean isMisparsed(int node) {
        return tree.is(node, "declaration_expression") && tree.is(node + 1, "pointer_type");
    }

    /** The grammar has one kind for all postfix operators, of which all but {@code !} change their operand. */
    @Override
    protected boolean isTarget(int node) {
        int top = Scopes.outermostPattern(tree, node);
        return super.isTarget(node)
                || (tree.is(tree.parent(top), "postfix_unary_expression") && !code.isToken(code.next(top), "!"));
    }

    @Override
    protected @Nullable String ownErrorAt(int node) {
        int parent = tree.parent(node);
        return switch (code.kind(node)) {
            case "parenthesized_expression" ->
                tree.is(parent, "expression_statement") ? "this expression is no statement" : null;
            case "await_expression" -> mayAwait(node) ? null : "await needs an async function";
            case "argument" -> tree.is(code.lastChild(node), "base") ? "base is no value" : null;
            default -> null;
        };
    }

    /** Top-level statements may await too. */
    private boolean mayAwait(int node) {
        int function =
                code.enclosing(node, around -> code.is(Role.CALLABLE, around) || code.is(Role.THIS_OWNER, around));
        return function == NONE
                || code.namedChildren(function).stream()
                        .anyMatch(child -> code.isLeaf(code.innermost(child))
                                && tree.text(child).equals("async"));
    }
}
