package dev.greph.internal.lang.java.types;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.internal.code.tree.ParsedSource;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Shows the compiler only those members of the sources on its source path that have one of some names. It would otherwise read
 * the file of every type in every signature, and so most of the project. An instance belongs to one thread.
 */
public final class PrunedDependencies implements SourceReader {
    /**
     * The methods that the compiler looks up by itself: for an enhanced {@code for}, for a {@code try} with resources, and to
     * tell which abstract methods of an interface are only those of {@code Object}.
     */
    private static final Set<String> IMPLICIT_NAMES = Set.of("iterator", "close", "equals", "hashCode", "toString");

    private final Set<String> wantedNames = new HashSet<>(IMPLICIT_NAMES);
    private final Map<Path, String> texts = new HashMap<>();

    /** Takes all the names in the code that will be attributed. */
    public PrunedDependencies(Collection<String> names) {
        wantedNames.addAll(names);
    }

    public boolean wants(String name) {
        return wantedNames.contains(name);
    }

    @Override
    public String textOf(Path file, SourceText onDisk) {
        return texts.computeIfAbsent(file, key -> prune(onDisk));
    }

    /** Prunes a source without caching the result. */
    public String prune(SourceText source) {
        return prune(source, List.of()).text;
    }

    /** Prunes a source, but keeps the members that hold some byte offsets. */
    MappedText prune(SourceText source, Collection<Integer> offsets) {
        return PrunedSource.of(new ParsedSource(source, Language.JAVA, true).tree(), offsets, this::wants);
    }
}
