package dev.greph.internal.lang.java.types;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.condition.Answer;
import dev.greph.internal.code.condition.TypeCondition;
import dev.greph.internal.code.names.ImportSyntax;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Surroundings;
import dev.greph.internal.lang.java.imports.JavaNames;
import dev.greph.internal.lang.java.imports.JdkClasses;
import dev.greph.internal.lang.java.imports.NameResolver;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Answers the questions about a variable that its declaration in the same file settles: an {@code int} is no string,
 * and a {@code Widget} is no array, whatever a widget is. Such answers need neither the compiler nor any jar.
 */
final class DeclaredTypes {
    private static final Pattern TYPE = Pattern.compile("(?s)(?:\\w+\\.)*(\\w+)(?:<.*>)?((?:\\[])*)");

    private final FlatTree tree;
    private final Map<String, List<Variable>> variables = new HashMap<>();
    private final Set<String> typeParameters = new HashSet<>();

    /** The class of the JDK that each type node names, as far as it has been asked for with the tree's latest surroundings. */
    private final Map<Integer, Optional<Class<?>>> jdkClasses = new HashMap<>();

    private @Nullable Surroundings surroundings;
    private @Nullable NameResolver resolver;

    /**
     * A variable, which is visible from an offset to the end of a node.
     *
     * @param type the node of its type; NONE if no one node spells that, or if the scope depends on the flow of control
     */
    private record Variable(int scope, int from, int type) {}

    private DeclaredTypes(FlatTree tree) {
        this.tree = tree;
        ImportSyntax.nodesOfKinds(
                        tree,
                        "variable_declarator",
                        "formal_parameter",
                        "catch_formal_parameter",
                        "resource",
                        "enhanced_for_statement",
                        "lambda_expression",
                        "instanceof_expression",
                        "type_pattern",
                        "record_pattern_component",
                        "enum_constant",
                        "type_parameter")
                .forEach(this::declare);
    }

    static DeclaredTypes of(FlatTree tree) {
        return tree.derived(DeclaredTypes.class, DeclaredTypes::new);
    }

    private void declare(int node) {
        int parent = tree.parent(node);
        switch (tree.kindName(node)) {
            case "variable_declarator" -> {
                boolean isLocal = tree.is(parent, "local_variable_declaration");
                int scope =
                        tree.is(parent, "spread_parameter") ? tree.parent(tree.parent(parent)) : tree.parent(parent);
                scope = tree.is(scope, "switch_block_statement_group") || tree.is(scope, "enum_body_declarations")
                        ? tree.parent(scope)
                        : scope;
                add(tree.child(node, "name"), scope, isLocal ? tree.start(node) : 0, typeOf(parent, node));
            }
            case "formal_parameter" -> add(tree.child(node, "name"), tree.parent(parent), 0, typeOf(node, node));
            case "enhanced_for_statement" ->
                add(tree.child(node, "name"), node, tree.end(tree.child(node, "value")), typeOf(node, node));
            case "catch_formal_parameter" -> {
                int name = tree.child(node, "name");
                int types = name == NONE ? NONE : tree.previousSibling(name);
                add(
                        name,
                        parent,
                        0,
                        tree.is(types, "catch_type") && tree.nextSibling(types + 1) == NONE ? types + 1 : NONE);
            }
            case "enum_constant" -> add(tree.child(node, "name"), parent, 0, NONE);
            case "type_parameter" ->
                typeParameters.addAll(namesIn(node, "type_identifier").stream()
                        .map(tree::text)
                        .toList());
            case "lambda_expression" -> {
                int parameters = tree.child(node, "parameters");
                (tree.is(parameters, "identifier") ? List.of(parameters) : namesIn(parameters, "identifier"))
                        .forEach(name -> add(name, node, 0, NONE));
            }
            case "instanceof_expression" -> add(tree.child(node, "name"), memberAround(node), 0, NONE);
            default -> namesIn(node, "identifier").forEach(name -> add(name, memberAround(node), 0, NONE));
        }
    }

    private void add(int name, int scope, int from, int type) {
        if (name != NONE) {
            variables.computeIfAbsent(tree.text(name), key -> new ArrayList<>()).add(new Variable(scope, from, type));
        }
    }

    private int typeOf(int declaration, int declarator) {
        return tree.child(declarator, "dimensions") == NONE ? tree.child(declaration, "type") : NONE;
    }

    /** Returns a type's text without its package and type arguments, or null if it is inferred or annotated. */
    private @Nullable String simpleType(int type) {
        Matcher parts = TYPE.matcher(tree.text(type));
        return parts.matches() && !List.of("var", "val").contains(parts.group(1))
                ? parts.group(1) + parts.group(2)
                : null;
    }

    /** Returns the answer to a question, or null if it takes the compiler. */
    @Nullable
    Answer answer(Question question) {
        int use = tree.nodeAt(question.start(), question.end());
        int indexes = 0;
        if (tree.start(use) != question.start() || tree.end(use) != question.end() || !isExpression(use)) {
            return null;
        }
        for (; tree.is(use, "array_access"); indexes++) {
            use = tree.child(use, "array");
        }
        int type = typeOfVariable(use);
        String declared = type == NONE ? null : simpleType(type);
        if (declared == null
                || !declared.endsWith("[]".repeat(indexes))
                || question.type().equals(TypeCondition.DEPRECATED)) {
            return null;
        }
        declared = declared.substring(0, declared.length() - indexes * "[]".length());
        var element = TypeName.ofElements(declared);
        var wanted = TypeName.ofElements(question.type());
        int extraBrackets = (declared.length() - element.text().length())
                - (question.type().length() - wanted.text().length());
        if (extraBrackets > 0) {
            return List.of("Object", "Cloneable", "Serializable").contains(wanted.simpleName()) ? null : Answer.NO;
        } else if (extraBrackets < 0) {
            return Answer.NO;
        } else if (element.isPrimitive() || wanted.isPrimitive()) {
            return Answer.of(element.equals(wanted));
        }
        Class<?> target = jdkClassNamed(wanted.text()).orElse(null);
        if (target == null || typeParameters.contains(element.text())) {
            return null;
        } else if (Modifier.isFinal(target.getModifiers()) && !element.text().equals(wanted.simpleName())) {
            // A final class has no subclasses, so only its own name can stand for it.
            return Answer.NO;
        }
        // A class gains supertypes from one release to the next, so the running JDK cannot tell that it has one.
        Class<?> actual = jdkClassAt(type).orElse(null);
        return target.equals(actual)
                ? Answer.YES
                : actual == null || target.isAssignableFrom(actual) ? null : Answer.NO;
    }

    private static Optional<Class<?>> jdkClassNamed(String name) {
        return name.startsWith("java.") ? JdkClasses.find(name) : Optional.empty();
    }

    /** Returns the class of the JDK that a type, or the type of its elements, is written as by a simple name. */
    private synchronized Optional<Class<?>> jdkClassAt(int type) {
        int name = type;
        while (tree.is(name, "array_type") || tree.is(name, "generic_type")) {
            name++;
        }
        Surroundings current = tree.surroundings;
        if (current == null || !tree.is(name, "type_identifier")) {
            return Optional.empty();
        } else if (resolver == null || !current.equals(surroundings)) {
            surroundings = current;
            resolver = new NameResolver(new JavaNames(tree), current);
            jdkClasses.clear();
        }
        NameResolver names = resolver;
        return jdkClasses.computeIfAbsent(
                name, key -> Optional.ofNullable(names.typeNamedAt(key)).flatMap(DeclaredTypes::jdkClassNamed));
    }

    /** Returns the declared type of the variable that {@code name} or {@code this.name} refers to, or NONE. */
    private int typeOfVariable(int use) {
        if (tree.is(use, "field_access") && tree.is(use + 1, "this") && tree.after(use) == use + 4) {
            int body = tree.parent(memberAround(use));
            return variables.getOrDefault(tree.text(use + 3), List.of()).stream()
                    .filter(each -> each.scope == body)
                    .mapToInt(Variable::type)
                    .findFirst()
                    .orElse(NONE);
        } else if (!tree.is(use, "identifier")) {
            return NONE;
        }
        List<Variable> visible = variables.getOrDefault(tree.text(use), List.of()).stream()
                .filter(each -> each.scope <= use && use < tree.after(each.scope) && each.from <= tree.start(use))
                .toList();
        if (visible.isEmpty() || visible.stream().anyMatch(each -> each.type == NONE)) {
            return NONE;
        }
        Variable innermost =
                visible.stream().reduce((a, b) -> b.scope > a.scope ? b : a).orElseThrow();
        for (int node = tree.parent(use); node != innermost.scope; node = tree.parent(node)) {
            // A class in between may inherit a field of that name.
            if (JavaNames.isClassBody(tree, node) && mayInheritFields(tree.parent(node))) {
                return NONE;
            }
        }
        return innermost.type;
    }

    /** Whether a name stands where only a variable can, and not a method, a label, an enum's constant or a class. */
    private boolean isExpression(int name) {
        int parent = tree.parent(name);
        return switch (tree.kindName(parent)) {
            case "binary_expression",
                    "unary_expression",
                    "argument_list",
                    "parenthesized_expression",
                    "array_access",
                    "return_statement",
                    "assignment_expression",
                    "cast_expression",
                    "ternary_expression" -> true;
            case "method_invocation" -> name == tree.child(parent, "object");
            default -> false;
        };
    }

    private boolean mayInheritFields(int type) {
        return !tree.is(type, "class_declaration")
                || tree.child(type, "superclass") != NONE
                || tree.child(type, "interfaces") != NONE;
    }

    private int memberAround(int node) {
        int member = node;
        while (member != 0 && !JavaNames.isClassBody(tree, tree.parent(member))) {
            member = tree.parent(member);
        }
        return member;
    }

    private List<Integer> namesIn(int node, String kind) {
        List<Integer> names = tree.children(node);
        names.removeIf(child -> !tree.is(child, kind));
        return names;
    }
}
