package dev.greph.internal.lang.java.symbols.rename;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.lang.java.imports.JavaNames;
import dev.greph.internal.lang.java.symbols.JavaFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What a file declares, as far as its syntax tells.
 *
 * @param types the named classes in the file, at any depth
 */
record Header(String packageName, List<String> topLevelTypes, List<ClassHeader> types) {
    private static final Set<String> CLAUSES = Set.of("superclass", "super_interfaces", "extends_interfaces");

    /**
     * A class in the file.
     *
     * @param parents the simple names of the types that it extends and implements
     * @param methods the names of the methods that it declares
     */
    record ClassHeader(String name, List<String> parents, Set<String> methods) {}

    static Header of(JavaFile file) {
        FlatTree tree = file.parse();
        int nameField = tree.grammar.field("name");
        List<String> topLevel = new ArrayList<>();
        Map<Integer, ClassHeader> types = new LinkedHashMap<>();
        for (int node = 1; node < tree.size(); node++) {
            int parent = tree.parent(node);
            if (tree.field(node) == nameField && JavaNames.isTypeDeclaration(tree, parent)) {
                types.put(parent, new ClassHeader(tree.text(node), parentsOf(tree, parent), new HashSet<>()));
                if (tree.parent(parent) == 0) {
                    topLevel.add(tree.text(node));
                }
            } else if (tree.field(node) == nameField && tree.is(parent, "method_declaration")) {
                // No class can extend an enum or an anonymous class, so their methods are not needed.
                ClassHeader owner = tree.parent(parent) == 0 ? null : types.get(tree.parent(tree.parent(parent)));
                if (owner != null) {
                    owner.methods.add(tree.text(node));
                }
            }
        }
        return new Header(new JavaNames(tree).packageName(), topLevel, List.copyOf(types.values()));
    }

    private static List<String> parentsOf(FlatTree tree, int type) {
        List<String> parents = new ArrayList<>(tree.is(type, "enum_declaration") ? List.of("Enum") : List.of());
        for (int child = tree.firstChild(type); child != FlatTree.NONE; child = tree.nextSibling(child)) {
            if (CLAUSES.contains(tree.kindName(child))) {
                // This also collects type arguments and qualifiers. They are harmless false positives that only cause a
                // few more files to be examined.
                IntStream.range(child, tree.after(child))
                        .filter(each -> tree.is(each, "type_identifier"))
                        .forEach(each -> parents.add(tree.text(each)));
            }
        }
        return parents;
    }
}
