package dev.greph.internal.run;

import dev.greph.files.Scope;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.walk.WalkRequest;
import dev.greph.internal.lang.java.project.JavaProject;
import dev.greph.internal.run.lines.FunctionContext;
import dev.greph.internal.source.Source;
import dev.greph.internal.text.lines.ReadOptions;
import dev.greph.text.SearchOptions;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to find, where, and how much of it. It is an immutable value, and holds nothing of any run.
 *
 * @param sources text in memory, which is searched in place of the files
 * @param changedSince a git ref; only the lines that differ from its merge base with HEAD are then wanted
 * @param comparesMatches whether a match on unchanged lines is wanted too if the merge base did not have it
 * @param rootOptions the options for files that are roots, if those differ
 * @param visitsEveryFile whether the visitor also gets the files that an index rules out, as it needs to print a count of 0
 * @param limit the most results in all
 * @param javaRelease the release of every Java module, or 0 to go by the build
 */
public record Request(
        Query query,
        WalkRequest files,
        @Nullable List<Source> sources,
        @Nullable String changedSince,
        boolean comparesMatches,
        ReadOptions options,
        @Nullable ReadOptions rootOptions,
        FunctionContext functions,
        boolean decompresses,
        boolean visitsEveryFile,
        long limit,
        @Nullable Instant deadline,
        @Nullable Duration timeout,
        List<String> classPath,
        List<String> sourceRoots,
        int javaRelease,
        Resources resources)
        implements Serializable {

    /** A request that is being filled in. Its fields start with the library's defaults. */
    public static final class Builder {
        public Query query;
        public WalkRequest files = WalkRequest.of(Scope.of());
        public @Nullable List<Source> sources;
        public @Nullable String changedSince;
        public boolean comparesMatches;
        public ReadOptions options = ReadOptions.of(SearchOptions.defaults());
        public @Nullable ReadOptions rootOptions;
        public FunctionContext functions = FunctionContext.NONE;
        public boolean decompresses;
        public boolean visitsEveryFile;
        public long limit = Long.MAX_VALUE;
        public @Nullable Instant deadline;
        public @Nullable Duration timeout;
        public List<String> classPath = List.of();
        public List<String> sourceRoots = List.of();
        public int javaRelease;
        public Resources resources = Resources.NONE;

        public Builder(Query query) {
            this.query = query;
        }

        public Request build() {
            return new Request(
                    query,
                    files,
                    sources,
                    changedSince,
                    comparesMatches,
                    options,
                    rootOptions,
                    functions,
                    decompresses,
                    visitsEveryFile,
                    limit,
                    deadline,
                    timeout,
                    classPath,
                    sourceRoots,
                    javaRelease,
                    resources);
        }
    }

    public Builder toBuilder() {
        var copy = new Builder(query);
        copy.files = files;
        copy.sources = sources;
        copy.changedSince = changedSince;
        copy.comparesMatches = comparesMatches;
        copy.options = options;
        copy.rootOptions = rootOptions;
        copy.functions = functions;
        copy.decompresses = decompresses;
        copy.visitsEveryFile = visitsEveryFile;
        copy.limit = limit;
        copy.deadline = deadline;
        copy.timeout = timeout;
        copy.classPath = classPath;
        copy.sourceRoots = sourceRoots;
        copy.javaRelease = javaRelease;
        copy.resources = resources;
        return copy;
    }

    public Request withQuery(Query other) {
        Builder copy = toBuilder();
        copy.query = other;
        return copy.build();
    }

    public Scope scope() {
        return files.scope();
    }

    /** Whether the text pattern alone decides about a line, so that a file of any size can be streamed. */
    boolean isPlainText() {
        return query.text() != null && query.conditions().isEmpty() && changedSince == null;
    }

    /**
     * Whether each file must be read into memory even to report lines, as it must for code, conditions, functions and
     * archives.
     */
    public boolean readsWholeFiles() {
        return !isPlainText() || functions != FunctionContext.NONE || scope().archives();
    }

    /** Whether a {@link dev.greph.text.LineSink} may get several lines at once. */
    public boolean spansLines() {
        return !readsWholeFiles() && query.spansLines();
    }

    /** Returns the options for a file. Text in memory has been decoded already, and is never taken for binary data. */
    ReadOptions optionsFor(boolean root) {
        ReadOptions chosen = root && rootOptions != null ? rootOptions : options;
        return sources == null ? chosen : chosen.forDecodedText();
    }

    /** Throws {@link IllegalStateException} if the request's results are only lines or paths. */
    public void requireMatches() {
        if (options.lines().inverted()) {
            throw new IllegalStateException("an inverted search has lines and paths, but no matches");
        } else if (query.isNothing()) {
            throw new IllegalStateException("a search for files has paths, but no matches");
        }
    }

    @Override
    public String toString() {
        return query
                + (changedSince == null ? "" : " changed since " + changedSince)
                + (sources == null ? " under " + scope() : " over " + sources)
                + (limit == Long.MAX_VALUE ? "" : ", at most " + limit);
    }

    /** Returns the Java project around the searched files, with the user's class path and source roots added. */
    public JavaProject javaProject() {
        List<Path> searched = files.roots().stream()
                .filter(root -> sources == null && !root.isStandardInput())
                .map(WalkRequest.Root::path)
                .map(Path::toAbsolutePath)
                .toList();
        return new JavaProject(
                scope(),
                searched,
                classPath.stream().map(OsStrings::toPath).toList(),
                sourceRoots.stream().map(OsStrings::toPath).toList(),
                javaRelease);
    }
}
