package dev.greph.internal.code.tree;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The roles of a language's nodes, looked up by the numbers that one grammar gives to their kinds. */
final class RoleTable {
    private static final int ROLES = Role.values().length;

    /** Indexed by role and then by kind. The row is null if no kind has that role in every context. */
    private final boolean[] @Nullable [] byKind = new boolean[ROLES][];

    /** By role and then by the parent's kind: the children that have the role. */
    private final @Nullable Child[] @Nullable [] byParent = new Child[ROLES][];

    /** By kind: the first of the kinds that are alike. */
    private final int[] representatives;

    /**
     * The part of a selector after its slash, in a list of those with the same parent and role.
     *
     * @param field the field that it names, or 0
     * @param kind the kind that it names, with a quote before a token; or {@code *}
     * @param offsets which of the node before that one (1), that one (2) and the node after it (4) are selected
     */
    private record Child(
            int field, String kind, int offsets, @Nullable Child next) {
        static Child parse(Grammar grammar, String selector, @Nullable Child next) {
            if (selector.endsWith(":") && !selector.contains("'")) {
                return new Child(grammar.field(selector.substring(0, selector.length() - 1)), "", 0, next);
            } else if (selector.startsWith("<") || selector.startsWith(">")) {
                return new Child(0, selector.substring(1), selector.startsWith("<") ? 1 : 4, next);
            }
            boolean withNext = selector.startsWith("'") && selector.length() > 2 && selector.endsWith("_");
            return new Child(
                    0, withNext ? selector.substring(0, selector.length() - 1) : selector, withNext ? 6 : 2, next);
        }

        boolean selects(FlatTree tree, int node) {
            return field != 0
                    ? tree.field(node) == field
                    : ((offsets & 2) != 0 && hasKind(tree, node))
                            || ((offsets & 1) != 0 && hasKind(tree, tree.nextSibling(node)))
                            || ((offsets & 4) != 0 && hasKind(tree, tree.previousSibling(node)));
        }

        private boolean hasKind(FlatTree tree, int node) {
            if (node == NONE) {
                return false;
            }
            String name = tree.kindName(node);
            return tree.isNamed(node)
                    ? kind.equals(name) || kind.equals("*")
                    : kind.length() == name.length() + 1 && kind.charAt(0) == '\'' && kind.endsWith(name);
        }
    }

    RoleTable(Grammar grammar, LanguageFacts facts) {
        int count = grammar.kindCount();
        // Several kinds may have one name. They form a list that starts at the last of them.
        Map<String, Integer> lastKinds = new HashMap<>();
        int[] namesakes = new int[count];
        Map<String, Integer> firstKinds = new HashMap<>();
        representatives = new int[count];
        for (int kind = 0; kind < count; kind++) {
            String name = grammar.kindName(kind);
            Integer namesake = lastKinds.put(grammar.isNamed(kind) ? name : "'".concat(name), kind);
            namesakes[kind] = namesake == null ? NONE : namesake;
            Integer earlier = grammar.isNamed(kind) ? firstKinds.putIfAbsent(facts.leaderOf(name), kind) : null;
            representatives[kind] = earlier == null ? kind : earlier;
        }
        for (Role role : Role.values()) {
            boolean[] kinds = null;
            Child[] parents = null;
            for (String selector : facts.selectors(role)) {
                int slash = selector.startsWith("'") ? -1 : selector.indexOf('/');
                for (int kind = lastKinds.getOrDefault(slash < 0 ? selector : selector.substring(0, slash), NONE);
                        kind != NONE;
                        kind = namesakes[kind]) {
                    if (slash < 0) {
                        kinds = kinds == null ? new boolean[count] : kinds;
                        kinds[kind] = true;
                    } else {
                        parents = parents == null ? new Child[count] : parents;
                        parents[kind] = Child.parse(grammar, selector.substring(slash + 1), parents[kind]);
                    }
                }
            }
            byKind[role.ordinal()] = kinds;
            byParent[role.ordinal()] = parents;
        }
    }

    boolean has(Role role, int kind) {
        boolean[] kinds = byKind[role.ordinal()];
        return kinds != null && kind < kinds.length && kinds[kind];
    }

    boolean has(Role role, FlatTree tree, int node) {
        if (has(role, tree.kind(node))) {
            return true;
        }
        Child[] parents = byParent[role.ordinal()];
        int parent = parents == null || node == 0 ? Grammar.ERROR : tree.kind(tree.parent(node));
        for (Child child = parents == null || parent >= parents.length ? null : parents[parent];
                child != null;
                child = child.next) {
            if (child.selects(tree, node)) {
                return true;
            }
        }
        return false;
    }

    /** Marks the kinds that have a role, and those whose children may have it. */
    void mark(Role role, boolean[] kinds, boolean[] parents) {
        Child[] children = byParent[role.ordinal()];
        for (int kind = 0; kind < kinds.length; kind++) {
            kinds[kind] |= has(role, kind);
            parents[kind] |= children != null && children[kind] != null;
        }
    }

    int representative(int kind) {
        return kind < representatives.length ? representatives[kind] : kind;
    }
}
