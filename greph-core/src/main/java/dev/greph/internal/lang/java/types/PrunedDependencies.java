package dev.greph.internal.lang.java.types;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.TreeParser;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The sources that some units refer to, each pruned once to what their questions may need. It belongs to one thread. */
final class PrunedDependencies implements SourceReader, AutoCloseable {
    /** The compiler looks these two methods up itself, for an enhanced {@code for} and for a {@code try} with resources. */
    private final Set<String> wantedNames = new HashSet<>(Set.of("iterator", "close"));

    private final Map<Path, String> texts = new HashMap<>();
    private final TreeParser parser = new TreeParser();

    PrunedDependencies(Collection<Unit> units) {
        units.forEach(unit -> wantedNames.addAll(unit.askedNames));
    }

    @Override
    public String textOf(Path file, SourceText onDisk) {
        return texts.computeIfAbsent(file, key -> {
            FlatTree tree = parser.parse(Grammar.of(Language.JAVA), onDisk, 0, onDisk.bytes().length);
            return PrunedSource.ofDependency(tree, wantedNames::contains).text;
        });
    }

    @Override
    public void close() {
        parser.close();
    }
}
