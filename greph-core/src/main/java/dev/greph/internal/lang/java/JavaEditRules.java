package dev.greph.internal.lang.java;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.edit.EditRules;
import dev.greph.internal.code.tree.Role;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What javac refuses or reads in another way, although the grammar accepts it. */
final class JavaEditRules extends EditRules {
    private static final Set<String> PRIMITIVES = Set.of("integral_type", "floating_point_type", "boolean_type");
    private static final Set<String> STATEMENTS = Set.of(
            "assignment_expression",
            "update_expression",
            "method_invocation",
            "object_creation_expression",
            "switch_expression");

    JavaEditRules(CodeTree code) {
        super(code);
    }

    @Override
    protected boolean needsParentheses(int node, int top, int parent) {
        return switch (code.kind(parent)) {
            // A sign after a parenthesised name is a sum or a difference.
            case "cast_expression" ->
                "+-".indexOf(code.bytes[tree.start(node)]) >= 0
                        && !PRIMITIVES.contains(code.kind(code.next(parent + 1)));
            case "array_access" -> top == parent + 1 && tree.is(node, "array_creation_expression");
            default -> false;
        };
    }

    @Override
    protected boolean allowsLooseOperand(int node, int top) {
        boolean isLambda = tree.is(node, "lambda_expression");
        return super.allowsLooseOperand(node, top)
                ? isLambda || code.next(top) != NONE
                : isLambda && tree.is(tree.parent(top), "cast_expression");
    }

    @Override
    protected @Nullable String ownErrorAt(int node) {
        if (isMisplacedExpression(node)) {
            return "this expression is no statement";
        } else if (tree.is(node, "method_invocation") && isInAnnotation(node)) {
            return "an annotation cannot call a method";
        } else if (tree.is(node, "string_literal")) {
            return tree.text(node).contains("\n") && !tree.text(node).startsWith("\"\"\"")
                    ? "a string cannot have a line break"
                    : null;
        }
        return scopes.isDeclaration(node) && repeatsLocal(node) ? "a local variable of that name exists" : null;
    }

    /** Only operators and brackets can stand between an annotation and a call that is not within another call. */
    private boolean isInAnnotation(int call) {
        int around = tree.parent(call);
        while (code.is(Role.OPERATION, around) || code.is(Role.PARENTHESES, around)) {
            around = tree.parent(around);
        }
        return code.kind(around).startsWith("element_value_") || tree.is(around, "annotation_argument_list");
    }

    /** No local variable or parameter may hide another of the same method. */
    private boolean repeatsLocal(int name) {
        int scope = scopes.scopeOf(name);
        for (; scope != NONE && !code.is(Role.THIS_OWNER, scope); scope = scopes.scopeAround(scope)) {
            List<Integer> others = scopes.declarationsIn(scope, tree.text(name));
            if (!others.isEmpty() && others.get(0) < name) {
                return !tree.text(name).equals("_");
            }
        }
        return false;
    }

    private boolean isMisplacedExpression(int node) {
        int parent = tree.parent(node);
        boolean standsAsStatement = tree.is(parent, "expression_statement")
                ? !tree.is(tree.parent(parent), "switch_rule")
                : tree.is(parent, "for_statement") && tree.fieldName(node).equals("update");
        return standsAsStatement && !STATEMENTS.contains(code.kind(node));
    }
}
