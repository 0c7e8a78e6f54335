package dev.greph.internal.lang.java.symbols.rename;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.lang.java.imports.JavaNames;
import dev.greph.internal.lang.java.lombok.LombokExpander;
import dev.greph.internal.lang.java.symbols.JavaFile;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What some files offer only to their own package, and so what that package loses if they move.
 *
 * @param memberNames the names of the fields and methods that are neither public nor private
 * @param needsNoName whether code can depend on that access without spelling any of those names. It may have a value of a class
 *     that is not public, call a constructor from a subclass, or use a member that a class inherits or that Lombok generates.
 */
record PackageAccess(Set<String> memberNames, boolean needsNoName) {
    static PackageAccess of(List<JavaFile> files) {
        Set<String> names = new HashSet<>();
        boolean needsNoName = false;
        for (JavaFile file : files) {
            FlatTree tree = file.parse();
            needsNoName |= LombokExpander.mayUseLombok(tree);
            int nameField = tree.grammar.field("name");
            for (int node = 1; node < tree.size(); node++) {
                if (tree.kindName(node).equals("block") || tree.kindName(node).equals("constructor_body")) {
                    // Nothing that a body declares can be named outside it.
                    node = tree.after(node) - 1;
                    continue;
                }
                int parent = tree.parent(node);
                int declaration = tree.is(parent, "variable_declarator") ? tree.parent(parent) : parent;
                String kind = tree.kindName(declaration);
                needsNoName |= tree.is(node, "superclass");
                if (tree.field(node) != nameField || isPublicOrPrivate(tree, declaration)) {
                    continue;
                }
                needsNoName |=
                        JavaNames.isTypeDeclaration(tree, declaration) || kind.endsWith("constructor_declaration");
                if (kind.equals("field_declaration") || kind.equals("method_declaration")) {
                    names.add(tree.text(node));
                }
            }
        }
        return new PackageAccess(names, needsNoName);
    }

    private static boolean isPublicOrPrivate(FlatTree tree, int declaration) {
        int modifiers = tree.childOfKind(declaration, "modifiers");
        return tree.is(tree.parent(declaration), "interface_body")
                || tree.childOfKind(modifiers, "public") != FlatTree.NONE
                || tree.childOfKind(modifiers, "private") != FlatTree.NONE;
    }
}
