package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.Language;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import java.util.Set;

/** Finds the syntax errors in a tree: those that the grammar has marked, and those that only the language would refuse. */
final class SyntaxErrors {
    private static final Set<String> NAMES = Set.of("identifier", "type_identifier", "name");
    private static final Set<String> JAVA_STATEMENTS = Set.of(
            "assignment_expression",
            "update_expression",
            "method_invocation",
            "object_creation_expression",
            "switch_expression");
    private static final Set<String> PYTHON_KEYWORD_ARGUMENTS = Set.of("keyword_argument", "dictionary_splat");
    private static final Set<String> PYTHON_STAR_PLACES =
            Set.of("argument_list", "list", "set", "subscript", "expression_list");

    private final CodeTree code;
    private final FlatTree tree;
    private final SourceLanguage language;

    SyntaxErrors(CodeTree code) {
        this.code = code;
        tree = code.tree;
        language = tree.grammar.language;
    }

    /** Counts the syntax errors among the nodes from {@code from} up to {@code to}, the grammar's and the language's. */
    int countIn(int from, int to) {
        int count = 0;
        for (int node = from; node < to; node++) {
            count += code.isError(node) || (node > 0 && tree.isNamed(node) && isRefused(node)) ? 1 : 0;
        }
        return count;
    }

    private boolean isRefused(int node) {
        if (code.isLeaf(node)
                && NAMES.contains(code.kind(node))
                && code.facts
                        .all(TextFact.STATEMENT_KEYWORDS)
                        .contains(tree.span(node).text())) {
            return true;
        }
        return !code.isComment(node)
                && language instanceof Language builtIn
                && switch (builtIn) {
                    case JAVA -> isNoJavaStatement(node);
                    case PYTHON -> isRefusedByPython(node);
                    case GO -> isRefusedByGo(node);
                    case CSHARP ->
                        code.kind(node).equals("parenthesized_expression")
                                && code.kind(tree.parent(node)).equals("expression_statement");
                    default -> false;
                };
    }

    private boolean isRefusedByGo(int node) {
        String place = code.kind(tree.parent(node));
        return (place.equals("defer_statement") || place.equals("go_statement"))
                ? !code.kind(node).equals("call_expression") && !code.kind(node).equals("type_conversion_expression")
                : code.kind(node).equals("variadic_argument")
                        && besideComma(node, true) != NONE
                        && tree.isNamed(besideComma(node, true));
    }

    private boolean isNoJavaStatement(int node) {
        int parent = tree.parent(node);
        boolean standsAsStatement = code.kind(parent).equals("expression_statement")
                ? !code.kind(tree.parent(parent)).equals("switch_rule")
                : code.kind(parent).equals("for_statement")
                        && tree.grammar.fieldName(tree.field(node)).equals("update");
        return standsAsStatement && !JAVA_STATEMENTS.contains(code.kind(node));
    }

    private boolean isRefusedByPython(int node) {
        String kind = code.kind(node);
        String place = code.kind(tree.parent(node));
        if (kind.equals("list_splat")) {
            // The grammar reads the star of *a.b as part of the operand, so the place is that of the whole chain.
            int top = node;
            while (top == tree.parent(top) + 1
                    && Set.of("attribute", "call", "subscript").contains(code.kind(tree.parent(top)))) {
                top--;
            }
            return !PYTHON_STAR_PLACES.contains(code.kind(tree.parent(top)))
                    && !code.isToken(code.next(top), ",")
                    && !code.isToken(code.previous(top), ",");
        } else if (kind.equals("string") && reusesQuote(node)) {
            return true;
        } else if (!place.equals("argument_list")) {
            return false;
        }
        return PYTHON_KEYWORD_ARGUMENTS.contains(kind)
                ? isPositional(besideComma(node, true))
                : isPositional(node) && PYTHON_KEYWORD_ARGUMENTS.contains(code.kind(besideComma(node, false)));
    }

    private int besideComma(int node, boolean after) {
        int comma = after ? code.next(node) : code.previous(node);
        return !code.isToken(comma, ",") ? NONE : after ? code.next(comma) : code.previous(comma);
    }

    private boolean isPositional(int node) {
        return node != NONE
                && tree.isNamed(node)
                && !code.kind(node).equals("keyword_argument")
                && code.bytes[tree.start(node)] != '*';
    }

    /** Before Python 3.12, a string within an f-string may not use the quotes of that f-string. */
    private boolean reusesQuote(int string) {
        int outer = tree.parent(string);
        while (outer > 0 && !code.isSequence(outer) && !code.is(Role.STRING, outer)) {
            outer = tree.parent(outer);
        }
        return code.is(Role.STRING, outer)
                && tree.span(string)
                        .text()
                        .contains(tree.span(tree.after(outer) - 1).text());
    }
}
