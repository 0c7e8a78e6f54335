package dev.greph.internal.lang.java.symbols.rename;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.lang.java.imports.JavaNames;
import dev.greph.internal.lang.java.symbols.JavaFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What a file declares, as far as its syntax tells.
 *
 * @param supertypes for each class in the file, the simple names of the types that it extends and implements
 */
record Header(String packageName, List<String> topLevelTypes, List<String> allTypes, List<Inheritance> supertypes) {
    private static final Set<String> TYPES = Set.of(
            "class_declaration",
            "interface_declaration",
            "enum_declaration",
            "record_declaration",
            "annotation_type_declaration");
    private static final Set<String> CLAUSES = Set.of("superclass", "super_interfaces", "extends_interfaces");

    /** A class and its direct supertypes. */
    record Inheritance(String type, List<String> parents) {}

    static Header of(JavaFile file) {
        FlatTree tree = file.parse();
        int nameField = tree.grammar.field("name");
        List<String> topLevel = new ArrayList<>();
        List<String> all = new ArrayList<>();
        Map<Integer, List<String>> parents = new LinkedHashMap<>();
        for (int node = 1; node < tree.size(); node++) {
            int parent = tree.parent(node);
            if (tree.field(node) == nameField && TYPES.contains(tree.kindName(parent))) {
                all.add(tree.span(node).text());
                if (tree.parent(parent) == 0) {
                    topLevel.add(tree.span(node).text());
                }
            } else if (CLAUSES.contains(tree.kindName(node))) {
                List<String> names = parents.computeIfAbsent(parent, key -> new ArrayList<>());
                // This also collects type arguments and qualifiers. They are harmless false positives that only cause a
                // few more files to be examined.
                IntStream.range(node, tree.after(node))
                        .filter(each -> tree.kindName(each).equals("type_identifier"))
                        .forEach(each -> names.add(tree.span(each).text()));
            }
        }
        List<Inheritance> supertypes = new ArrayList<>();
        parents.forEach((type, names) -> {
            int name = tree.childWithField(type, nameField);
            supertypes.add(
                    new Inheritance(name == FlatTree.NONE ? "" : tree.span(name).text(), names));
        });
        return new Header(new JavaNames(tree).packageName(), topLevel, all, supertypes);
    }
}
