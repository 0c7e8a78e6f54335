package dev.greph.internal.lang.python;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.edit.EditRules;
import dev.greph.internal.code.tree.Role;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where CPython reads code in another way than the grammar does. */
final class PythonEditRules extends EditRules {
    private static final Set<String> WALRUS_PLACES = Set.of(
            "argument_list",
            "if_statement",
            "elif_clause",
            "while_statement",
            "parenthesized_expression",
            "tuple",
            "list",
            "set");
    private static final Set<String> BELOW_BITWISE =
            Set.of("boolean_operator", "not_operator", "comparison_operator", "conditional_expression", "lambda");

    private final CompilerErrors compilerErrors = new CompilerErrors(code, scopes);

    PythonEditRules(CodeTree code) {
        super(code);
    }

    @Override
    protected boolean needsParentheses(int node, int top, int parent) {
        String kind = code.kind(node);
        String place = code.kind(parent);
        boolean isStarred = place.equals("list_splat") || place.equals("dictionary_splat");
        return (kind.equals("named_expression") && !WALRUS_PLACES.contains(place))
                || (kind.equals("expression_list") && place.equals("raise_statement"))
                || (place.equals("interpolation") && kind.equals("lambda"))
                || (place.equals("await") && (kind.endsWith("_operator") || kind.equals("await")))
                || (isStarred && BELOW_BITWISE.contains(kind) && !tree.is(tree.parent(parent), "argument_list"))
                || (!isStatement(node) && hasBareLineBreak(node) && !code.isInBrackets(node));
    }

    private boolean isStatement(int node) {
        String kind = code.kind(node);
        return kind.endsWith("_statement")
                || kind.endsWith("_definition")
                || kind.endsWith("_clause")
                || kind.equals("decorator")
                || code.isSequence(node);
    }

    /** Whether a line ends between two tokens of a node, outside its brackets and without a backslash. */
    private boolean hasBareLineBreak(int top) {
        int depth = 0;
        int previousEnd = tree.start(top);
        for (int node = top; node < tree.after(top); ) {
            if (!code.isLeaf(node) && !code.is(Role.STRING, node)) {
                node++;
                continue;
            }
            int lineEnd = ByteScans.indexOf(code.bytes, previousEnd, tree.start(node), (byte) '\n');
            if (depth == 0 && lineEnd >= 0 && ByteScans.indexOf(code.bytes, previousEnd, lineEnd, (byte) '\\') < 0) {
                return true;
            }
            depth += code.isOpener(node) ? 1 : code.isCloser(node) ? -1 : 0;
            previousEnd = tree.end(node);
            node = tree.after(node);
        }
        return false;
    }

    @Override
    protected boolean allowsLooseOperand(int node, int top) {
        return super.allowsLooseOperand(node, top)
                && code.next(top) == NONE
                && (tree.is(node, "lambda") || tree.is(node, "conditional_expression"));
    }

    /**
     * A tuple becomes several items of a {@code with}, even in parentheses. A captured list alone, or code with an
     * {@code as}, is meant as items.
     */
    @Override
    protected boolean changesSort(Move move) {
        int first = move.run().first();
        int clause = move.run().count() == 1 ? code.innermost(first) : tree.parent(first);
        if (move.isCapture()
                || move.isLoneCapture()
                || !move.wasOneNode()
                || !tree.is(clause, "with_clause")
                || move.before().tree.is(move.before().innermost(move.oldNode()), "with_clause")) {
            return false;
        }
        for (int node = first; node < tree.after(move.run().last()); node++) {
            if (tree.is(node, "as_pattern")) {
                return false;
            }
        }
        return true;
    }

    /** The grammar passes over a line break wherever no statement could end. */
    @Override
    protected boolean allowsLineBreakBefore(int token) {
        int top = token;
        while (top > 0 && top == tree.parent(top) + 1 && !code.isSequence(tree.parent(top))) {
            top--;
        }
        return code.isInBrackets(token)
                || code.isSequence(tree.parent(top))
                || code.kind(top).matches("(elif|else|except|finally|case)_clause|decorator|\\w+_definition");
    }

    /** The string that a file, a class or a function starts with is its docstring, even in parentheses. */
    @Override
    protected int prologueAt(int offset) {
        if (offset >= code.bytes.length || "\"'(rRuU".indexOf(code.bytes[offset]) < 0) {
            return NONE;
        }
        int statement = code.enclosing(tree.innermostAt(0, offset), node -> code.isSequence(tree.parent(node)));
        if (statement <= 0 || code.previous(statement) != NONE) {
            return NONE;
        }
        int block = tree.parent(statement);
        int value = code.innermost(statement);
        while (tree.is(value, "parenthesized_expression")) {
            value = code.next(value + 1);
        }
        boolean isText = code.kind(value).endsWith("string") && "\"'rRuU".indexOf(code.bytes[tree.start(value)]) >= 0;
        return isText && (block == 0 || code.kind(tree.parent(block)).endsWith("_definition")) ? statement : NONE;
    }

    /** A loop's {@code else} lies outside the loop. */
    @Override
    protected boolean owns(int node, String word) {
        return (word.equals("break") || word.equals("continue"))
                ? tree.fieldName(node).equals("body") && code.is(Role.LOOP, tree.parent(node))
                : super.owns(node, word);
    }

    @Override
    protected @Nullable String ownErrorAt(int node) {
        return compilerErrors.at(node);
    }
}
