package dev.greph.cli.indexing;

import dev.greph.cli.invocation.Host;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.print.ControlEscapes;
import dev.greph.cli.print.SharedOutput;
import dev.greph.index.IndexCache;
import dev.greph.index.Indexes;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.RunReport;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs one command's search with the help of whatever indexes there are. */
public final class IndexUse {
    private static final int MIN_TREE_FILES = 50;

    private static volatile @Nullable IndexCache cache;

    private final String command;
    private final Invocation invocation;
    private final SharedOutput output;
    private @Nullable String directory;
    private boolean traced;

    public IndexUse(String command, Invocation invocation, SharedOutput output) {
        this.command = command;
        this.invocation = invocation;
        this.output = output;
    }

    /**
     * Makes all later searches in this process share an index cache. This is meant for a long-lived process, such as
     * the server.
     */
    public static void keepIn(@Nullable IndexCache shared) {
        cache = shared;
    }

    /** Returns the indexes in the directory given by a flag, or else in the user's default directory. */
    public static Indexes indexes(Invocation invocation, @Nullable String directory) {
        Map<String, String> environment = invocation.environment();
        if (directory != null) {
            environment = new HashMap<>(environment);
            environment.put("GREPH_INDEX_DIR", OsStrings.of(invocation.resolve(directory)));
        }
        Indexes indexes = Indexes.ofUser(environment);
        IndexCache shared = cache;
        if (shared == null) {
            return indexes;
        }
        UserStores.add(indexes.folder(), environment);
        return indexes.with(shared);
    }

    /** Applies {@code --index-dir} and {@code --trace-plan}. */
    public IndexUse configured(@Nullable String directory, boolean traced) {
        this.directory = directory;
        this.traced = traced;
        return this;
    }

    /** Lets a request use the indexes, unless the user has turned them off or there can be none. */
    public void enable(Request.Builder request) {
        if (invocation.host() == Host.SERVER && request.query.rules() != null) {
            new Workload(true, request.query.language()).noteUse();
        }
        if (isBypassed(invocation)) {
            return;
        }
        Indexes indexes = indexes(invocation, directory);
        // If nothing has ever been indexed, skip loading the planner's classes, which would slow down start-up.
        if (traced || indexes.cache().isPresent() || indexes.folder().toFile().isDirectory()) {
            request.resources = request.resources.withIndexes(indexes);
        }
    }

    /** Prints a run's warnings and, if asked, its plan. */
    public RunReport explain(RunReport report) throws IOException {
        if (invocation.host() == Host.SERVER && report.filesSearched() + report.filesSkipped() >= MIN_TREE_FILES) {
            new Workload(false, null).noteUse();
        }
        for (String warning : report.warnings()) {
            say("warning: " + warning);
        }
        if (traced && isBypassed(invocation)) {
            trace("not using an index: GREPH_NO_INDEX is set");
        } else if (traced) {
            for (String note : report.notes()) {
                trace(note);
            }
            trace("files skipped: " + report.filesSkipped() + ", searched: " + report.filesSearched());
        }
        return report;
    }

    /** Whether the user has turned indexes off. */
    public static boolean isBypassed(Invocation invocation) {
        return !invocation.environment().getOrDefault("GREPH_NO_INDEX", "").isEmpty();
    }

    private void trace(String step) throws IOException {
        say("plan: " + step);
    }

    private void say(String message) throws IOException {
        output.complain(command + ": " + ControlEscapes.shown(message));
    }
}
