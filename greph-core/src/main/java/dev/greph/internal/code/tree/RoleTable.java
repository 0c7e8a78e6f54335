package dev.greph.internal.code.tree;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The roles of a language's nodes, looked up by the numbers that one grammar gives to their kinds. */
final class RoleTable {
    /** By kind: a bit for each role that it has wherever it stands. */
    private final long[] roles;

    /** By kind: a bit for each role that some of its children have. */
    private final long[] rolesOfChildren;

    private long rolesByPlace;

    /** By the name of the parent's kind. */
    private final Map<String, List<Child>> children = new HashMap<>();

    /** By kind: the first of the kinds that are alike. */
    private final int[] representatives;

    /** A child that has a role: one of a kind, one in a field, or a token along with the node after it. */
    private record Child(Role role, String name, boolean isNamed, boolean isField, boolean includesNext) {
        static Child parse(Role role, String selector) {
            boolean isToken = selector.startsWith("'");
            boolean hasSuffix = isToken ? selector.length() > 2 && selector.endsWith("_") : selector.endsWith(":");
            String name = selector.substring(isToken ? 1 : 0, selector.length() - (hasSuffix ? 1 : 0));
            return new Child(role, name, !isToken, hasSuffix && !isToken, hasSuffix && isToken);
        }

        boolean selects(FlatTree tree, int node) {
            if (isField) {
                return tree.grammar.fieldName(tree.field(node)).equals(name);
            }
            return hasKind(tree, node) || (includesNext && hasKind(tree, tree.previousSibling(node)));
        }

        private boolean hasKind(FlatTree tree, int node) {
            return node != NONE
                    && tree.isNamed(node) == isNamed
                    && tree.kindName(node).equals(name);
        }
    }

    RoleTable(Grammar grammar, LanguageFacts facts) {
        // A parent's entry has a slash after its name.
        Map<String, Long> bits = new HashMap<>();
        for (Role role : Role.values()) {
            for (String selector : facts.selectors(role)) {
                int slash = selector.startsWith("'") ? -1 : selector.indexOf('/');
                String key = slash < 0 ? selector : selector.substring(0, slash + 1);
                bits.put(key, bits.getOrDefault(key, 0L) | bit(role));
                if (slash >= 0) {
                    rolesByPlace |= bit(role);
                    List<Child> selected = children.getOrDefault(selector.substring(0, slash), new ArrayList<>());
                    selected.add(Child.parse(role, selector.substring(slash + 1)));
                    children.put(selector.substring(0, slash), selected);
                }
            }
        }
        Map<String, Integer> firstKinds = new HashMap<>();
        roles = new long[grammar.kindCount()];
        rolesOfChildren = new long[roles.length];
        representatives = new int[roles.length];
        for (int kind = 0; kind < roles.length; kind++) {
            String name = grammar.kindName(kind);
            boolean isNamed = grammar.isNamed(kind);
            roles[kind] = bits.getOrDefault(isNamed ? name : "'".concat(name), 0L);
            rolesOfChildren[kind] = isNamed ? bits.getOrDefault(name.concat("/"), 0L) : 0;
            Integer earlier = isNamed ? firstKinds.putIfAbsent(facts.leaderOf(name), kind) : null;
            representatives[kind] = earlier == null ? kind : earlier;
        }
    }

    private static long bit(Role role) {
        return 1L << role.ordinal();
    }

    boolean has(Role role, int kind) {
        return kind < roles.length && (roles[kind] & bit(role)) != 0;
    }

    boolean has(Role role, FlatTree tree, int node) {
        return has(role, tree.kind(node)) || ((rolesByPlace & bit(role)) != 0 && hasByPlace(role, tree, node));
    }

    private boolean hasByPlace(Role role, FlatTree tree, int node) {
        int parent = node == 0 ? Grammar.ERROR : tree.kind(tree.parent(node));
        if (parent < roles.length && (rolesOfChildren[parent] & bit(role)) != 0) {
            for (Child child : children.getOrDefault(tree.grammar.kindName(parent), List.of())) {
                if (child.role == role && child.selects(tree, node)) {
                    return true;
                }
            }
        }
        return false;
    }

    int representative(int kind) {
        return kind < representatives.length ? representatives[kind] : kind;
    }
}
