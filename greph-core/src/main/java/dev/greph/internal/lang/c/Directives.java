package dev.greph.internal.lang.c;

import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.tree.FlatTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Looks past the preprocessor lines of C, C++ and C#. Where one stands between the head of an {@code if} or a loop and its
 * body, the tree does not show the statement as a body, so only the tokens can tell.
 */
public final class Directives {
    private static final Set<String> HEAD_ENDS = Set.of(")", "else", "do");

    private final CodeTree code;
    private final FlatTree tree;

    /** By the {@code #if} of each conditional that a walk has passed: the walk's result. It keeps a row of them linear. */
    private final Map<Integer, Boolean> results = new HashMap<>();

    public Directives(CodeTree code) {
        this.code = code;
        tree = code.tree;
    }

    /** Whether a statement follows a directive, and is a body without braces under some choice of branches. */
    public boolean mayBeBody(int node) {
        int statement = code.outermost(node);
        if (!code.kind(statement).endsWith("_statement")) {
            return false;
        }
        List<Integer> passed = new ArrayList<>();
        boolean result = followsHead(statement, passed);
        passed.forEach(conditional -> results.put(conditional, result));
        return result;
    }

    /** Walks back from a statement, and notes each whole conditional that it passes. */
    private boolean followsHead(int statement, List<Integer> passed) {
        // How many conditionals the walk has entered from their ends.
        int depth = 0;
        boolean isInRivalBranch = false;
        boolean isAtBranchEnd = false;
        for (int leaf = statement - 1; leaf > 0; leaf--) {
            if (!code.isLeaf(leaf) || tree.isMissing(leaf) || code.isComment(leaf) || isBlank(leaf)) {
                continue;
            }
            String directive = directiveAt(leaf);
            if (directive.startsWith("#endif")) {
                depth++;
            } else if (directive.startsWith("#if")) {
                if (depth == 1 && !isInRivalBranch) {
                    if (results.containsKey(leaf)) {
                        return results.get(leaf);
                    }
                    passed.add(leaf);
                }
                isInRivalBranch &= depth > 0;
                depth = Math.max(0, depth - 1);
            } else if (directive.startsWith("#el")) {
                isInRivalBranch |= depth == 0;
            } else if (directive.isEmpty()) {
                if (isInRivalBranch || isOnDirectiveLine(leaf)) {
                    continue;
                } else if (isAtBranchEnd && HEAD_ENDS.contains(tree.text(leaf))) {
                    return true;
                } else if (depth == 0) {
                    return false;
                }
            }
            isAtBranchEnd = !directive.isEmpty();
        }
        return false;
    }

    private boolean isBlank(int leaf) {
        return code.skipBlanks(tree.start(leaf), tree.end(leaf)) == tree.end(leaf);
    }

    /** Returns a token such as {@code #ifdef} without its spaces, and the empty string for any other token. */
    private String directiveAt(int leaf) {
        return code.bytes[tree.start(leaf)] == '#' ? tree.text(leaf).replaceAll("\\s", "") : "";
    }

    /** Whether a token is part of a directive's condition or arguments. */
    private boolean isOnDirectiveLine(int leaf) {
        int node = leaf;
        while (node > 0 && !code.kind(tree.parent(node)).startsWith("preproc_")) {
            if (code.kind(node).endsWith("_statement")) {
                return false;
            }
            node = tree.parent(node);
        }
        if (node == 0) {
            return false;
        }
        String owner = code.kind(tree.parent(node));
        boolean holdsCode = owner.startsWith("preproc_if") || owner.startsWith("preproc_el");
        return !holdsCode || (!owner.equals("preproc_else") && code.previous(node) == tree.parent(node) + 1);
    }
}
