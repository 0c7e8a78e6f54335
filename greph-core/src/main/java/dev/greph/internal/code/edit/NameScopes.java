package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.names.Scopes;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the declarations of names in one tree, and the scopes that they belong to, from the roles of its nodes. */
public final class NameScopes {
    private final CodeTree code;
    private final FlatTree tree;
    private final Map<Integer, Map<String, List<Integer>>> declarations = new HashMap<>();

    NameScopes(CodeTree code) {
        this.code = code;
        tree = code.tree;
    }

    /** Whether a node is a name that is being declared. */
    public boolean isDeclaration(int node) {
        return code.isLeaf(node)
                && tree.isNamed(node)
                && code.is(Role.BINDING, Scopes.outermostPattern(tree, node))
                && !code.isComment(node);
    }

    /** Returns the scope in which a declared name is visible. That of a function's own name is the one around it. */
    public int scopeOf(int name) {
        int parent = tree.parent(name);
        return scopeAround(
                code.is(Role.CALLABLE, parent) && tree.fieldName(name).equals("name") ? parent : name);
    }

    /** Returns the nearest scope above a node. The root is one, and there is none above it. */
    public int scopeAround(int node) {
        int scope = tree.parent(node);
        while (scope > 0 && !code.is(Role.SCOPE, scope)) {
            scope = tree.parent(scope);
        }
        return scope;
    }

    /** Returns the declarations of a name that belong to a scope itself, and not to one within it. */
    public List<Integer> declarationsIn(int scope, String name) {
        return declarations.computeIfAbsent(scope, this::collect).getOrDefault(name, List.of());
    }

    private Map<String, List<Integer>> collect(int scope) {
        Map<String, List<Integer>> found = new HashMap<>();
        for (int node = scope + 1; node < tree.after(scope); ) {
            boolean isInnerScope = code.is(Role.SCOPE, node);
            int name = isInnerScope ? tree.child(node, "name") : node;
            if (name != NONE && isDeclaration(name) && scopeOf(name) == scope) {
                found.computeIfAbsent(tree.text(name), key -> new ArrayList<>()).add(name);
            }
            node = isInnerScope ? tree.after(node) : node + 1;
        }
        return found;
    }
}
