package dev.greph.internal.code.tree;

import java.util.List;

/** Several roles of one grammar. Asking whether a node has any of them mostly costs no more than asking about one. */
public final class RoleSet {
    private final RoleTable table;
    private final List<Role> roles;
    private final boolean[] kinds;

    /** By kind: whether some of its children may have one of the roles. */
    private final boolean[] parents;

    RoleSet(RoleTable table, List<Role> roles, int kindCount) {
        this.table = table;
        this.roles = roles;
        kinds = new boolean[kindCount];
        parents = new boolean[kindCount];
        for (Role role : roles) {
            table.mark(role, kinds, parents);
        }
    }

    /** Whether every node of a kind has one of the roles. */
    public boolean covers(int kind) {
        return kind < kinds.length && kinds[kind];
    }

    public boolean covers(FlatTree tree, int node) {
        if (covers(tree.kind(node))) {
            return true;
        }
        int parent = node == 0 ? Grammar.ERROR : tree.kind(tree.parent(node));
        for (int i = 0; parent < parents.length && parents[parent] && i < roles.size(); i++) {
            if (table.has(roles.get(i), tree, node)) {
                return true;
            }
        }
        return false;
    }
}
