package dev.greph.internal.lang.java.types;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.TreeParser;
import dev.greph.internal.files.io.Boundary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The sources that some units refer to, each pruned once to what their questions may need. It belongs to one thread. */
final class Dependencies implements AutoCloseable {
    /** The compiler calls these methods itself, for a loop and for a resource. */
    private final Set<String> wantedNames = new HashSet<>(Set.of("iterator", "close"));

    private final Map<Path, String> texts = new HashMap<>();
    private final TreeParser parser = new TreeParser();
    private final boolean prunes;
    private final @Nullable Boundary boundary;

    Dependencies(Collection<Unit> units, boolean prunes, @Nullable Boundary boundary) {
        units.forEach(unit -> wantedNames.addAll(unit.askedNames));
        this.prunes = prunes;
        this.boundary = boundary;
    }

    /** Whether a file or folder lies within the search's boundary, if it has one. */
    boolean mayRead(Path path) {
        return boundary == null || boundary.admits(path);
    }

    String textOf(Path file) throws IOException {
        String text = texts.get(file);
        if (text == null) {
            FlatTree tree = SourceRoots.parse(file, boundary, parser);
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
