package dev.greph.internal.lang.java.types;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.bytes.LiteralFinder;
import dev.greph.internal.bytes.Needle;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.lang.java.imports.JavaNames;
import dev.greph.internal.lang.java.lombok.LombokExpander;
import dev.greph.rewrite.Edit;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * A Java file without the parts that cannot affect the answers to some questions: comments, annotations, the bodies, statements
 * and initializers that hold no question, and the imports that only those need. The compiler follows every name that it meets
 * into further files, so this is what keeps it from compiling the whole project.
 */
public final class PrunedSource {
    private static final Set<String> MEMBERS = Set.of(
            "method_declaration",
            "constructor_declaration",
            "compact_constructor_declaration",
            "field_declaration",
            "constant_declaration",
            "static_initializer",
            "enum_constant",
            "block");

    private static final LiteralFinder DEPRECATION_TAG =
            LiteralFinder.ofNeedles(List.of(Needle.of("@deprecated".getBytes(StandardCharsets.UTF_8))));

    private final FlatTree tree;
    private final Predicate<String> isWanted;

    /** Whether the source uses Lombok. What that generates depends on a class's annotations and members, so they all stay. */
    private final boolean usesLombok;

    private final NavigableSet<Integer> marks;
    private final Set<String> names = new HashSet<>();

    private PrunedSource(FlatTree tree, Collection<Integer> offsets, Predicate<String> isWanted) {
        this.tree = tree;
        this.isWanted = isWanted;
        usesLombok = LombokExpander.mayUseLombok(tree);
        marks = new TreeSet<>(offsets);
    }

    /** Prunes a file, and keeps the members that hold some byte offsets, and the signatures of those whose names are wanted. */
    static MappedText of(FlatTree tree, Collection<Integer> offsets, Predicate<String> isWanted) {
        return new MappedText(
                tree.source.bytes(), tree.hasErrors(0) ? List.of() : new PrunedSource(tree, offsets, isWanted).cuts());
    }

    /** Returns the names in the members that hold some offsets. Of all other members, only those with such a name can matter. */
    static Set<String> namesAround(FlatTree tree, Collection<Integer> offsets) {
        Set<Integer> members = new HashSet<>();
        for (int offset : offsets) {
            // The names are taken from the outermost member around the offset, or else from the whole file.
            int member = 0;
            for (int node = tree.innermostAt(0, Math.max(0, offset - 1)); node > 0; node = tree.parent(node)) {
                member = MEMBERS.contains(tree.kindName(node)) ? node : member;
            }
            members.add(member);
        }
        // A constructor's call of super() or this() does not name the class that it goes to.
        for (int member : List.copyOf(members)) {
            for (int type = tree.parent(member); type > 0; type = tree.parent(type)) {
                members.add(tree.child(type, "superclass"));
                members.add(tree.child(type, "name"));
            }
        }
        members.remove(NONE);
        Set<String> names = new HashSet<>();
        var marks = new TreeSet<>(offsets);
        for (int member : members) {
            int node = member;
            while (node < tree.after(member)) {
                if (JavaNames.isIdentifier(tree, node)) {
                    names.add(tree.text(node));
                }
                boolean isCut = member > 0
                        && !holdsAny(tree, node, marks)
                        && (IndependentCode.isStatement(tree, node) || IndependentCode.isInitializer(tree, node));
                node = isCut ? tree.after(node) : node + 1;
            }
        }
        return names;
    }

    private static boolean holdsAny(FlatTree tree, int node, NavigableSet<Integer> offsets) {
        Integer next = offsets.ceiling(tree.start(node));
        return next != null && next <= tree.end(node);
    }

    private List<Edit> cuts() {
        List<Edit> cuts = new ArrayList<>();
        List<Integer> imports = new ArrayList<>();
        int node = 1;
        while (node < tree.size()) {
            boolean isAsked = holdsAny(tree, node, marks);
            String replacement = isAsked ? "" : replacementFor(node);
            if (!replacement.isEmpty()) {
                cuts.add(new Edit(tree.start(node), tree.end(node), replacement));
            } else if (!isAsked && tree.is(node, "import_declaration")) {
                imports.add(node);
            } else {
                if (JavaNames.isIdentifier(tree, node)) {
                    names.add(tree.text(node));
                }
                node++;
                continue;
            }
            node = tree.after(node);
        }
        return withUnusedImports(tree, cuts, imports, names);
    }

    /** Adds a cut for each of some imports that brings in none of the names in use, and returns all the cuts in order. */
    public static List<Edit> withUnusedImports(
            FlatTree tree, List<Edit> cuts, List<Integer> imports, Set<String> used) {
        for (int each : imports) {
            // The last two nodes are the imported name and the semicolon.
            int name = tree.after(each) - 2;
            if (JavaNames.isIdentifier(tree, name)
                    && !used.contains(tree.text(name))
                    && JavaNames.importedModule(tree, each) == null) {
                cuts.add(new Edit(tree.start(each), tree.end(each), " "));
            }
        }
        cuts.sort(Comparator.comparingInt(Edit::start));
        return cuts;
    }

    /** Returns what stands in for a node that holds no question, or the empty string if the node stays. */
    private String replacementFor(int node) {
        String parent = tree.kindName(tree.parent(node));
        return switch (tree.kindName(node)) {
            case "line_comment", "block_comment", "annotation", "marker_annotation" ->
                (parent.equals("modifiers") || tree.isExtra(node)) && !isMeaningful(node) ? " " : "";
            case "constructor_body" -> "{}";
            case "block" ->
                parent.endsWith("_declaration") || parent.equals("static_initializer") || parent.equals("class_body")
                        ? "{}"
                        : "";
            case "method_declaration", "field_declaration", "constructor_declaration" ->
                !usesLombok && IndependentCode.isMember(tree, node, isWanted) ? " " : "";
            default -> {
                boolean isValue = isFieldValue(node, parent)
                        ? !IndependentCode.mayBeConstant(tree, node)
                        : IndependentCode.isInitializer(tree, node);
                yield isValue ? "null" : IndependentCode.isStatement(tree, node) ? " " : "";
            }
        };
    }

    /** Whether a comment or an annotation deprecates its declaration, says where an annotation may stand, or may be Lombok's. */
    private boolean isMeaningful(int node) {
        if (tree.isExtra(node)) {
            return DEPRECATION_TAG.find(tree.source.bytes(), tree.start(node), tree.end(node)) >= 0;
        }
        return usesLombok
                || tree.text(node).contains("Deprecated")
                || tree.is(tree.parent(tree.parent(node)), "annotation_type_declaration");
    }

    private boolean isFieldValue(int node, String parent) {
        return parent.equals("variable_declarator")
                && tree.fieldName(node).equals("value")
                && !tree.is(tree.parent(tree.parent(node)), "local_variable_declaration");
    }
}
