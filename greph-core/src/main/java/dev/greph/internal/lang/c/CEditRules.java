package dev.greph.internal.lang.c;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.edit.EditRules;
import dev.greph.internal.code.names.Scopes;
import dev.greph.internal.code.tree.Role;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the compilers of C and C++ refuse or read in another way, although the grammars accept it. */
final class CEditRules extends EditRules {
    /** Macros are named in capitals by convention. Those that the file defines are known whatever their names. */
    private static final Pattern MACRO_NAME = Pattern.compile("_*[A-Z][A-Z0-9_]*");

    private final Directives directives = new Directives(code);
    private final boolean isCpp;

    /** The definitions of the file's macros that have parameters, by their names. */
    private @Nullable Map<String, Integer> macros;

    CEditRules(CodeTree code, boolean isCpp) {
        super(code);
        this.isCpp = isCpp;
    }

    @Override
    protected boolean needsParentheses(int node, int top, int parent) {
        return switch (code.kind(node)) {
            // Only the left side would be deleted.
            case "assignment_expression" -> tree.is(parent, "delete_expression");
            // The cast's type alone would be the operand.
            case "cast_expression" -> tree.is(parent, "sizeof_expression");
            // The star or ampersand would be part of the type.
            case "new_expression" -> !code.isCloser(code.lastToken(node)) && code.isToken(code.next(top), "*&");
            default -> false;
        };
    }

    @Override
    protected boolean allowsLooseOperand(int node, int top) {
        return super.allowsLooseOperand(node, top) && (isCpp || code.next(top) != NONE);
    }

    /** A preprocessing number takes in any dot, and a sign after an E or a P, so {@code 0xE+1} is one bad number. */
    @Override
    protected boolean hidesTokenAcross(int offset) {
        byte next = code.bytes[offset];
        if (next != '.' && !((next == '+' || next == '-') && "eEpP".indexOf(code.bytes[offset - 1]) >= 0)) {
            return false;
        }
        int token = tree.innermostAt(0, offset - 1);
        return tree.is(code.kind(token).equals("literal_suffix") ? code.previous(token) : token, "number_literal");
    }

    @Override
    protected @Nullable String ownErrorAt(int node) {
        return tree.is(node, "reference_declarator") && tree.is(tree.parent(node), "reference_declarator")
                ? "there is no reference to a reference"
                : null;
    }

    @Override
    protected boolean mayBeHiddenBody(int node) {
        return directives.mayBeBody(node);
    }

    /** The last label of a switch needs a statement after it. */
    @Override
    protected boolean isRequiredStatement(int statement) {
        int owner = tree.parent(statement);
        return tree.is(owner, "case_statement")
                && code.isToken(code.previous(statement), ":")
                && code.next(statement) == NONE
                && code.isCloser(code.next(owner));
    }

    /**
     * A macro pastes its arguments as text, so an operation that takes the place of one operand there needs parentheses. A
     * capture that the template hands to a macro gets them only if the file shows that the macro lacks them.
     */
    @Override
    protected boolean changesSort(Move move) {
        int node = code.innermost(move.run().first());
        if (move.isWrapped() || move.run().count() != 1 || !isOperation(code, node)) {
            return false;
        }
        String callee = calleeAround(code, node);
        if (callee.isEmpty()) {
            return false;
        }
        Integer definition = macros().get(callee);
        CodeTree before = move.before();
        int old = before.innermost(move.oldNode());
        return move.isCapture()
                ? definition != null && !callee.equals(calleeAround(before, old)) && hasBareParameter(definition)
                : (definition != null || MACRO_NAME.matcher(callee).matches()) && !isOperation(before, old);
    }

    private static boolean isOperation(CodeTree code, int node) {
        return code.is(Role.LOOSE, node) || (code.is(Role.OPERATION, node) && !code.tree.is(node, "sizeof_expression"));
    }

    /** Returns the name that is called with a node as an argument, or as an operand outside brackets in one. */
    private static String calleeAround(CodeTree code, int node) {
        int list = code.enclosing(node, around -> !isOperation(code, around));
        boolean isCallOfName = code.tree.is(list, "argument_list") && code.tree.is(list - 1, "identifier");
        return isCallOfName && code.tree.parent(list) == list - 2 ? code.tree.text(list - 1) : "";
    }

    private Map<String, Integer> macros() {
        if (macros == null) {
            CodeTree file = code.original;
            macros = new HashMap<>();
            for (int node = 0; node < file.tree.size(); node++) {
                if (file.tree.is(node, "preproc_function_def") && file.tree.child(node, "name") != NONE) {
                    macros.put(file.tree.text(file.tree.child(node, "name")), node);
                }
            }
        }
        return macros;
    }

    /** Whether a macro uses a parameter anywhere but alone between brackets or commas. */
    private boolean hasBareParameter(int definition) {
        CodeTree file = code.original;
        int body = file.tree.child(definition, "value");
        for (int parameter : file.namedChildren(file.tree.child(definition, "parameters"))) {
            String name = Pattern.quote(file.tree.text(parameter));
            String bare = body == NONE
                    ? ""
                    : file.tree.text(body).replaceAll("(?<=[(\\[,])\\s*" + name + "\\s*(?=[)\\],])|#\\s*" + name, "");
            if (Pattern.compile("\\b" + name + "\\b").matcher(bare).find()) {
                return true;
            }
        }
        return false;
    }

    /** The grammar reads {@code (a) & 1} as the cast of an address. */
    @Override
    protected boolean isTarget(int node) {
        int address = tree.parent(Scopes.outermostPattern(tree, node));
        return super.isTarget(node)
                && !(tree.is(address, "pointer_expression") && tree.is(tree.parent(address), "cast_expression"));
    }

    /** A macro may stand for a variable, and in C++ a call may return a reference. */
    @Override
    protected boolean isAssignable(int node) {
        return super.isAssignable(node)
                || (tree.is(node, "call_expression")
                        && (isCpp
                                || MACRO_NAME.matcher(tree.text(node + 1)).matches()
                                || macros().containsKey(tree.text(node + 1))));
    }
}
