package dev.greph.internal.code.names;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.Trait;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The names that a file declares, each with the node within which it is visible and whether it is ever changed. */
public final class Scopes {
    /** The children of a pattern that are no targets themselves, such as a default value. */
    private static final Set<String> OUTSIDE_PATTERN = Set.of("right", "key", "type", "size", "parameters");

    private static final Function<FlatTree, Scopes> COMPUTATION = Scopes::new;

    private final FlatTree tree;
    private final LanguageFacts facts;

    /** By name, and then by scope. The key of a method's name ends in parentheses. */
    private final Map<String, Map<Integer, FirstDeclaration>> declarations = new HashMap<>();

    /** The names that code may change from anywhere, and those that are assigned to as some object's member. */
    private final Set<String> nonlocal = new HashSet<>();

    private final Set<String> assignedMembers = new HashSet<>();

    /** By node: the nearest scope above it. */
    private final int[] scopes;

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
        scopes = new int[tree.size()];
        scopes[0] = NONE;
        var isScope = new BitSet(tree.size());
        isScope.set(0);
        List<Integer> assigned = new ArrayList<>();
        for (int node = 1; node < tree.size(); node++) {
            int parent = tree.parent(node);
            int scope = isScope.get(parent) ? parent : scopes[parent];
            scopes[node] = scope > 0 && facts.is(Role.OUTSIDE_SCOPE, tree, node) ? scopes[scope] : scope;
            if (tree.firstChild(node) != NONE && isScope(node)) {
                isScope.set(node);
            }
            if (isName(tree, node)) {
                classify(node, assigned);
            }
        }
        for (int name : assigned) {
            FirstDeclaration declared = lookUp(name);
            if (declared != null) {
                declared.isChanged = true;
            }
        }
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
        if (facts.is(Role.CLASS, tree, node)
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
        if (facts.is(Role.NONLOCAL, tree, name)) {
            nonlocal.add(keyOf(name));
        }
        if (facts.is(Role.DEFINED_NAME, tree, name)) {
            declare(name, scopes[tree.parent(name)]);
        } else if (facts.is(Role.MEMBER_NAME, tree, name)) {
            int access = tree.parent(name);
            access = tree.after(access) == tree.after(name) && !tree.isNamed(access + 1) ? tree.parent(access) : access;
            if (access > 0 && isTarget(outermostPattern(tree, access))) {
                assignedMembers.add(keyOf(name));
            }
        } else if (facts.is(Role.BINDING, tree, top) || (facts.has(Trait.ASSIGNMENT_DECLARES) && isTarget(top))) {
            int scope = scopes[name];
            boolean isHoisted = top > 1 && facts.is(Role.HOISTED, tree, Math.max(0, tree.parent(tree.parent(top))));
            while (isHoisted && scope > 0 && !facts.is(Role.CALLABLE, tree, scope)) {
                scope = scopes[scope];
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
    public int scopeAround(int node) {
        return scopes[node];
    }

    /** Returns the innermost declaration that a name can see. */
    public @Nullable FirstDeclaration lookUp(int name) {
        Map<Integer, FirstDeclaration> byScope = declarations.get(keyOf(name));
        boolean isInFunction = false;
        for (int scope = scopes[name]; byScope != null && scope != NONE; scope = scopes[scope]) {
            FirstDeclaration declared = byScope.get(scope);
            boolean isClass = facts.is(Role.CLASS, tree, scope);
            if (declared != null
                    && (isClass
                            ? !facts.has(Trait.MEMBERS_NEED_OWNER)
                                    && !(isInFunction && facts.has(Trait.ASSIGNMENT_DECLARES))
                            : hasBegun(declared, name))) {
                return declared;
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
    FirstDeclaration memberOf(int type, int name) {
        return declarations.getOrDefault(keyOf(name), Map.of()).get(type);
    }

    /** Whether the file has more than one place that gives a name a value. */
    boolean isChanged(FirstDeclaration declared) {
        String name = keyOf(declared.name);
        return declared.isChanged
                || nonlocal.contains(name)
                || (facts.is(Role.CLASS, tree, declared.scope) && assignedMembers.contains(name));
    }
}
