package dev.greph.internal.lang.javascript;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.edit.NameScopes;
import dev.greph.internal.code.names.Scopes;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The early errors of the ECMAScript specification that an edit is likely to cause, and that the grammars do not report. */
final class EarlyErrors {
    /** The members of a class that hold code, and are no functions. */
    private static final Set<String> INITIALIZERS =
            Set.of("field_definition", "public_field_definition", "class_static_block");

    private final CodeTree code;
    private final FlatTree tree;
    private final NameScopes scopes;

    /** By function, and then by name: its {@code var} declarations, in whichever block they stand. */
    private final Map<Integer, Map<String, List<Integer>>> hoisted = new HashMap<>();

    private @Nullable Boolean isModule;

    EarlyErrors(CodeTree code, NameScopes scopes) {
        this.code = code;
        this.scopes = scopes;
        tree = code.tree;
    }

    /** Returns the rule that a named node breaks, or null. */
    @Nullable
    String at(int node, boolean isTarget) {
        String asTarget = isTarget ? atTarget(node) : null;
        if (asTarget != null) {
            return asTarget;
        } else if (scopes.isDeclaration(node)) {
            // A plain function may repeat a parameter, so an arrow function that does so breaks a rule of its own.
            boolean isInArrow = tree.is(scopes.scopeOf(node), "arrow_function");
            return ruleIf(isRedeclared(node), isInArrow ? "the parameter is repeated" : "the name is declared twice");
        }
        int parent = tree.parent(node);
        return switch (code.kind(node)) {
            case "await_expression" -> ruleIf(!mayAwait(node), "await needs an async function");
            case "for_in_statement" ->
                ruleIf(code.hasToken(node, "await") && !mayAwait(node), "await needs an async function");
            case "yield_expression" -> ruleIf(!isInBodyOf(node, "*"), "yield needs a generator");
            case "return_statement" -> ruleIf(!code.is(Role.CALLABLE, functionAround(node)), "return needs a function");
            case "super" -> ruleIf(!maySuper(node), "super is only for a method's member or a constructor's call");
            case "import" ->
                ruleIf(
                        node != parent + 1 || !code.is(Role.ACCESS, parent) || tree.is(code.previous(parent), "new"),
                        "import is no value");
            case "meta_property" ->
                ruleIf(tree.text(node).startsWith("new") && ownerOfThis(node) == NONE, "new.target needs a function");
            case "identifier" ->
                ruleIf(
                        tree.text(node).equals("arguments") && INITIALIZERS.contains(code.kind(ownerOfThis(node))),
                        "an initializer has no arguments");
            case "statement_identifier" -> ruleIf(isBadLabel(node), "the label is unknown or repeated");
            case "import_statement", "export_statement" ->
                ruleIf(parent > 0 && !isInNamespace(parent), "import and export belong at the top level");
            case "lexical_declaration", "variable_declaration" ->
                ruleIf(
                        tree.is(parent, "export_statement") && code.hasToken(parent, "default"),
                        "a default export cannot declare a variable");
            case "variable_declarator" -> ruleIf(lacksValue(node), "the declaration needs a value");
            case "rest_pattern" -> ruleIf(!code.isCloser(code.next(topOfRest(node))), "a rest element must come last");
            case "call_expression" ->
                ruleIf(
                        tree.is(code.lastChild(node), "template_string") && code.isOptionalChain(node + 1),
                        "an optional chain cannot tag a template");
            case "new_expression" ->
                ruleIf(
                        tree.is(code.withoutParentheses(code.next(node + 1)), "arrow_function"),
                        "an arrow function is no constructor");
            case "switch_body" ->
                ruleIf(isRepeated(node, child -> tree.is(child, "switch_default")), "a switch has one default");
            case "class_body" -> ruleIf(isRepeated(node, this::isConstructor), "a class has one constructor");
            case "object" ->
                ruleIf(
                        isRepeated(
                                node,
                                child -> tree.is(child, "pair")
                                        && tree.text(child + 1).equals("__proto__")),
                        "an object has one __proto__");
            case "method_definition" -> ruleIf(isBadAccessor(node), "a getter has no parameter, and a setter has one");
            case "formal_parameters" ->
                ruleIf(
                        isStrictWithComplexParameters(node),
                        "a function that says \"use strict\" needs simple parameters");
            default -> null;
        };
    }

    private static @Nullable String ruleIf(boolean isBroken, String rule) {
        return isBroken ? rule : null;
    }

    private @Nullable String atTarget(int node) {
        int top = Scopes.outermostPattern(tree, node);
        if (tree.is(code.previous(top), "delete")) {
            return ruleIf(tree.is(node, "identifier"), "a variable cannot be deleted");
        } else if (!code.is(Role.ACCESS, node)) {
            return null;
        } else if (code.isOptionalChain(node)) {
            return "an optional chain cannot be assigned to";
        }
        boolean isLoopVariable = tree.is(tree.parent(top), "for_in_statement");
        return ruleIf(
                code.is(Role.BINDING, top) && (!isLoopVariable || tree.child(tree.parent(top), "kind") != NONE),
                "only a name can be declared");
    }

    private int functionAround(int node) {
        return code.enclosing(
                node, around -> code.is(Role.CALLABLE, around) || INITIALIZERS.contains(code.kind(around)));
    }

    private int ownerOfThis(int node) {
        int owner = functionAround(node);
        while (tree.is(owner, "arrow_function")) {
            owner = functionAround(owner);
        }
        return owner;
    }

    /** Whether a node lies in the body, and not among the parameters, of a function that has a modifier. */
    private boolean isInBodyOf(int node, String modifier) {
        int function = functionAround(node);
        return code.is(Role.CALLABLE, function)
                && code.hasToken(function, modifier)
                && node >= tree.child(function, "body");
    }

    private boolean mayAwait(int node) {
        return functionAround(node) == NONE ? isModule() : isInBodyOf(node, "async");
    }

    /** Only a module may await at its top level. A file is one by its extension, or if it imports or exports. */
    private boolean isModule() {
        if (isModule == null) {
            CodeTree file = code.original;
            isModule = file.tree.source.name().matches(".*\\.m[jt]s")
                    || file.namedChildren(0).stream()
                            .anyMatch(child -> file.kind(child).matches("(im|ex)port_statement"));
        }
        return isModule;
    }

    private boolean maySuper(int node) {
        int parent = tree.parent(node);
        int owner = ownerOfThis(node);
        if (node != parent + 1 || !code.is(Role.ACCESS, parent) || code.is(Role.OPTIONAL_LINK, code.next(node))) {
            return false;
        } else if (tree.is(parent, "call_expression")) {
            return owner != NONE
                    && isConstructor(owner)
                    && tree.is(code.previous(tree.parent(owner)), "class_heritage");
        }
        return tree.is(owner, "method_definition") || INITIALIZERS.contains(code.kind(owner));
    }

    private boolean isConstructor(int node) {
        return tree.is(node, "method_definition")
                && tree.text(tree.child(node, "name")).equals("constructor");
    }

    private boolean isBadAccessor(int method) {
        int wanted = code.hasToken(method, "get") ? 0 : code.hasToken(method, "set") ? 1 : NONE;
        return wanted != NONE
                && code.namedChildren(tree.child(method, "parameters")).size() != wanted;
    }

    private boolean isBadLabel(int label) {
        int statement = tree.parent(label);
        int found = code.enclosing(
                statement,
                around -> code.is(Role.CALLABLE, around)
                        || (tree.is(around, "labeled_statement")
                                && tree.text(around + 1).equals(tree.text(label))));
        return tree.is(found, "labeled_statement") == tree.is(statement, "labeled_statement");
    }

    private boolean isInNamespace(int block) {
        return code.kind(tree.parent(block)).endsWith("module") || tree.is(tree.parent(block), "ambient_declaration");
    }

    private boolean lacksValue(int declarator) {
        int declaration = tree.parent(declarator);
        return tree.child(declarator, "value") == NONE
                && (code.hasToken(declaration, "const") || !code.isLeaf(declarator + 1))
                && !code.original.tree.source.name().endsWith(".d.ts")
                && code.enclosing(declaration, around -> tree.is(around, "ambient_declaration")) == NONE;
    }

    /** TypeScript puts each parameter, with its type, in a node of its own. */
    private int topOfRest(int rest) {
        return code.kind(tree.parent(rest)).endsWith("_parameter") ? tree.parent(rest) : rest;
    }

    private boolean isRepeated(int parent, IntPredicate test) {
        return tree.children(parent).stream().filter(test::test).count() > 1;
    }

    private boolean isStrictWithComplexParameters(int parameters) {
        int body = tree.child(tree.parent(parameters), "body");
        int first = tree.is(body, "statement_block") ? code.next(body + 1) : NONE;
        return first != NONE
                && tree.is(code.innermost(first), "string")
                && tree.text(first).startsWith("use strict", 1)
                && code.namedChildren(parameters).stream().anyMatch(each -> !code.isLeaf(code.innermost(each)));
    }

    // Declarations. Two vars or functions may share a name, but what let, const, class or import declares may not.

    private boolean isRedeclared(int name) {
        String text = tree.text(name);
        int scope = scopes.scopeOf(name);
        if (isVar(name)) {
            for (; scope != NONE && !code.is(Role.CALLABLE, scope); scope = scopes.scopeAround(scope)) {
                if (scopes.declarationsIn(scope, text).stream().anyMatch(this::isLexical)) {
                    return true;
                }
            }
            return false;
        } else if (declarerOf(name) == NONE) {
            return false;
        }
        boolean isParameter = code.is(Role.CALLABLE, scope);
        for (int other : scopes.declarationsIn(scope, text)) {
            if (other != name && declarerOf(other) != NONE && (isParameter || isLexical(name) || isLexical(other))) {
                return true;
            }
        }
        return isLexical(name) && (hidesParameter(scope, text) || holdsVar(scope, text));
    }

    private boolean hidesParameter(int block, String name) {
        int owner = tree.parent(block);
        return (code.is(Role.CALLABLE, owner) || tree.is(owner, "catch_clause"))
                && tree.is(block, "statement_block")
                && !scopes.declarationsIn(owner, name).isEmpty();
    }

    private boolean holdsVar(int scope, String name) {
        int function = Math.max(0, functionAround(scope));
        return hoisted.computeIfAbsent(function, this::varsOf).getOrDefault(name, List.of()).stream()
                .anyMatch(other -> scope < other && other < tree.after(scope));
    }

    private Map<String, List<Integer>> varsOf(int function) {
        Map<String, List<Integer>> found = new HashMap<>();
        for (int node = function + 1; node < tree.after(function); ) {
            if (scopes.isDeclaration(node) && isVar(node)) {
                found.computeIfAbsent(tree.text(node), key -> new ArrayList<>()).add(node);
            }
            node = code.is(Role.CALLABLE, node) ? tree.after(node) : node + 1;
        }
        return found;
    }

    /** Returns the node with the keyword that declares a name, or {@link FlatTree#NONE} for a loop that only assigns to it. */
    private int declarerOf(int name) {
        int parent = tree.parent(Scopes.outermostPattern(tree, name));
        return switch (code.kind(parent)) {
            case "variable_declarator" -> tree.parent(parent);
            case "for_in_statement" -> tree.child(parent, "kind") == NONE ? NONE : parent;
            // A specifier with an alias declares only that.
            case "import_specifier" -> code.next(name) == NONE ? parent : NONE;
            default -> parent;
        };
    }

    private boolean isVar(int name) {
        return declarerOf(name) != NONE && code.hasToken(declarerOf(name), "var");
    }

    private boolean isLexical(int name) {
        int declarer = declarerOf(name);
        return switch (code.kind(declarer)) {
            case "lexical_declaration", "class_declaration", "import_specifier", "import_clause", "namespace_import" ->
                true;
            case "for_in_statement" -> !isVar(name);
            default -> false;
        };
    }
}
