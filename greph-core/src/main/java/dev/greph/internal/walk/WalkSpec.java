package dev.greph.internal.walk;

import dev.greph.files.FileWalk.IgnoreSource;
import dev.greph.files.FileWalk.Order;
import dev.greph.files.WalkEntry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The settings of a walk. Its builder changes them; a walk has a copy that nothing changes. */
public final class WalkSpec implements Cloneable {
    /** A path to start from, and how it is shown. Without a path, the name is resolved when the walk runs. */
    public record Root(String name, @Nullable Path path) {}

    public List<Root> roots = new ArrayList<>();
    public Path workingDirectory = Path.of("").toAbsolutePath();
    public @Nullable Map<String, String> environment;
    public Set<IgnoreSource> ignoreSources = EnumSet.allOf(IgnoreSource.class);
    public List<String> ignoreFileNames = List.of(".rgignore", ".grephignore");
    public List<String> extraIgnoreFiles = List.of();
    public boolean requiresGit = true;
    public boolean ignoreRulesIgnoreCase;
    public boolean hidden;
    public boolean followsLinks;
    public boolean specialFiles;
    public boolean recursive = true;
    public boolean oneFileSystem;
    public long maxDepth = Long.MAX_VALUE;
    public long maxFileSize = Long.MAX_VALUE;
    public Selection globs = Selection.ALL;
    public Selection types = Selection.ALL;
    public @Nullable Predicate<WalkEntry> filter;
    public @Nullable BiConsumer<WalkEntry, String> onSkip;
    public @Nullable Guide guide;
    public Order order = Order.PATH;
    public @Nullable Comparator<WalkEntry> sorting;
    public int threads = Runtime.getRuntime().availableProcessors();

    public WalkSpec copy() {
        try {
            var copy = (WalkSpec) clone();
            copy.roots = List.copyOf(roots);
            copy.ignoreSources = Set.copyOf(ignoreSources);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
