package dev.greph.internal.code.names;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.RoleSet;
import dev.greph.internal.code.tree.Trait;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The names that a file declares, each with the node within which it is visible and whether it is ever changed. A search
 * asks about few of them, so they are put in buckets by a hash, and a bucket is worked out when it is first needed.
 */
public final class Scopes {
    /** The children of a pattern that are no targets themselves, such as a default value. */
    private static final Set<String> OUTSIDE_PATTERN = Set.of("right", "key", "type", "size", "parameters");

    private static final int BUCKETS = 512;
    private static final Function<FlatTree, Scopes> COMPUTATION = Scopes::new;

    private final FlatTree tree;
    private final LanguageFacts facts;

    /** By name, and then by scope. The key of a method's name ends in parentheses. */
    private final Map<String, Map<Integer, FirstDeclaration>> declarations = new HashMap<>();

    /** The names that code may change from anywhere, and those that are assigned to as some object's member. */
    private final Set<String> nonlocal = new HashSet<>();

    private final Set<String> assignedMembers = new HashSet<>();

    private final RoleSet mayBeScope;

    /** By node: 1 more than the nearest scope above it, or 0 if that has not been computed yet. It is empty until then. */
    private int[] scopes = {};

    /** By bucket: the first of its names, or 0 once they are classified. */
    private final int[] unclassified = new int[BUCKETS];

    /** By node: the next name in its bucket, or 0. */
    private final int[] laterNames;

    /** The first declaration of a name in a scope. */
    public static final class FirstDeclaration {
        public final int name;
        public final int scope;
        private boolean isChanged;

        private FirstDeclaration(int name, int scope) {
            this.name = name;
            this.scope = scope;
        }
    }

    private Scopes(FlatTree tree) {
        this.tree = tree;
        facts = tree.grammar.facts;
        mayBeScope = tree.grammar.anyOf(Role.CLASS, Role.CALLABLE, Role.FUNCTION, Role.SCOPE, Role.SEQUENCE);
        laterNames = new int[tree.size()];
        boolean[] identifiers = new boolean[tree.grammar.kindCount() + 1];
        for (int kind = 0; kind < tree.grammar.kindCount(); kind++) {
            identifiers[kind] = tree.grammar.isIdentifier(kind);
        }
        int[] lastNames = new int[BUCKETS];
        for (int node = tree.nextOfKind(1, tree.size(), identifiers);
                node < tree.size();
                node = tree.nextOfKind(node + 1, tree.size(), identifiers)) {
            int bucket = bucketOf(node);
            if (lastNames[bucket] == 0) {
                unclassified[bucket] = node;
            } else {
                laterNames[lastNames[bucket]] = node;
            }
            lastNames[bucket] = node;
        }
    }

    private int bucketOf(int name) {
        byte[] text = tree.source.bytes();
        int start = tree.start(name);
        int end = tree.end(name);
        return start == end ? 0 : (31 * (31 * (end - start) + text[start]) + text[end - 1]) & (BUCKETS - 1);
    }

    /** Returns the declarations of a name by their scope, after classifying all the names in its bucket. */
    private Map<Integer, FirstDeclaration> declarationsOf(int name) {
        int bucket = bucketOf(name);
        int first = unclassified[bucket];
        if (first != 0) {
            unclassified[bucket] = 0;
            List<Integer> assigned = new ArrayList<>();
            for (int node = first; node != 0; node = laterNames[node]) {
                if (isName(tree, node)) {
                    classify(node, assigned);
                }
            }
            for (int target : assigned) {
                FirstDeclaration declared = lookUp(target);
                if (declared != null) {
                    declared.isChanged = true;
                }
            }
        }
        return declarations.getOrDefault(keyOf(name), Map.of());
    }

    public static Scopes of(FlatTree tree) {
        return tree.derived(Scopes.class, COMPUTATION);
    }

    /** Whether a node is a simple name. PHP's variables are a sign and a name, and count as a whole. */
    static boolean isName(FlatTree tree, int node) {
        Grammar grammar = tree.grammar;
        return grammar.isIdentifier(tree.kind(node))
                && (tree.firstChild(node) == NONE
                        ? node == 0 || !grammar.is(Role.IDENTIFIER, tree.kind(tree.parent(node)))
                        : grammar.is(Role.IDENTIFIER, tree.kind(node)));
    }

    private boolean isScope(int node) {
        if (!mayBeScope.covers(tree, node)) {
            return false;
        } else if (facts.is(Role.CLASS, tree, node)
                || facts.is(Role.CALLABLE, tree, node)
                || facts.is(Role.FUNCTION, tree, node)) {
            return true;
        } else if (facts.has(Trait.ASSIGNMENT_DECLARES)) {
            // Here a compound statement has no names of its own, while a comprehension does.
            return facts.is(Role.SCOPE, tree, node)
                    && !tree.isNamed(tree.lastChild(node))
                    && !tree.kindName(node).endsWith("statement");
        }
        // A class's members and its type parameters are in one scope.
        return (facts.is(Role.SCOPE, tree, node) || facts.is(Role.SEQUENCE, tree, node))
                && !facts.is(Role.CLASS, tree, tree.parent(node))
                && !facts.is(Role.SHARED_SCOPE, tree, node);
    }

    private void classify(int name, List<Integer> assigned) {
        int top = outermostPattern(tree, name);
        while (top > 0 && tree.parent(top) == top - 1 && facts.is(Role.TYPE_ASSERTION, tree, top - 1)) {
            top = outermostPattern(tree, top - 1);
        }
        if (facts.is(Role.NONLOCAL, tree, name)) {
            nonlocal.add(keyOf(name));
        }
        boolean isFirstSegment = tree.parent(name) == name - 1 && facts.is(Role.MEMBER_NAME, tree, name);
        if (facts.is(Role.REBINDING, tree, top) || (isFirstSegment && facts.is(Role.REBINDING, tree, name - 1))) {
            assigned.add(name);
        } else if (facts.is(Role.DEFINED_NAME, tree, name)) {
            int scope = scopeAround(tree.parent(name));
            // In Python, a := within a comprehension assigns to a variable of the function around that.
            while (scope > 0
                    && facts.has(Trait.ASSIGNMENT_DECLARES)
                    && !facts.is(Role.CALLABLE, tree, scope)
                    && !facts.is(Role.FUNCTION, tree, scope)
                    && !facts.is(Role.CLASS, tree, scope)) {
                scope = scopeAround(scope);
            }
            declare(name, scope);
        } else if (facts.is(Role.MEMBER_NAME, tree, name)) {
            int access = tree.parent(name);
            access = tree.after(access) == tree.after(name) && !tree.isNamed(access + 1) ? tree.parent(access) : access;
            if (access > 0 && isTarget(outermostPattern(tree, access))) {
                assignedMembers.add(keyOf(name));
            }
        } else if (facts.is(Role.BINDING, tree, top) || (facts.has(Trait.ASSIGNMENT_DECLARES) && isTarget(top))) {
            int scope = scopeAround(name);
            boolean isHoisted = top > 1 && facts.is(Role.HOISTED, tree, Math.max(0, tree.parent(tree.parent(top))));
            while (isHoisted && scope > 0 && !facts.is(Role.CALLABLE, tree, scope)) {
                scope = scopeAround(scope);
            }
            declare(name, scope);
        } else if (isTarget(top)) {
            assigned.add(name);
        }
    }

    /** Returns the whole {@link Role#PATTERN} that a node is a target in, or the node itself. */
    public static int outermostPattern(FlatTree tree, int node) {
        int top = node;
        while (top > 0
                && tree.grammar.facts.is(Role.PATTERN, tree, tree.parent(top))
                && !OUTSIDE_PATTERN.contains(tree.fieldName(top))) {
            top = tree.parent(top);
        }
        return top;
    }

    private boolean isTarget(int node) {
        return facts.is(Role.TARGET, tree, node) || (node > 0 && facts.is(Role.TARGET_OWNER, tree, tree.parent(node)));
    }

    private void declare(int name, int scope) {
        FirstDeclaration earlier = declarations
                .computeIfAbsent(keyOf(name), key -> new HashMap<>())
                .putIfAbsent(scope, new FirstDeclaration(name, scope));
        if (earlier != null) {
            earlier.isChanged = true;
        }
    }

    private String keyOf(int name) {
        String text = tree.text(name);
        return facts.is(Role.METHOD_NAME, tree, name) ? text.concat("()") : text;
    }

    /** Whether a name refers to something by itself, and neither declares it nor follows a dot. */
    public static boolean isReference(FlatTree tree, int name) {
        LanguageFacts facts = tree.grammar.facts;
        return isName(tree, name)
                && !facts.is(Role.MEMBER_NAME, tree, name)
                && !facts.is(Role.DEFINED_NAME, tree, name)
                && !facts.is(Role.BINDING, tree, name);
    }

    /** Returns the nearest scope above a node, or {@link FlatTree#NONE} for the root. */
    public synchronized int scopeAround(int node) {
        if (node == 0) {
            return NONE;
        } else if (scopes.length == 0) {
            scopes = new int[tree.size()];
        }
        if (scopes[node] == 0) {
            // The ancestors come first, and may be too many for recursion.
            Deque<Integer> unknown = new ArrayDeque<>();
            for (int each = node; each > 0 && scopes[each] == 0; each = tree.parent(each)) {
                unknown.push(each);
            }
            for (int each : unknown) {
                int parent = tree.parent(each);
                int scope = parent == 0 || isScope(parent) ? parent : scopes[parent] - 1;
                scopes[each] = scope > 0 && facts.is(Role.OUTSIDE_SCOPE, tree, each) ? scopes[scope] : scope + 1;
            }
        }
        return scopes[node] - 1;
    }

    /** Returns the innermost declaration that a name can see. */
    public synchronized @Nullable FirstDeclaration lookUp(int name) {
        Map<Integer, FirstDeclaration> byScope = declarationsOf(name);
        boolean isInFunction = false;
        for (int scope = byScope.isEmpty() ? NONE : scopeAround(name); scope != NONE; scope = scopeAround(scope)) {
            FirstDeclaration declared = byScope.get(scope);
            boolean isClass = facts.is(Role.CLASS, tree, scope);
            if (declared != null
                    && (isClass
                            ? !facts.has(Trait.MEMBERS_NEED_OWNER)
                                    && !(isInFunction && facts.has(Trait.ASSIGNMENT_DECLARES))
                            : hasBegun(declared, name))) {
                return declared;
            } else if (facts.is(Role.FUNCTION, tree, scope) && facts.is(Role.FUNCTION_LOCAL, tree, name)) {
                return null;
            }
            isInFunction |= !isClass;
        }
        return null;
    }

    /** In most languages a local variable begins after its first value, which may use an outer one of the same name. */
    private boolean hasBegun(FirstDeclaration declared, int use) {
        if (declared.scope == 0
                || facts.has(Trait.BLOCK_WIDE_NAMES)
                || facts.has(Trait.ASSIGNMENT_DECLARES)
                || facts.is(Role.DEFINED_NAME, tree, declared.name)) {
            return true;
        }
        int declarer = tree.parent(outermostPattern(tree, declared.name));
        return use >= (facts.is(Role.INITIALIZER, tree, declarer) ? tree.after(declarer) : declared.name);
    }

    /** Returns the member of a class with the same text as a name. */
    @Nullable
    synchronized FirstDeclaration memberOf(int type, int name) {
        return declarationsOf(name).get(type);
    }

    /** Whether the file has more than one place that gives a name a value. */
    synchronized boolean isChanged(FirstDeclaration declared) {
        String name = keyOf(declared.name);
        return declared.isChanged
                || nonlocal.contains(name)
                || (facts.is(Role.CLASS, tree, declared.scope) && assignedMembers.contains(name));
    }
}
