package dev.greph.internal.lang.java;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.rule.ExampleContext.Frame;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.lang.java.imports.JavaNames;
import java.util.Set;

/** What rules need to know about Java: how code suppresses them, and how an example becomes a file. */
final class JavaRuleSupport {
    private static final Set<String> HEADER = Set.of("package_declaration", "import_declaration");

    private JavaRuleSupport() {}

    static boolean isSuppressed(FlatTree tree, int node, String ruleId) {
        for (int around = node; around != NONE; around = tree.parent(around)) {
            int modifiers = tree.firstChild(around);
            if (modifiers != NONE && tree.is(modifiers, "modifiers")) {
                for (int each = tree.firstChild(modifiers); each != NONE; each = tree.nextSibling(each)) {
                    String text = tree.is(each, "annotation") ? tree.text(each) : "";
                    if (text.contains('"' + ruleId + '"')
                            && text.matches("(?s)@(java\\.lang\\.)?SuppressWarnings\\b.*")) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** After its imports, an example holds whole classes, the members of one, or statements. */
    static Frame frameFor(FlatTree example, int number) {
        int start = -1;
        boolean hasMembers = false;
        boolean hasOnlyTypes = true;
        for (int node = example.firstChild(0); node != NONE; node = example.nextSibling(node)) {
            String kind = example.kindName(node);
            if (!HEADER.contains(kind) && !example.isExtra(node)) {
                start = start < 0 ? example.start(node) : start;
                hasOnlyTypes &= JavaNames.isTypeDeclaration(example, node);
                hasMembers |= kind.equals("method_declaration")
                        || example.text(node).matches("(?s)(@\\S+\\s+)*(public|protected|private|static)\\s.*");
            }
        }
        String type = "class Example" + number + " {";
        return hasOnlyTypes
                ? Frame.NONE
                : hasMembers
                        ? new Frame(start, type + " ", "\n}")
                        : new Frame(start, type + " Object example() throws Throwable { ", "\n}}");
    }
}
