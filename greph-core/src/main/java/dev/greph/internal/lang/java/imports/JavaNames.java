package dev.greph.internal.lang.java.imports;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.Language;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.lang.java.imports.Declarations.Declaration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the names of one Java file by its own declarations, its imports and its package, in that order. It cannot
 * see inherited members, nor the other classes of the package.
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

    final FlatTree tree;

    /** The imports by their nodes, in order. */
    final Map<Integer, Import> imports = new LinkedHashMap<>();

    private final Map<String, String> singleImports = new HashMap<>();
    private int packageNode = NONE;
    private String packageName = "";
    private @Nullable Declarations declarations;

    public JavaNames(FlatTree tree) {
        this.tree = tree;
        for (int node = tree.firstChild(0); node != NONE; node = tree.nextSibling(node)) {
            if (tree.kindName(node).equals("package_declaration")) {
                packageNode = node;
                packageName = String.join(".", nameAmongChildren(node));
            } else if (tree.kindName(node).equals("import_declaration")) {
                readImport(node);
            }
        }
    }

    private void readImport(int node) {
        List<String> segments = new ArrayList<>(nameAmongChildren(node));
        boolean isStatic = false;
        for (int child = node + 1; child != NONE; child = tree.nextSibling(child)) {
            isStatic |= tree.kindName(child).equals("static");
            if (tree.kindName(child).equals("asterisk")) {
                segments.add("*");
            }
        }
        if (segments.size() > 1) {
            String member = segments.remove(segments.size() - 1);
            var read = new Import(isStatic, String.join(".", segments), member);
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

    public int packageNode() {
        return packageNode;
    }

    Declarations declarations() {
        if (declarations == null) {
            declarations = new Declarations(tree);
        }
        return declarations;
    }

    /** Returns the kinds of node that can spell a name. */
    public static BitSet kindsOfNames() {
        var kinds = new BitSet();
        for (int kind :
                new int[] {IDENTIFIER, TYPE_IDENTIFIER, FIELD_ACCESS, SCOPED_IDENTIFIER, SCOPED_TYPE_IDENTIFIER}) {
            kinds.set(kind);
        }
        return kinds;
    }

    public static boolean isIdentifier(FlatTree tree, int node) {
        return tree.kind(node) == IDENTIFIER || tree.kind(node) == TYPE_IDENTIFIER;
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
            segments.add(tree.span(right).text());
        }
        if (!isIdentifier(tree, left) || tree.isMissing(left)) {
            return List.of();
        }
        segments.add(tree.span(left).text());
        Collections.reverse(segments);
        return segments;
    }

    /** Whether a name refers to a type or a variable by itself, and neither declares one nor follows a dot. */
    public static boolean isReference(FlatTree tree, int node) {
        int parent = tree.parent(node);
        if (!isIdentifier(tree, node)) {
            return true;
        } else if (isDotted(tree, parent) || tree.kindName(parent).equals("method_reference")) {
            return node == parent + 1;
        }
        return switch (tree.kindName(parent)) {
            case "method_invocation", "constructor_declaration", "compact_constructor_declaration" ->
                tree.field(node) != NAME;
            case "element_value_pair" -> node != parent + 1;
            case "labeled_statement", "break_statement", "continue_statement" -> false;
            default -> Declarations.sortDeclaredBy(tree, node) == null;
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

    /** Whether a node is a name, in full or short, for what a qualified name stands for. */
    public boolean refersTo(int node, QualifiedName name) {
        List<String> spelled = dottedName(tree, node);
        int leftOut = name.segments.size() - spelled.size();
        if (spelled.isEmpty()
                || leftOut < 0
                || !name.segments.subList(leftOut, name.segments.size()).equals(spelled)) {
            return false;
        } else if (leftOut == 0) {
            return true;
        } else if (leftOut < name.classIndex || headerAround(tree, node) != NONE) {
            return false;
        }
        String simple = spelled.get(0);
        String owner = name.prefix(leftOut);
        Declaration declared = declarations().inScope(simple, false, node);
        if (declared != null) {
            return owner.equals(ownerOf(declared));
        }
        boolean isImported = false;
        for (Import each : imports.values()) {
            if (each.member().equals(simple)) {
                if (each.owner().equals(owner)) {
                    return true;
                }
                isImported = true;
            }
        }
        return !isImported && isOpen(owner);
    }

    /** Whether all that a package or a class holds goes by its simple name here. */
    boolean isOpen(String owner) {
        return owner.equals(packageName)
                || owner.equals("java.lang")
                || imports.containsValue(new Import(false, owner, "*"))
                || imports.containsValue(new Import(true, owner, "*"));
    }

    /** Returns the package or class of which something is a member, or null if it is local. */
    @Nullable
    String ownerOf(Declaration declared) {
        List<String> classes = declared.isMember() ? declarations().classesAround(declared.scope()) : null;
        return classes == null ? null : classes.isEmpty() ? packageName : packageName + "." + String.join(".", classes);
    }

    /**
     * Whether an {@linkplain #isUnqualifiedCall unqualified call} is of a method of some class.
     *
     * @param isKnownMember whether the class is known to have a method of that name. If it is not, a wildcard counts only
     *     where the method can come from nowhere else.
     */
    public boolean callsMethodOf(int call, QualifiedName owner, boolean isKnownMember) {
        String method = tree.span(call + 1).text();
        Declaration declared = declarations().inScope(method, true, call);
        if (declared != null) {
            return owner.text().equals(ownerOf(declared));
        }
        List<String> named = staticOwners(method);
        if (!named.isEmpty()) {
            return named.contains(owner.text());
        }
        List<String> wildcards = staticOwners("*");
        return wildcards.contains(owner.text()) && (isKnownMember || (wildcards.size() == 1 && !mayInherit(call)));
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

    private boolean mayInherit(int call) {
        if (List.of("toString", "hashCode", "equals", "getClass", "clone", "wait", "notify", "notifyAll")
                .contains(tree.span(call + 1).text())) {
            return true;
        }
        for (int node = call; node != 0; node = tree.parent(node)) {
            if (tree.kindName(node).endsWith("_body") && !tree.kindName(node).equals("constructor_body")) {
                int before = tree.previousSibling(node);
                if (!tree.kindName(tree.parent(node)).equals("class_declaration")
                        || !(tree.field(before) == NAME || tree.kindName(before).equals("type_parameters"))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns the qualified names that a type's name may stand for in this file, the likeliest first. */
    public List<String> meaningsOf(String typeName) {
        String simple = typeName.split("\\.", 2)[0];
        List<String> owners = new ArrayList<>();
        for (Declaration declared : declarations().named(simple)) {
            String owner = declared.sort() == Declarations.Sort.TYPE ? ownerOf(declared) : null;
            if (owner != null) {
                owners.add(owner.startsWith(".") ? owner.substring(1) : owner);
            }
        }
        imports.values().stream()
                .filter(each -> each.member().equals(simple))
                .forEach(each -> owners.add(each.owner()));
        owners.add(packageName);
        imports.values().stream().filter(Import::isWildcard).forEach(each -> owners.add(each.owner()));
        owners.add("java.lang");
        return owners.stream()
                .map(owner -> owner.isEmpty() ? typeName : owner + "." + typeName)
                .toList();
    }

    /** Returns the qualified names that are imported one by one, by their simple names. */
    public Map<String, String> singleImports() {
        return singleImports;
    }
}
