package dev.greph.internal.lang.python;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.edit.NameScopes;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The errors of CPython's compiler that an edit is likely to cause, and that the grammar does not report. */
final class CompilerErrors {
    private static final Set<String> STAR_PLACES =
            Set.of("argument_list", "list", "set", "subscript", "expression_list");
    private static final Set<String> ACCESSES = Set.of("attribute", "call", "subscript");
    private static final Set<String> COMPREHENSIONS =
            Set.of("list_comprehension", "set_comprehension", "dictionary_comprehension", "generator_expression");

    private final CodeTree code;
    private final FlatTree tree;
    private final NameScopes scopes;

    CompilerErrors(CodeTree code, NameScopes scopes) {
        this.code = code;
        this.scopes = scopes;
        tree = code.tree;
    }

    /** Returns the rule that a named node breaks, or null. */
    @Nullable
    String at(int node) {
        int parent = tree.parent(node);
        if (isMisaligned(node)) {
            return "the indentation is inconsistent";
        }
        if (tree.is(node, "tuple_pattern") && code.kind(parent).matches("(lambda_)?parameters|default_parameter")) {
            return "a parameter in parentheses is Python 2";
        }
        return switch (code.kind(node)) {
            case "await" -> ruleIf(!mayAwait(node), "await needs an async function");
            case "for_statement", "with_statement" ->
                ruleIf(
                        code.hasToken(node, "async") && !isAsync(definitionAround(node)),
                        "async needs an async function");
            case "for_in_clause" -> atForClause(node);
            case "yield" -> ruleIf(!mayYield(node), "yield is not allowed here");
            case "return_statement" -> ruleIf(!mayReturn(node), "return is not allowed here");
            case "nonlocal_statement" -> ruleIf(definitionAround(node) == NONE, "nonlocal needs a function");
            case "wildcard_import" -> ruleIf(definitionAround(node) != NONE, "import * belongs at the top level");
            case "future_import_statement" -> ruleIf(!startsFile(node), "imports from __future__ come first");
            case "argument_list" -> atArguments(node);
            case "parameters", "lambda_parameters" -> atParameters(node);
            case "list_splat" -> ruleIf(!mayBeStarred(node), "a starred expression is not allowed here");
            case "pattern_list", "tuple_pattern", "list_pattern" ->
                ruleIf(
                        code.namedChildren(node).stream()
                                        .filter(child -> tree.is(child, "list_splat_pattern"))
                                        .count()
                                > 1,
                        "an assignment has one starred target");
            case "assignment", "augmented_assignment" ->
                ruleIf(
                        code.kind(parent).endsWith("assignment")
                                && !(isPlainAssignment(node) && isPlainAssignment(parent)),
                        "this assignment is no expression");
            case "named_expression" -> ruleIf(isInIterable(node), "a comprehension's iterable may not assign");
            case "except_clause" ->
                ruleIf(
                        code.isToken(code.next(node + 1), ":") && tree.is(code.next(node), "except_clause"),
                        "a bare except comes last");
            case "print_statement", "exec_statement" -> "this statement is Python 2";
            case "string" ->
                ruleIf(clashesWithFormatString(node), "before Python 3.12, an f-string cannot hold this string");
            case "interpolation" ->
                ruleIf(
                        tree.end(tree.after(parent) - 1) - tree.start(tree.after(parent) - 1) == 1
                                && tree.text(node).contains("\n"),
                        "before Python 3.12, this f-string cannot have a line break");
            case "identifier" -> ruleIf(isRepeatedParameter(node), "the parameter is repeated");
            default -> null;
        };
    }

    private static @Nullable String ruleIf(boolean isBroken, String rule) {
        return isBroken ? rule : null;
    }

    /** The grammar lets a statement be indented further than the one before it. */
    private boolean isMisaligned(int node) {
        int previous = code.isSequence(tree.parent(node)) && !tree.isExtra(node) ? code.previous(node) : NONE;
        if (previous == NONE) {
            return false;
        }
        int indentation = indentationAt(node);
        int lineStart = tree.source.lineStart(tree.source.lineOf(tree.start(node)));
        return lineStart + indentation == tree.start(node) && indentation != indentationAt(previous);
    }

    private int indentationAt(int node) {
        int lineStart = tree.source.lineStart(tree.source.lineOf(tree.start(node)));
        return code.skipBlanks(lineStart, tree.start(node)) - lineStart;
    }

    /** Returns the function, lambda or class in whose body a node lies. Defaults and decorators lie outside. */
    private int definitionAround(int node) {
        int child = node;
        for (int around = tree.parent(node); around != NONE; around = tree.parent(around)) {
            if ((code.is(Role.CALLABLE, around) || tree.is(around, "class_definition"))
                    && tree.fieldName(child).equals("body")) {
                return around;
            }
            child = around;
        }
        return NONE;
    }

    private boolean isAsync(int definition) {
        return definition != NONE && code.hasToken(definition, "async");
    }

    /** A generator expression that awaits becomes an asynchronous one, which is valid anywhere but no longer iterable. */
    private boolean mayAwait(int node) {
        return isAsync(definitionAround(node)) && !tree.is(comprehensionAround(node), "generator_expression");
    }

    /** Returns the comprehension whose own scope a node lies in. Its first iterable lies outside. */
    private int comprehensionAround(int node) {
        int definition = definitionAround(node);
        for (int around = tree.parent(node); around > definition; around = tree.parent(around)) {
            if (COMPREHENSIONS.contains(code.kind(around))) {
                int firstClause = code.next(tree.child(around, "body"));
                if (node < tree.child(firstClause, "right") || node >= tree.after(firstClause)) {
                    return around;
                }
            }
        }
        return NONE;
    }

    private boolean mayYield(int node) {
        int definition = definitionAround(node);
        return code.is(Role.CALLABLE, definition)
                && comprehensionAround(node) == NONE
                && !(isAsync(definition) && (code.hasToken(node, "from") || hasOwn(definition, "return_statement")));
    }

    private boolean mayReturn(int node) {
        int definition = definitionAround(node);
        return code.is(Role.CALLABLE, definition)
                && !(isAsync(definition) && code.next(node + 1) != NONE && hasOwn(definition, "yield"));
    }

    /** Whether a function itself has a {@code yield}, or a {@code return} with a value. */
    private boolean hasOwn(int function, String kind) {
        for (int node = function + 1; node < tree.after(function); ) {
            if (tree.isNamed(node)
                    && code.kind(node).equals(kind)
                    && (kind.equals("yield") || code.next(node + 1) != NONE)) {
                return true;
            }
            node = code.is(Role.CALLABLE, node) ? tree.after(node) : node + 1;
        }
        return false;
    }

    private boolean startsFile(int node) {
        int previous = code.previous(node);
        return tree.parent(node) == 0
                && (previous == NONE
                        || tree.is(previous, "future_import_statement")
                        || tree.is(code.innermost(previous), "string"));
    }

    private @Nullable String atForClause(int clause) {
        if (code.hasToken(clause, ",")) {
            return "a generator beside other arguments needs parentheses";
        }
        boolean isGenerator = tree.is(tree.parent(clause), "generator_expression");
        return ruleIf(
                code.hasToken(clause, "async") && !isGenerator && !isAsync(definitionAround(clause)),
                "async needs an async function");
    }

    private @Nullable String atArguments(int list) {
        Set<String> keywords = new HashSet<>();
        boolean followsDictionary = false;
        for (int argument : code.namedChildren(list)) {
            boolean isStarred = code.bytes[tree.start(argument)] == '*';
            if (tree.is(argument, "keyword_argument")) {
                if (!keywords.add(tree.text(argument + 1))) {
                    return "the keyword argument is repeated";
                }
            } else if (isStarred && code.bytes[tree.start(argument) + 1] == '*') {
                followsDictionary = true;
            } else if (followsDictionary || (!isStarred && !keywords.isEmpty())) {
                return "a positional argument follows a keyword argument";
            }
        }
        return null;
    }

    private @Nullable String atParameters(int list) {
        List<Integer> parameters = code.namedChildren(list);
        boolean followsDefault = false;
        boolean followsStar = false;
        for (int i = 0; i < parameters.size(); i++) {
            String text = tree.text(parameters.get(i));
            boolean hasDefault = code.kind(parameters.get(i)).endsWith("default_parameter");
            boolean isLast = i + 1 == parameters.size();
            if (text.startsWith("**")
                    ? !isLast
                    : text.startsWith("*") && (followsStar || (text.length() == 1 && isLast))) {
                return "a starred parameter is out of place";
            } else if (followsDefault && !followsStar && !hasDefault && !text.startsWith("*") && !text.equals("/")) {
                return "a parameter without a default follows one with a default";
            }
            followsDefault |= hasDefault;
            followsStar |= text.startsWith("*");
        }
        return null;
    }

    private boolean isRepeatedParameter(int name) {
        return scopes.isDeclaration(name)
                && code.is(Role.CALLABLE, scopes.scopeOf(name))
                && scopes.declarationsIn(scopes.scopeOf(name), tree.text(name)).size() > 1;
    }

    /** The grammar reads the star of {@code *a.b} as part of the operand, so the place is that of the whole chain. */
    private boolean mayBeStarred(int node) {
        int top = node;
        while (top == tree.parent(top) + 1 && ACCESSES.contains(code.kind(tree.parent(top)))) {
            top--;
        }
        return STAR_PLACES.contains(code.kind(tree.parent(top)))
                || code.isToken(code.next(top), ",")
                || code.isToken(code.previous(top), ",");
    }

    private boolean isPlainAssignment(int node) {
        return tree.is(node, "assignment") && tree.child(node, "type") == NONE;
    }

    private boolean isInIterable(int node) {
        return code.enclosing(node, around -> tree.is(around, "for_in_clause")) != NONE;
    }

    /** Such a string has the quotes of the f-string around it, or a backslash. */
    private boolean clashesWithFormatString(int string) {
        int outer = code.enclosing(string, around -> code.isSequence(around) || code.is(Role.STRING, around));
        return code.is(Role.STRING, outer)
                && (tree.text(string).contains(tree.text(tree.after(outer) - 1))
                        || tree.text(string).contains("\\"));
    }
}
