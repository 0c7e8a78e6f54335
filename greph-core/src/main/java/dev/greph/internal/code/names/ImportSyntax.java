package dev.greph.internal.code.names;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The definition of a language whose files import names. */
public interface ImportSyntax {
    /** Returns all that a file imports. */
    List<ImportedName> importsOf(FlatTree tree);

    /** Returns the package that a file declares, whose members it need not import. */
    default List<String> packageOf(FlatTree tree) {
        return List.of();
    }

    /** Returns the module that a call imports on the spot, as {@code require("fs")} does, or an empty list. */
    default List<String> moduleCalledAt(FlatTree tree, int call) {
        return List.of();
    }

    /** Whether a name that the file neither declares nor imports one by one can only have come from its one wildcard. */
    default boolean mustComeFromWildcard(FlatTree tree, int name, List<ImportedName> imports) {
        return false;
    }

    /**
     * Returns the qualified names of the packages or classes that a simple name is a member of, if other files decide that, and
     * otherwise null. In Java, an inherited member or another class of the package may hide an import.
     *
     * @param supposedOwner the owner that a pattern gives the name
     * @param fileAgrees whether the file alone suggests that owner too
     */
    default @Nullable List<String> ownersByOtherFiles(
            FlatTree tree, int name, List<String> supposedOwner, boolean fileAgrees) {
        return null;
    }

    /** Whether a name starts what a pattern would mean as a qualified name, so that a variable of that name hides a package. */
    default boolean looksLikePackage(FlatTree tree, int name) {
        return false;
    }

    /**
     * Returns the segments of a qualified name that a file may lack and still use the name. Each key is a text that the file must
     * then have instead, or is empty if there is none.
     */
    default Map<String, List<String>> omissibleSegments(List<String> qualified) {
        return Map.of();
    }

    /** Returns the texts of the identifiers within a node. */
    static List<String> identifiersIn(FlatTree tree, int node) {
        List<String> segments = new ArrayList<>();
        for (int inner = node; node != NONE && inner < tree.after(node); inner++) {
            if (tree.firstChild(inner) == NONE && tree.grammar.isIdentifier(tree.kind(inner))) {
                segments.add(tree.text(inner));
            }
        }
        return segments;
    }

    /** Returns the nodes of some kinds, in order. */
    static List<Integer> nodesOfKinds(FlatTree tree, String... kinds) {
        boolean[] wanted = new boolean[tree.grammar.kindCount() + 1];
        for (String kind : kinds) {
            wanted[tree.grammar.kind(kind)] = true;
        }
        List<Integer> nodes = new ArrayList<>();
        for (int node = tree.nextOfKind(0, tree.size(), wanted);
                node < tree.size();
                node = tree.nextOfKind(node + 1, tree.size(), wanted)) {
            nodes.add(node);
        }
        return nodes;
    }
}
