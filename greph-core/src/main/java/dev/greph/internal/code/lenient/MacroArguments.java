package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;
import java.util.Set;

/** Finds the arguments among the tokens of a macro, which the grammar groups only by their brackets. */
public final class MacroArguments {
    private static final Set<String> POSTFIX_TOKENS = Set.of(".", "::", "?");

    private MacroArguments() {}

    /** Returns the last token of the argument that starts at a token, or {@link FlatTree#NONE} if none starts there. */
    public static int endOf(FlatTree tree, int first) {
        int last = NONE;
        int openAngles = 0;
        boolean inParameters = false;
        String previous = "";
        // The last sibling is the closing bracket.
        for (int node = first; tree.nextSibling(node) != NONE; node = tree.nextSibling(node)) {
            if (tree.isExtra(node)) {
                if (node == first) {
                    return NONE;
                }
                continue;
            }
            String token = tree.isNamed(node) ? "" : tree.span(node).text();
            // The commas in type arguments and among a closure's parameters end no argument.
            if (token.equals("|")) {
                inParameters = !inParameters
                        && (node == first || tree.span(last).text().equals("move"));
            } else if (token.equals("<") && (openAngles > 0 || previous.equals("::"))) {
                openAngles++;
            } else if (token.equals(">") || token.equals(">>")) {
                openAngles = Math.max(0, openAngles - token.length());
            } else if ((token.equals(",") || token.equals(";")) && openAngles == 0 && !inParameters) {
                break;
            }
            previous = token;
            last = node;
        }
        return last;
    }

    /** Whether an argument has an operator, and so needs parentheses to be an operand itself. */
    static boolean hasOperator(FlatTree tree, int first, int last) {
        for (int node = first; node != NONE && node <= last; node = tree.nextSibling(node)) {
            if (!tree.isNamed(node) && !POSTFIX_TOKENS.contains(tree.span(node).text())) {
                return true;
            }
        }
        return false;
    }
}
