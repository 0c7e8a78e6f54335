package dev.greph.cli.serve.mcp;

import dev.greph.cli.flag.UsageException;
import dev.greph.cli.indexing.IndexUse;
import dev.greph.cli.indexing.UserStores;
import dev.greph.cli.invocation.Invocation;
import dev.greph.files.FileProblem;
import dev.greph.files.Scope;
import dev.greph.index.IndexCache;
import dev.greph.index.Indexes;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.walk.WalkRequest;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.Resources;
import dev.greph.internal.run.StopSignal;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The directories that the server was given, and their indexes. It refuses a path that leads out of them at once, for the
 * sake of a clear message. What keeps every read and write inside is the boundary of its scope.
 */
final class ServedRoots implements Closeable {
    private static final int DEFAULT_SECONDS = 60;

    static final ToolParameter TIMEOUT = ToolParameter.number(
            "timeout_seconds", 1, 3600, "Give up after so long. The default is " + DEFAULT_SECONDS + ".");

    private final Scope scope;
    private final List<Path> roots;
    private final IndexCache cache;
    private final @Nullable Indexes indexes;
    private final AtomicInteger runningCalls = new AtomicInteger();
    private volatile long lastCallEnded = System.nanoTime();

    ServedRoots(Invocation invocation, List<String> directories, @Nullable String indexDirectory) throws IOException {
        List<Path> given = new ArrayList<>();
        for (String directory : directories.isEmpty() ? List.of(".") : directories) {
            Path path = invocation.resolve(directory);
            if (directory.isEmpty() || !Files.isDirectory(path)) {
                throw new UsageException("--mcp serves directories, and '" + directory + "' is not one");
            }
            given.add(path);
        }
        Scope bounded = Scope.of().withEnvironment(invocation.environment()).withBoundary(given);
        roots = bounded.boundary();
        scope = bounded.withWorkingDirectory(roots.get(0));
        cache = UserStores.areDisabled(invocation.environment())
                ? IndexCache.open()
                : IndexCache.openAutomatic(() -> runningCalls.get() > 0, scope);
        indexes = IndexUse.isBypassed(invocation)
                ? null
                : IndexUse.indexes(invocation, indexDirectory).with(cache);
    }

    /** Returns a scope that has the boundary, and no roots yet. */
    Scope scope() {
        return scope;
    }

    List<Path> roots() {
        return roots;
    }

    String describeRoots() {
        return roots.stream().map(Path::toString).collect(Collectors.joining(", "));
    }

    /** Returns the real path of a file or directory that a client has named. */
    Path resolve(String name) {
        Path path;
        try {
            path = roots.get(0).resolve(OsStrings.toPath(name));
        } catch (InvalidPathException e) {
            throw new UsageException(name + ": this is not a path");
        }
        try {
            Path real = path.toRealPath();
            if (!isInside(real)) {
                throw outside(name);
            } else if (!Files.isRegularFile(real) && !Files.isDirectory(real)) {
                throw new UsageException(name + ": it is neither a regular file nor a directory");
            }
            return real;
        } catch (IOException e) {
            // The message must not tell whether something exists outside.
            throw failsInside(path) ? new UsageException(FileProblem.of(name, e).message()) : outside(name);
        }
    }

    /** Whether a missing path's nearest existing ancestor lies inside the roots. */
    private boolean failsInside(Path path) {
        Path existing = path;
        while (existing != null && !Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
            existing = existing.getParent();
        }
        try {
            return existing != null && isInside(existing.toRealPath());
        } catch (IOException danglingLink) {
            return false;
        }
    }

    private boolean isInside(Path real) {
        return roots.stream().anyMatch(real::startsWith);
    }

    private UsageException outside(String name) {
        return new UsageException(
                name + ": it leads outside the directories that are served, which are " + describeRoots());
    }

    /** Returns a file's name for an answer: relative to the first root if it lies there, and otherwise absolute. */
    String nameOf(Path file) {
        Path shown = file.startsWith(roots.get(0)) ? roots.get(0).relativize(file) : file;
        return new String(OsStrings.bytes(shown), StandardCharsets.UTF_8).replace(File.separatorChar, '/');
    }

    String describe(FileProblem problem) {
        String name = nameOf(OsStrings.toPath(problem.path()));
        return new FileProblem(problem.kind(), name, problem.reason(), problem.errno(), problem.line()).message();
    }

    /** Starts a request that uses the indexes, and that ends when its call is cancelled or out of time. */
    Request.Builder request(Query query, WalkRequest files, Arguments arguments, StopSignal cancellation) {
        var request = new Request.Builder(query);
        request.files = files;
        request.resources = Resources.NONE.withIndexes(indexes).withStop(cancellation);
        request.timeout = Duration.ofSeconds(arguments.number(TIMEOUT, DEFAULT_SECONDS));
        return request;
    }

    /** Makes work in the background wait until {@link #endCall}. */
    void beginCall() {
        runningCalls.incrementAndGet();
    }

    void endCall() {
        lastCallEnded = System.nanoTime();
        runningCalls.decrementAndGet();
    }

    /** Returns for how long no call has been running. */
    long quietNanos() {
        return runningCalls.get() > 0 ? 0 : System.nanoTime() - lastCallEnded;
    }

    @Override
    public void close() throws IOException {
        cache.close();
    }
}
