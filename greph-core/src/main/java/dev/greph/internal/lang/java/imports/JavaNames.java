package dev.greph.internal.lang.java.imports;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.Language;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.lang.java.imports.DeclaredNames.DeclaredName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What one Java file says about names: its package, its imports and its own declarations. {@link NameResolver} adds what only
 * other files can tell.
 */
public final class JavaNames {
    private static final Grammar JAVA = Grammar.of(Language.JAVA);
    private static final int IDENTIFIER = JAVA.kind("identifier");
    private static final int TYPE_IDENTIFIER = JAVA.kind("type_identifier");
    private static final int FIELD_ACCESS = JAVA.kind("field_access");
    private static final int SCOPED_IDENTIFIER = JAVA.kind("scoped_identifier");
    private static final int SCOPED_TYPE_IDENTIFIER = JAVA.kind("scoped_type_identifier");
    private static final int METHOD_INVOCATION = JAVA.kind("method_invocation");
    private static final int NAME = JAVA.field("name");
    private static final Set<String> TYPE_DECLARATIONS = Set.of(
            "class_declaration",
            "interface_declaration",
            "enum_declaration",
            "record_declaration",
            "annotation_type_declaration");
    private static final Set<String> CLASS_BODIES =
            Set.of("class_body", "interface_body", "enum_body", "annotation_type_body");
    private static final Pattern MODULE_IMPORT = Pattern.compile("import\\s+module\\s+([\\w.]+)\\s*;");

    final FlatTree tree;

    /** The imports by their nodes, in order. */
    final Map<Integer, Import> imports = new LinkedHashMap<>();

    private final Map<String, String> singleImports = new HashMap<>();
    private final List<String> modules = new ArrayList<>();
    private int packageNode = NONE;
    private String packageName = "";
    private @Nullable DeclaredNames declarations;

    public JavaNames(FlatTree tree) {
        this.tree = tree;
        for (int node = tree.firstChild(0); node != NONE; node = tree.nextSibling(node)) {
            if (tree.is(node, "package_declaration")) {
                packageNode = node;
                packageName = String.join(".", nameAmongChildren(node));
            } else if (tree.is(node, "import_declaration")) {
                readImport(node);
            }
        }
    }

    /** Returns the module that a declaration imports, or null if it is another kind of import. The grammar has no node for it. */
    public static @Nullable String importedModule(FlatTree tree, int declaration) {
        Matcher module = MODULE_IMPORT.matcher(tree.text(declaration));
        return module.matches() ? module.group(1) : null;
    }

    private void readImport(int node) {
        String module = importedModule(tree, node);
        if (module != null) {
            modules.add(module);
            return;
        }
        List<String> segments = new ArrayList<>(nameAmongChildren(node));
        if (tree.childOfKind(node, "asterisk") != NONE) {
            segments.add("*");
        }
        if (segments.size() > 1) {
            String member = segments.remove(segments.size() - 1);
            var read = new Import(tree.childOfKind(node, "static") != NONE, String.join(".", segments), member);
            imports.put(node, read);
            if (!read.isWildcard()) {
                singleImports.put(member, read.name());
            }
        }
    }

    private List<String> nameAmongChildren(int node) {
        for (int child = node + 1; child != NONE; child = tree.nextSibling(child)) {
            if (isName(tree, child)) {
                return dottedName(tree, child);
            }
        }
        return List.of();
    }

    /** Returns the file's package, which is empty for the unnamed one. */
    public String packageName() {
        return packageName;
    }

    /** Returns the imports in order, by the nodes of their declarations. */
    public Map<Integer, Import> imports() {
        return Collections.unmodifiableMap(imports);
    }

    /** Returns the offset after the last import, or 0 if there is none. */
    public int importsEnd() {
        return imports.keySet().stream().mapToInt(tree::end).max().orElse(0);
    }

    public int packageNode() {
        return packageNode;
    }

    DeclaredNames declarations() {
        if (declarations == null) {
            declarations = new DeclaredNames(tree);
        }
        return declarations;
    }

    public static boolean isIdentifier(FlatTree tree, int node) {
        return tree.kind(node) == IDENTIFIER || tree.kind(node) == TYPE_IDENTIFIER;
    }

    /** Whether a node declares a named class, interface, enum, record or annotation type. */
    public static boolean isTypeDeclaration(FlatTree tree, int node) {
        return TYPE_DECLARATIONS.contains(tree.kindName(node));
    }

    public static boolean isClassBody(FlatTree tree, int node) {
        return CLASS_BODIES.contains(tree.kindName(node));
    }

    private static boolean isDotted(FlatTree tree, int node) {
        int kind = tree.kind(node);
        return kind == FIELD_ACCESS || kind == SCOPED_IDENTIFIER || kind == SCOPED_TYPE_IDENTIFIER;
    }

    static boolean isName(FlatTree tree, int node) {
        return isIdentifier(tree, node) || isDotted(tree, node);
    }

    /** Returns the segments of a node that is only identifiers and dots, and none for any other node. */
    public static List<String> dottedName(FlatTree tree, int node) {
        List<String> segments = new ArrayList<>();
        int left = node;
        for (; isDotted(tree, left); left++) {
            int right = tree.after(left) - 1;
            if (!isIdentifier(tree, right) || tree.parent(right) != left || tree.isMissing(right)) {
                return List.of();
            }
            segments.add(tree.text(right));
        }
        if (!isIdentifier(tree, left) || tree.isMissing(left)) {
            return List.of();
        }
        segments.add(tree.text(left));
        Collections.reverse(segments);
        return segments;
    }

    /** Whether a name refers to a type or a variable by itself, and neither declares one nor follows a dot. */
    public static boolean isReference(FlatTree tree, int node) {
        int parent = tree.parent(node);
        if (!isIdentifier(tree, node)) {
            return true;
        } else if (isDotted(tree, parent) || tree.is(parent, "method_reference")) {
            return node == parent + 1;
        }
        return switch (tree.kindName(parent)) {
            case "method_invocation", "constructor_declaration", "compact_constructor_declaration" ->
                tree.field(node) != NAME;
            case "element_value_pair" -> node != parent + 1;
            case "labeled_statement", "break_statement", "continue_statement" -> false;
            default -> DeclaredNames.sortDeclaredBy(tree, node) == null;
        };
    }

    /** Whether a node calls a method by its simple name. */
    public static boolean isUnqualifiedCall(FlatTree tree, int node) {
        return tree.kind(node) == METHOD_INVOCATION && tree.field(node + 1) == NAME;
    }

    /** Returns the import or package declaration that a name is part of, or {@link FlatTree#NONE}. */
    public static int headerAround(FlatTree tree, int name) {
        int node = name;
        while (node != 0 && isName(tree, node)) {
            node = tree.parent(node);
        }
        String kind = tree.kindName(node);
        return kind.equals("import_declaration") || kind.equals("package_declaration") ? node : NONE;
    }

    /** Whether the members of a package or a class need no import of their own here: by a wildcard, or as the file's own package. */
    boolean isOpen(String owner) {
        return owner.equals(packageName)
                || owner.equals("java.lang")
                || imports.containsValue(new Import(false, owner, "*"))
                || imports.containsValue(new Import(true, owner, "*"));
    }

    /** Returns the package or class of which something is a member, or null if it is local. */
    @Nullable
    String ownerOf(DeclaredName declared) {
        return !declared.isMember() ? null : declared.scope() == 0 ? packageName : nameOfClass(declared.scope());
    }

    /** Returns the canonical name of the class that a node declares, or null if it is local or anonymous. */
    @Nullable
    String nameOfClass(int declaration) {
        List<String> classes = declarations().classesAround(declaration);
        return classes == null ? null : qualify(packageName, String.join(".", classes));
    }

    /** Joins a package, which may be the unnamed one, and a name in it. */
    public static String qualify(String packageName, String name) {
        return packageName.isEmpty() ? name : packageName + "." + name;
    }

    /** Returns what follows the last dot of a name, or all of a name without one. */
    public static String lastPart(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** Returns what precedes the last dot of a name, or the empty string for a name without one. */
    public static String qualifierOf(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('.')));
    }

    /** Returns the imports with a wildcard, and the implicit one of {@code java.lang}. */
    List<Import> wildcards() {
        List<Import> wildcards = new ArrayList<>(imports.values());
        wildcards.removeIf(each -> !each.isWildcard());
        wildcards.add(new Import(false, "java.lang", "*"));
        return wildcards;
    }

    public boolean importsModule() {
        return !modules.isEmpty();
    }

    /** Returns the packages that {@code import module} opens, for those modules that belong to the JDK. */
    List<String> packagesOfModules() {
        return modules.stream()
                .flatMap(module -> JdkClasses.packagesOf(module).stream())
                .distinct()
                .toList();
    }

    /** Returns the classes from which a member is statically imported. */
    List<String> staticOwners(String member) {
        List<String> owners = new ArrayList<>();
        for (Import each : imports.values()) {
            if (each.isStatic() && each.member().equals(member)) {
                owners.add(each.owner());
            }
        }
        return owners;
    }

    /** Returns the qualified names that a type's name may stand for in this file, the likeliest first. */
    public List<String> meaningsOf(String typeName) {
        String simple = typeName.split("\\.", 2)[0];
        List<String> owners = new ArrayList<>();
        for (DeclaredName declared : declarations().named(simple)) {
            String owner = declared.sort() == DeclaredNames.Sort.TYPE ? ownerOf(declared) : null;
            if (owner != null) {
                owners.add(owner);
            }
        }
        imports.values().stream()
                .filter(each -> each.member().equals(simple))
                .forEach(each -> owners.add(each.owner()));
        owners.add(packageName);
        wildcards().forEach(each -> owners.add(each.owner()));
        owners.addAll(packagesOfModules());
        return owners.stream().map(owner -> qualify(owner, typeName)).toList();
    }

    /** Returns the qualified names that are imported one by one, by their simple names. */
    public Map<String, String> singleImports() {
        return singleImports;
    }
}
