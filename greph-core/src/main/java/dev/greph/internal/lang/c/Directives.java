package dev.greph.internal.lang.c;

import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.tree.FlatTree;
import java.util.Set;

/**
 * Looks past the preprocessor lines of C, C++ and C#. Where one stands between the head of an {@code if} or a loop and its
 * body, the tree does not show the statement as a body, so only the tokens can tell.
 */
public final class Directives {
    private static final Set<String> HEAD_ENDS = Set.of(")", "else", "do");

    /** Looking back over no more conditionals than this keeps planning linear in a file that is a long row of them. */
    private static final int MAX_CONDITIONALS = 8;

    private final CodeTree code;
    private final FlatTree tree;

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
        // How many conditionals the walk has entered from their ends, and how many it has left again.
        int depth = 0;
        int passed = 0;
        boolean isInRivalBranch = false;
        boolean isAtBranchEnd = false;
        for (int leaf = statement - 1; leaf > 0 && passed <= MAX_CONDITIONALS; leaf--) {
            if (!code.isLeaf(leaf) || tree.isMissing(leaf) || code.isComment(leaf) || isBlank(leaf)) {
                continue;
            }
            String directive = directiveAt(leaf);
            if (directive.startsWith("#endif")) {
                depth++;
            } else if (directive.startsWith("#if")) {
                passed += depth == 1 && !isInRivalBranch ? 1 : 0;
                isInRivalBranch &= depth > 0;
                depth = Math.max(0, depth - 1);
            } else if (directive.startsWith("#el")) {
                isInRivalBranch |= depth == 0;
            } else if (directive.isEmpty()) {
                if (isInRivalBranch || isOnDirectiveLine(leaf)) {
                    continue;
                } else if (isAtBranchEnd && HEAD_ENDS.contains(tree.span(leaf).text())) {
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
        return code.bytes[tree.start(leaf)] == '#' ? tree.span(leaf).text().replaceAll("\\s", "") : "";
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
