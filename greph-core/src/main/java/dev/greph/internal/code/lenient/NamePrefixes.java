package dev.greph.internal.code.lenient;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.lenient.Shape.Hole;
import dev.greph.internal.code.lenient.Shape.NamePrefix;
import dev.greph.internal.code.lenient.Shape.Token;
import dev.greph.internal.code.names.ImportSyntax;
import dev.greph.internal.code.tree.Grammar;
import java.util.ArrayList;
import java.util.List;

/** Finds the qualified names at the start of a branch, for which code may have an imported name. */
final class NamePrefixes {
    private NamePrefixes() {}

    /** Returns the qualified names that some first children spell, the shortest first. */
    static List<NamePrefix> of(List<Shape> children, Grammar grammar) {
        List<NamePrefix> prefixes = new ArrayList<>();
        List<Shape> leaves = new ArrayList<>();
        for (int count = 1; count <= children.size() && grammar.facts.definition instanceof ImportSyntax; count++) {
            leaves.addAll(Shape.leavesOf(children.subList(count - 1, count)));
            List<String> segments = new ArrayList<>();
            for (int i = 0; i < leaves.size(); i++) {
                if (i % 2 == 0 && leaves.get(i) instanceof Token name && grammar.isIdentifier(name.kind())) {
                    segments.add(OsStrings.decode(name.text()));
                } else if (i % 2 == 1
                        ? !leaves.get(i).isToken(".")
                        : i == 0 || i + 1 < leaves.size() || !(leaves.get(i) instanceof Hole)) {
                    return leaves.size() > 1 && leaves.get(1).isToken(".") ? prefixes : List.of();
                }
            }
            // A longer first child has prefixes of its own.
            if (leaves.size() % 2 == 1 && (count > 1 || children.get(0) instanceof Token)) {
                prefixes.add(new NamePrefix(
                        count, segments, leaves.get(leaves.size() - 1) instanceof Hole last ? last : null));
            }
        }
        return leaves.size() > 1 ? prefixes : List.of();
    }
}
