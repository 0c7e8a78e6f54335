package dev.greph.cli.indexing;

import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.print.Controls;
import dev.greph.cli.print.SharedOutput;
import dev.greph.files.FileWalk;
import dev.greph.files.OsStrings;
import dev.greph.files.WalkVisitor;
import dev.greph.index.IndexCache;
import dev.greph.index.IndexPlan;
import dev.greph.index.Indexes;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs one command's walk with the help of whatever indexes there are. */
public final class IndexUse {
    private static volatile @Nullable IndexCache cache;

    private final String command;
    private final Invocation invocation;
    private final SharedOutput output;
    private @Nullable String folder;
    private boolean traced;

    public IndexUse(String command, Invocation invocation, SharedOutput output) {
        this.command = command;
        this.invocation = invocation;
        this.output = output;
    }

    /** Makes all later searches in this process share a cache, which suits one that stays. */
    public static void keepIn(@Nullable IndexCache shared) {
        cache = shared;
    }

    /** Returns the indexes in a folder that a flag has named, or else the user's. */
    public static Indexes indexes(Invocation invocation, @Nullable String folder) {
        Map<String, String> environment = invocation.environment();
        if (folder != null) {
            environment = new HashMap<>(environment);
            environment.put(
                    "GREPH_INDEX_DIR",
                    OsStrings.of(invocation.workingDirectory().resolve(OsStrings.toPath(folder))));
        }
        Indexes indexes = Indexes.ofUser(environment);
        IndexCache shared = cache;
        return shared == null ? indexes : indexes.with(shared);
    }

    /** Applies {@code --index-dir} and {@code --trace-plan}. */
    public IndexUse configured(@Nullable String folder, boolean traced) {
        this.folder = folder;
        this.traced = traced;
        return this;
    }

    /** Runs a walk. Without a planner, the search is one that no index can help. */
    public void run(
            FileWalk walk, @Nullable Function<Indexes, IndexPlan> planner, Supplier<? extends WalkVisitor> visitors)
            throws IOException {
        boolean bypassed =
                !invocation.environment().getOrDefault("GREPH_NO_INDEX", "").isEmpty();
        if (bypassed || planner == null) {
            walk.run(visitors);
            trace("not using an index: " + (bypassed ? "GREPH_NO_INDEX is set" : "this search must read every file"));
            return;
        }
        Indexes indexes = indexes(invocation, folder);
        if (!traced && !indexes.folder().toFile().isDirectory()) {
            walk.run(visitors);
            return;
        }
        IndexPlan plan = planner.apply(indexes);
        walk.using(plan).run(visitors);
        for (String warning : plan.warnings()) {
            say("warning: " + warning);
        }
        if (traced) {
            for (String note :
                    plan.notes().isEmpty() ? List.of("not using an index: none covers these paths") : plan.notes()) {
                trace(note);
            }
            trace("files skipped: " + plan.filesSkipped() + ", searched: " + plan.filesSearched());
        }
    }

    private void trace(String step) throws IOException {
        if (traced) {
            say("plan: " + step);
        }
    }

    private void say(String message) throws IOException {
        output.complain(command + ": " + Controls.shown(message));
    }
}
