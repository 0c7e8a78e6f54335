package dev.greph.internal.lang.javascript;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.edit.EditRules;
import dev.greph.internal.code.tree.Role;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where JavaScript and TypeScript read code in another way than their grammars do. */
final class JavaScriptEditRules extends EditRules {
    private static final Pattern BINDS_THIS = Pattern.compile("[\\s)]*\\.\\s*(bind|call|apply)\\(\\s*this\\s*[,)]");
    private static final int LOOK_AHEAD = 100;
    private static final Set<String> DECLARATION_LOOKALIKES =
            Set.of("object", "object_pattern", "function_expression", "generator_function", "class");

    private final EarlyErrors earlyErrors = new EarlyErrors(code, scopes);

    JavaScriptEditRules(CodeTree code) {
        super(code);
    }

    @Override
    protected boolean needsParentheses(int node, int top, int parent) {
        String inner = operatorOf(node);
        String outer = operatorOf(parent);
        String kind = code.kind(node);
        boolean mixesNullish = (inner.equals("??") && (outer.equals("||") || outer.equals("&&")))
                || (outer.equals("??") && (inner.equals("||") || inner.equals("&&")));
        boolean isSignedBase = outer.equals("**")
                && top == parent + 1
                && (kind.equals("unary_expression") || kind.equals("await_expression"));
        boolean isSignedPower =
                inner.equals("**") && (tree.is(parent, "unary_expression") || tree.is(parent, "await_expression"));
        boolean isAssertedOperation =
                tree.is(parent, "non_null_expression") && (code.is(Role.OPERATION, node) || code.is(Role.LOOSE, node));
        boolean isLooseBase = code.is(Role.LOOSE, node) && code.is(Role.ACCESS, parent) && top == parent + 1;
        return mixesNullish
                || isLooseBase
                || isSignedBase
                || isSignedPower
                || isAssertedOperation
                || (tree.is(parent, "new_expression") && (!canBeConstructed(node) || code.is(Role.LOOSE, node)))
                || (tree.is(code.previous(top), "extends")
                        && (code.is(Role.OPERATION, node) || code.is(Role.LOOSE, node)))
                || (inner.equals("in") && isInLoopInitializer(node))
                || startsLikeDeclaration(node);
    }

    /** What follows {@code new} may hold neither a call nor {@code ?.}. */
    private boolean canBeConstructed(int callee) {
        int node = callee;
        while ((tree.is(node, "member_expression") || tree.is(node, "subscript_expression"))
                && code.bytes[tree.start(code.next(node + 1))] != '?') {
            node++;
        }
        return !Set.of("member_expression", "subscript_expression", "call_expression")
                .contains(code.kind(node));
    }

    /** There, {@code in} would make the loop a for-in. */
    private boolean isInLoopInitializer(int node) {
        int child = node;
        while (child > 0 && !tree.is(tree.parent(child), "for_statement")) {
            child = tree.parent(child);
        }
        return child > 0
                && tree.fieldName(child).equals("initializer")
                && !code.isBracketedBelow(node, tree.parent(child));
    }

    /** At the start of a statement, a brace opens a block and {@code function} a declaration. */
    private boolean startsLikeDeclaration(int node) {
        int first = node;
        while (!code.isLeaf(first) && !DECLARATION_LOOKALIKES.contains(code.kind(first))) {
            first++;
        }
        if (code.isLeaf(first)) {
            return false;
        }
        int top = first;
        while (top > 0 && top == tree.parent(top) + 1 && !tree.is(top, "expression_statement")) {
            top = tree.parent(top);
        }
        if (tree.is(code.previous(top), "default") && code.bytes[tree.start(first)] != '{') {
            return top < first && tree.is(tree.parent(top), "export_statement");
        }
        return tree.is(top, "expression_statement")
                ? top < node + 1
                : code.bytes[tree.start(first)] == '{' && tree.is(code.previous(top), "=>");
    }

    /** In a script, {@code <!--} starts a line comment. */
    @Override
    protected boolean hidesTokenAcross(int offset) {
        for (int start = Math.max(0, offset - 3); start < offset && start + 4 <= code.bytes.length; start++) {
            if (code.bytes[start] == '<' && tree.source.text(start, start + 4).equals("<!--")) {
                return true;
            }
        }
        return false;
    }

    /** An arrow function's result becomes its body if it is an object without parentheses. */
    @Override
    protected boolean changesSort(Move move) {
        int node = move.run().first();
        return !move.isCapture()
                && !move.isWrapped()
                && tree.is(code.innermost(node), "statement_block")
                && tree.is(tree.parent(code.outermost(node)), "arrow_function")
                && !move.before().tree.is(move.before().innermost(move.oldNode()), "statement_block");
    }

    /** The strings that a file or a function starts with are directives, such as {@code "use strict"}. */
    @Override
    protected int prologueAt(int offset) {
        if (offset >= code.bytes.length || (code.bytes[offset] != '"' && code.bytes[offset] != '\'')) {
            return NONE;
        }
        int literal = code.literalAt(offset);
        int statement = literal == NONE ? 0 : code.outermost(literal);
        int owner = tree.parent(statement);
        if (owner == NONE || (owner > 0 && !(code.isSequence(owner) && code.is(Role.CALLABLE, tree.parent(owner))))) {
            return NONE;
        }
        for (int each = statement; each != NONE && tree.isNamed(each); each = code.previous(each)) {
            if (!tree.is(code.innermost(each), "string") && !tree.is(each, "hash_bang_line")) {
                return NONE;
            }
        }
        return statement;
    }

    @Override
    protected String scopedWord(int node) {
        return tree.is(node, "identifier") && tree.text(node).equals("arguments")
                ? "arguments"
                : super.scopedWord(node);
    }

    /** A function that is at once bound to the {@code this} around it has none of its own. */
    @Override
    protected boolean owns(int node, String word) {
        return super.owns(node, word) && !(word.equals("this") && isBoundToThis(node));
    }

    private boolean isBoundToThis(int function) {
        int end = tree.end(function);
        return BINDS_THIS
                .matcher(tree.source.text(end, Math.min(code.bytes.length, end + LOOK_AHEAD)))
                .lookingAt();
    }

    /** A type assertion may stand around a target, and its type is none. */
    @Override
    protected boolean isAssignable(int node) {
        return switch (code.kind(node)) {
            case "as_expression", "satisfies_expression", "non_null_expression" ->
                isAssignable(code.withoutParentheses(node + 1));
            case "type_assertion" -> isAssignable(code.lastChild(node));
            default -> super.isAssignable(node);
        };
    }

    @Override
    protected @Nullable String ownErrorAt(int node) {
        return earlyErrors.at(node, isTarget(node));
    }
}
