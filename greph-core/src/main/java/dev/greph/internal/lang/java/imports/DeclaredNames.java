package dev.greph.internal.lang.java.imports;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names that a Java file declares, each with the node within which it is in scope. */
final class DeclaredNames {
    /** Java's namespaces. A method, a variable and a type may all have the same name. */
    enum Sort {
        TYPE,
        VARIABLE,
        METHOD
    }

    /**
     * A declared name.
     *
     * @param name the node of the identifier
     * @param scope the class of a member, the root for a top-level class, and otherwise a block, a method or a statement
     */
    record DeclaredName(Sort sort, int name, int scope, boolean isMember) {}

    private final FlatTree tree;
    private final Map<String, List<DeclaredName>> byName = new HashMap<>();

    private final Map<Integer, List<DeclaredName>> membersByClass = new HashMap<>();
    private final List<Integer> classes = new ArrayList<>();

    // By name, and then by scope.
    private final Map<String, Map<Integer, DeclaredName>> methods = new HashMap<>();
    private final Map<String, Map<Integer, DeclaredName>> others = new HashMap<>();

    DeclaredNames(FlatTree tree) {
        this.tree = tree;
        for (int node = 1; node < tree.size(); node++) {
            Sort sort = sortDeclaredBy(tree, node);
            if (sort != null) {
                String name = tree.text(node);
                DeclaredName declared = declaration(sort, node);
                byName.computeIfAbsent(name, key -> new ArrayList<>()).add(declared);
                if (declared.isMember) {
                    membersByClass
                            .computeIfAbsent(declared.scope, key -> new ArrayList<>())
                            .add(declared);
                }
                if (sort == Sort.TYPE && declared.isMember) {
                    classes.add(tree.parent(node));
                }
                (sort == Sort.METHOD ? methods : others)
                        .computeIfAbsent(name, key -> new HashMap<>())
                        .putIfAbsent(declared.scope, declared);
            }
        }
    }

    /** Returns what an identifier declares, or null if the node is anything else. */
    static @Nullable Sort sortDeclaredBy(FlatTree tree, int node) {
        if (!JavaNames.isIdentifier(tree, node)) {
            return null;
        }
        String field = tree.fieldName(node);
        boolean isName = field.equals("name");
        return switch (tree.kindName(tree.parent(node))) {
            case "type_parameter" -> Sort.TYPE;
            case "method_declaration", "annotation_type_element_declaration" -> isName ? Sort.METHOD : null;
            case "variable_declarator",
                    "formal_parameter",
                    "catch_formal_parameter",
                    "enhanced_for_statement",
                    "resource",
                    "enum_constant",
                    "instanceof_expression" -> isName ? Sort.VARIABLE : null;
            case "lambda_expression" -> field.equals("parameters") ? Sort.VARIABLE : null;
            case "inferred_parameters", "type_pattern", "record_pattern_component" ->
                tree.is(node, "identifier") ? Sort.VARIABLE : null;
            default -> isName && JavaNames.isTypeDeclaration(tree, tree.parent(node)) ? Sort.TYPE : null;
        };
    }

    private DeclaredName declaration(Sort sort, int name) {
        int declarer = tree.parent(name);
        int node = declarer;
        while (node != 0) {
            if (JavaNames.isClassBody(tree, node)) {
                return new DeclaredName(sort, name, tree.parent(node), true);
            }
            switch (tree.kindName(node)) {
                case "block",
                        "constructor_body",
                        "switch_block",
                        "lambda_expression",
                        "for_statement",
                        "enhanced_for_statement",
                        "catch_clause",
                        "try_with_resources_statement" -> {
                    return new DeclaredName(sort, name, node, false);
                }
                case "type_parameters", "formal_parameters" -> {
                    return new DeclaredName(sort, name, tree.parent(node), false);
                }
                default -> node = tree.parent(node);
            }
        }
        return new DeclaredName(sort, name, 0, true);
    }

    /** Returns the innermost declaration of a name that is in scope at a node: of a method, or of anything but a method. */
    @Nullable
    DeclaredName inScope(String name, boolean method, int node) {
        Map<Integer, DeclaredName> byScope = (method ? methods : others).get(name);
        for (int scope = node; byScope != null && scope != NONE; scope = tree.parent(scope)) {
            DeclaredName declared = byScope.get(scope);
            if (declared != null) {
                return declared;
            }
        }
        return null;
    }

    /** Returns the declarations of the top-level classes and of the member classes. */
    List<Integer> classes() {
        return classes;
    }

    List<DeclaredName> membersOf(int type) {
        return membersByClass.getOrDefault(type, List.of());
    }

    List<DeclaredName> named(String name) {
        return byName.getOrDefault(name, List.of());
    }

    /** Returns the simple names of the classes around a scope, outermost first, or null if one of them has no name. */
    @Nullable
    List<String> classesAround(int scope) {
        List<String> names = new ArrayList<>();
        for (int node = scope; node != 0; node = tree.parent(node)) {
            int name = tree.child(node, "name");
            if (name != NONE && sortDeclaredBy(tree, name) == Sort.TYPE) {
                names.add(0, tree.text(name));
            } else if (node == scope || !tree.kindName(node).contains("_body")) {
                return null;
            }
        }
        return names;
    }
}
