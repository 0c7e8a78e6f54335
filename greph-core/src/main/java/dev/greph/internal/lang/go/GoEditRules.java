package dev.greph.internal.lang.go;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.edit.EditRules;
import dev.greph.internal.code.names.Scopes;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What Go's compiler refuses or reads in another way, although the grammar accepts it. */
final class GoEditRules extends EditRules {
    private static final Set<String> HEADED_STATEMENTS =
            Set.of("if_statement", "for_statement", "expression_switch_statement", "type_switch_statement");

    /** By a group of constants: the last one whose value depends on its place. */
    private final Map<Integer, Integer> lastDependents = new HashMap<>();

    GoEditRules(CodeTree code) {
        super(code);
    }

    @Override
    protected boolean needsParentheses(int node, int top, int parent) {
        return holdsLiteralInHeader(node, HEADED_STATEMENTS, this::isLiteralOfNamedType);
    }

    /** A constant without a value repeats the one before it, and iota counts them. */
    @Override
    protected int laterDependentOf(int node) {
        int last = tree.is(node, "const_spec")
                ? lastDependents.computeIfAbsent(tree.parent(node), this::lastDependentIn)
                : NONE;
        return last > node ? last : NONE;
    }

    private int lastDependentIn(int group) {
        int last = NONE;
        for (int constant : code.namedChildren(group)) {
            boolean counts = IntStream.range(constant, tree.after(constant)).anyMatch(node -> tree.is(node, "iota"));
            last = counts || !code.hasToken(constant, "=") ? constant : last;
        }
        return last;
    }

    private boolean isLiteralOfNamedType(int node) {
        return tree.is(node, "composite_literal")
                && Set.of("type_identifier", "qualified_type", "generic_type").contains(code.kind(node + 1));
    }

    @Override
    protected @Nullable String ownErrorAt(int node) {
        String kind = code.kind(node);
        int parent = tree.parent(node);
        int value = code.withoutParentheses(node);
        boolean isCall = tree.is(value, "call_expression") || tree.is(value, "type_conversion_expression");
        return switch (code.kind(parent)) {
            case "defer_statement", "go_statement" -> isCall && value == node ? null : "defer and go need a call";
            case "expression_statement" ->
                isCall || (!code.isLeaf(value) && tree.is(value + 1, "<-")) ? null : "this expression is no statement";
            case "argument_list" ->
                kind.equals("variadic_argument")
                                && code.isToken(code.next(node), ",")
                                && !code.isCloser(code.next(code.next(node)))
                        ? "an argument with ... must come last"
                        : null;
            case "expression_list" ->
                !kind.equals("identifier") && tree.is(code.next(parent), ":=") ? "only a name can be declared" : null;
            default -> null;
        };
    }

    /** What a pointer points to can be assigned to, and a literal can have its address taken. */
    @Override
    protected boolean isAssignable(int node) {
        return super.isAssignable(node)
                || (tree.is(node, "unary_expression") && code.isToken(node + 1, "*"))
                || (tree.is(node, "composite_literal")
                        && code.isToken(code.previous(Scopes.outermostPattern(tree, node)), "&"));
    }
}
