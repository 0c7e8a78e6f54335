package dev.greph.internal.types;

import dev.greph.internal.syntax.FlatTree;
import dev.greph.internal.syntax.TreeParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The sources that some units refer to, each pruned once to what their questions may need. It belongs to one thread. */
final class Dependencies implements AutoCloseable {
    /** The compiler calls these methods itself, for a loop and for a resource. */
    private final Set<String> wantedNames = new HashSet<>(Set.of("iterator", "close"));

    private final Map<Path, String> texts = new HashMap<>();
    private final TreeParser parser = new TreeParser();
    private final boolean prunes;

    Dependencies(Collection<Unit> units, boolean prunes) {
        units.forEach(unit -> wantedNames.addAll(unit.askedNames));
        this.prunes = prunes;
    }

    String textOf(Path file) throws IOException {
        String text = texts.get(file);
        if (text == null) {
            FlatTree tree = SourceRoots.parse(file, parser);
            text = (prunes
                            ? PrunedSource.ofDependency(tree, wantedNames::contains)
                            : PrunedSource.whole(tree, Set.of()))
                    .text;
            texts.put(file, text);
        }
        return text;
    }

    @Override
    public void close() {
        parser.close();
    }
}
