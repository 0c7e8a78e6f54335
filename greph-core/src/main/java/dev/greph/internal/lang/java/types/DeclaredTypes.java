package dev.greph.internal.lang.java.types;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.condition.Answer;
import dev.greph.internal.code.condition.TypeCondition;
import dev.greph.internal.code.tree.FlatTree;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Answers the questions about a variable that its declaration in the same file settles: an {@code int} is no string,
 * and a {@code Widget} is no array, whatever a widget is. Such answers need neither the compiler nor any jar.
 */
final class DeclaredTypes {
    private static final Pattern TYPE = Pattern.compile("(?s)(?:\\w+\\.)*(\\w+)(?:<.*>)?((?:\\[])*)");
    private static final Map<String, Optional<Class<?>>> JDK_CLASSES = new ConcurrentHashMap<>();

    private final FlatTree tree;
    private final Map<String, List<Variable>> variables = new HashMap<>();
    private final Set<String> typeParameters = new HashSet<>();

    /**
     * A variable, which is visible from an offset to the end of a node.
     *
     * @param type the node of its type; NONE if no one node spells that, or if the scope depends on the flow of control
     */
    private record Variable(int scope, int from, int type) {}

    private DeclaredTypes(FlatTree tree) {
        this.tree = tree;
        var declaring = new boolean[tree.grammar.kindCount()];
        for (String kind : List.of(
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
                "type_parameter")) {
            declaring[tree.grammar.kind(kind)] = true;
        }
        for (int node = 0; node < tree.size(); node++) {
            if (tree.kind(node) < declaring.length && declaring[tree.kind(node)]) {
                declare(node);
            }
        }
    }

    static DeclaredTypes of(FlatTree tree) {
        return tree.derived(DeclaredTypes.class, DeclaredTypes::new);
    }

    private void declare(int node) {
        int parent = tree.parent(node);
        switch (tree.kindName(node)) {
            case "variable_declarator" -> {
                boolean isLocal = is(parent, "local_variable_declaration");
                int scope = is(parent, "spread_parameter") ? tree.parent(tree.parent(parent)) : tree.parent(parent);
                scope = is(scope, "switch_block_statement_group") || is(scope, "enum_body_declarations")
                        ? tree.parent(scope)
                        : scope;
                add(child(node, "name"), scope, isLocal ? tree.start(node) : 0, typeOf(parent, node));
            }
            case "formal_parameter" -> add(child(node, "name"), tree.parent(parent), 0, typeOf(node, node));
            case "enhanced_for_statement" ->
                add(child(node, "name"), node, tree.end(child(node, "value")), typeOf(node, node));
            case "enum_constant" -> add(child(node, "name"), parent, 0, NONE);
            case "type_parameter" ->
                typeParameters.addAll(namesIn(node, "type_identifier").stream()
                        .map(this::text)
                        .toList());
            case "lambda_expression" -> {
                int parameters = child(node, "parameters");
                (is(parameters, "identifier") ? List.of(parameters) : namesIn(parameters, "identifier"))
                        .forEach(name -> add(name, node, 0, NONE));
            }
            case "instanceof_expression" -> add(child(node, "name"), memberAround(node), 0, NONE);
            default -> namesIn(node, "identifier").forEach(name -> add(name, memberAround(node), 0, NONE));
        }
    }

    private void add(int name, int scope, int from, int type) {
        if (name != NONE) {
            variables.computeIfAbsent(text(name), key -> new ArrayList<>()).add(new Variable(scope, from, type));
        }
    }

    private int typeOf(int declaration, int declarator) {
        return child(declarator, "dimensions") == NONE ? child(declaration, "type") : NONE;
    }

    /** Returns a type's text without its package and type arguments, or null if it is inferred or annotated. */
    private @Nullable String simpleType(int type) {
        Matcher parts = TYPE.matcher(text(type));
        return parts.matches() && !List.of("var", "val").contains(parts.group(1))
                ? parts.group(1) + parts.group(2)
                : null;
    }

    /** Returns the answer to a question, or null if it takes the compiler. */
    @Nullable
    Answer answer(Question question) {
        String declared = typeAt(question.start(), question.end());
        if (declared == null || question.type().equals(TypeCondition.DEPRECATED)) {
            return null;
        }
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
        // A final class has no subclasses, so only its own name or a type variable can stand for it.
        boolean isOtherClass = !element.text().equals(wanted.simpleName()) && !typeParameters.contains(element.text());
        return isOtherClass && isFinalJdkClass(wanted.text()) ? Answer.NO : null;
    }

    private static boolean isFinalJdkClass(String name) {
        return name.startsWith("java.")
                && JDK_CLASSES
                        .computeIfAbsent(name, key -> Optional.ofNullable(Class.forName(Object.class.getModule(), key)))
                        .filter(type -> Modifier.isFinal(type.getModifiers()))
                        .isPresent();
    }

    /** Returns the declared type of the variable that a range names, or null. */
    private @Nullable String typeAt(int start, int end) {
        int use = tree.innermostAt(0, start);
        if (!is(use, "identifier") || tree.start(use) != start || tree.end(use) != end || !isExpression(use)) {
            return null;
        }
        List<Variable> visible = variables.getOrDefault(text(use), List.of()).stream()
                .filter(each -> each.scope <= use && use < tree.after(each.scope) && each.from <= start)
                .toList();
        if (visible.isEmpty() || visible.stream().anyMatch(each -> each.type == NONE)) {
            return null;
        }
        Variable innermost =
                visible.stream().reduce((a, b) -> b.scope > a.scope ? b : a).orElseThrow();
        for (int node = tree.parent(use); node != innermost.scope; node = tree.parent(node)) {
            // A class in between may inherit a field of that name.
            if (isClassBody(node) && mayInheritFields(tree.parent(node))) {
                return null;
            }
        }
        return simpleType(innermost.type);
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
            case "method_invocation" -> name == child(parent, "object");
            default -> false;
        };
    }

    private boolean mayInheritFields(int type) {
        return !is(type, "class_declaration") || child(type, "superclass") != NONE || child(type, "interfaces") != NONE;
    }

    private int memberAround(int node) {
        int member = node;
        while (member != 0 && !isClassBody(tree.parent(member))) {
            member = tree.parent(member);
        }
        return member;
    }

    private boolean isClassBody(int node) {
        return is(node, "class_body")
                || is(node, "interface_body")
                || is(node, "enum_body")
                || is(node, "annotation_type_body");
    }

    private List<Integer> namesIn(int node, String kind) {
        List<Integer> names = new ArrayList<>();
        for (int child = tree.firstChild(node); child != NONE; child = tree.nextSibling(child)) {
            if (is(child, kind)) {
                names.add(child);
            }
        }
        return names;
    }

    private boolean is(int node, String kind) {
        return node != NONE && tree.kindName(node).equals(kind);
    }

    private int child(int node, String field) {
        return tree.childWithField(node, tree.grammar.field(field));
    }

    private String text(int node) {
        return tree.span(node).text();
    }
}
