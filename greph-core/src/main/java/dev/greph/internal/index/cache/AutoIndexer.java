package dev.greph.internal.index.cache;

import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.files.io.Mounts;
import dev.greph.internal.files.io.WorkerGroup;
import dev.greph.internal.files.walk.DefaultFilter;
import dev.greph.internal.index.build.CatalogScanner;
import dev.greph.internal.index.build.IndexBuilder;
import dev.greph.internal.index.build.ProjectRoots;
import dev.greph.internal.index.cache.BackgroundBuild.Kind;
import dev.greph.internal.index.cache.BackgroundBuild.UnsuitableException;
import dev.greph.internal.index.format.CorruptIndexException;
import dev.greph.internal.index.format.IndexStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Builds indexes for the trees that are searched often, refreshes and repairs the open ones, and cleans their stores. Searches only
 * leave notes for it. One thread does the work, and sleeps while none is due. Nobody has asked for that work, so a failure only
 * postpones it.
 */
public final class AutoIndexer {
    /** After it is woken, the thread waits this long, so that it handles a burst of searches together and after them. */
    private static final Duration BATCH_DELAY = Duration.ofMillis(500);

    /** An index that no search has used for so long is closed. */
    private static final Duration KEEP_OPEN = Duration.ofMinutes(30);

    private static final Duration SHORT_PAUSE = Duration.ofMinutes(1);
    private static final Duration LONG_PAUSE = Duration.ofMinutes(15);

    /** A refresh or a cleaning is not repeated for this many times as long as it took, up to {@link #SHORT_PAUSE}. */
    private static final int SPACING = 10;

    private static final int MAX_NOTES = 1024;

    private final OpenIndexes cache;
    private final AutoIndexPolicy policy;
    private final Throttle throttle;
    private final @Nullable Boundary boundary;
    private final Thread thread = new Thread(this::run, "greph-auto-index");

    // What searches and the thread share.
    private final Semaphore signals = new Semaphore(0);
    private final Queue<SearchNote> searches = new ArrayBlockingQueue<>(MAX_NOTES);
    private final Map<Target, Map<String, String>> damaged = new ConcurrentHashMap<>();
    private final Map<Path, StoreCleaner> cleaners = new ConcurrentHashMap<>();

    // The rest is the thread's own.
    private final SearchCounter counter = new SearchCounter();

    /** For the directory of an index or a store, the time before which it is left alone. */
    private final Map<Path, Long> pausedUntil = new HashMap<>();

    /** The earliest time at which postponed work is due. */
    private long nextWork = System.nanoTime() + KEEP_OPEN.toNanos();

    private record SearchNote(IndexStore store, Path real, long search, Map<String, String> environment) {}

    /** A root, and the directory of the store that has or will have its index. */
    private record Target(Path storeDirectory, Path root) {
        IndexStore store() {
            return new IndexStore(storeDirectory);
        }

        Path index() {
            return store().indexOf(root);
        }
    }

    @FunctionalInterface
    private interface Job {
        void run() throws IOException;
    }

    /** Makes an indexer that reads no file outside the boundary, if there is one. */
    AutoIndexer(OpenIndexes cache, AutoIndexPolicy policy, BooleanSupplier busy, @Nullable Boundary boundary) {
        this.cache = cache;
        this.policy = policy;
        this.boundary = boundary;
        throttle = new Throttle(busy);
    }

    void start() {
        thread.setDaemon(true);
        thread.start();
    }

    /** Ends the thread, and evicts what has lost its tree, since no process may come to do that for a long time. */
    void stop() {
        thread.interrupt();
        WorkerGroup.awaitEnd(List.of(thread));
        cleaners.values().forEach(cleaner -> attempt(cleaner.budget::tidy));
    }

    void wake() {
        signals.release();
    }

    /** Notes that the search with some number starts from a real path. */
    public void noteSearch(IndexStore store, Path real, long search, Map<String, String> environment) {
        searches.offer(new SearchNote(store, real, search, environment));
        wake();
    }

    public void noteDamage(IndexStore store, Path root, Map<String, String> environment) {
        damaged.put(new Target(store.directory, root), environment);
        wake();
    }

    private StoreCleaner cleanerOf(IndexStore store) {
        return cleaners.computeIfAbsent(store.directory, directory -> new StoreCleaner(store, policy));
    }

    /** Returns a writer of a project's syntax trees for one search, or null if none may be stored. */
    public @Nullable TreeCacheWriter treeWriter(IndexStore store, Path root, Map<String, String> environment) {
        if (!mayStore(root, environment)) {
            return null;
        }
        StoreCleaner cleaner = cleanerOf(store);
        // One project's trees must leave room for its own index, and for other projects.
        return new TreeCacheWriter(
                cleaner.treeCache(root), cleaner.budget, policy.budget() / 2, new DefaultFilter(root, environment));
    }

    /** Whether a tree may be stored unasked: not if it is the home directory, remote, or ignored or hidden by its project. */
    private static boolean mayStore(Path root, Map<String, String> environment) {
        var projects = new ProjectRoots(environment);
        return !projects.isHomeOrAbove(root)
                && Mounts.current().isOnLocalDisk(root)
                && new DefaultFilter(projects.around(root), environment).reaches(root, true);
    }

    private void run() {
        try {
            while (true) {
                if (signals.tryAcquire(nextWork - System.nanoTime(), TimeUnit.NANOSECONDS)) {
                    Thread.sleep(BATCH_DELAY.toMillis());
                    signals.drainPermits();
                }
                attempt(this::work);
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns whether a job succeeded. Not even a lack of memory may end the thread. */
    private static boolean attempt(Job job) {
        try {
            job.run();
            return true;
        } catch (IOException | RuntimeException | OutOfMemoryError | InternalError e) {
            return false;
        }
    }

    /** Does all that is due. */
    void work() {
        nextWork = System.nanoTime() + KEEP_OPEN.toNanos();
        pausedUntil.values().removeIf(end -> System.nanoTime() - end > 0);
        Map<Target, Map<String, String>> wanted = new LinkedHashMap<>();
        Set<OpenIndex> searched = new HashSet<>();
        for (SearchNote next = searches.poll(); next != null; next = searches.poll()) {
            SearchNote note = next;
            attempt(() -> count(note, wanted, searched));
        }
        searched.forEach(index -> attempt(() -> checkOuterRules(index)));
        Map.copyOf(damaged).forEach((target, environment) -> {
            if (isDue(target.index(), System.nanoTime())) {
                damaged.remove(target);
                pause(target.index(), refresh(target, environment, true) ? policy.quiet() : LONG_PAUSE);
            }
        });
        wanted.forEach(this::build);
        for (Path index : cache.retainUsedWithin(KEEP_OPEN)) {
            attempt(() -> refreshIfDue(cache.reopen(index)));
        }
        cleaners.values().forEach(this::cleanIfDue);
    }

    /** Counts a search towards a new index, or else notes which index it used. */
    private void count(SearchNote note, Map<Target, Map<String, String>> wanted, Set<OpenIndex> searched)
            throws IOException {
        IndexStore store = note.store;
        cleanerOf(store).noteUse(note.real, note.environment);
        if (!Files.isDirectory(note.real)) {
            return;
        }
        Path covering = store.rootAtOrAbove(note.real);
        // An index that reaches beyond the boundary cannot be kept current from here, so the directory needs its own.
        covering = covering != null && isOutside(covering) ? null : covering;
        if (covering != null) {
            Path directory = store.indexOf(covering);
            IndexStore.noteUse(directory.resolve(IndexStore.AUTOMATIC));
            try {
                OpenIndex index = cache.open(directory, note.environment);
                searched.add(index);
                if (index.lists(note.real)) {
                    return;
                }
            } catch (CorruptIndexException e) {
                noteDamage(store, covering, note.environment);
                return;
            }
        }
        // A directory that the index above it leaves out, such as another mount, is counted by itself.
        Path project = covering == null ? new ProjectRoots(note.environment).around(note.real) : note.real;
        if (boundary != null && isOutside(project)) {
            project = Objects.requireNonNullElse(boundary.directoryAround(note.real), note.real);
        }
        Path root = counter.note(store, project, note.real, note.search);
        if (root != null) {
            wanted.put(new Target(store.directory, root), note.environment);
        }
    }

    private boolean isOutside(Path real) {
        return boundary != null && boundary.directoryAround(real) == null;
    }

    /** Checks the ignore rules outside the tree, whose changes no stamp or watch shows. What they now ignore must go. */
    private static void checkOuterRules(OpenIndex index) throws IOException {
        IndexMonitor monitor = Objects.requireNonNull(index.monitor);
        try (CatalogScanner scanner = monitor.newScanner()) {
            if (!scanner.confirmsOuterRules(index.catalog, index.paths)
                    || (IndexStore.isAutomatic(index.directory)
                            && !mayStore(index.catalog.root, monitor.environment))) {
                monitor.noteOutdated();
            }
        }
    }

    /** Whether a time has come, and a directory's pause has ended. If not, the thread is set to wake then. */
    private boolean isDue(Path directory, long time) {
        long now = System.nanoTime();
        long wait = Math.max(time - now, pausedUntil.getOrDefault(directory, now) - now);
        if (wait > 0 && now + wait - nextWork < 0) {
            nextWork = now + wait;
        }
        return wait <= 0;
    }

    private void pause(Path directory, Duration time) {
        pausedUntil.put(directory, System.nanoTime() + time.toNanos());
    }

    /** Pauses a directory in proportion to the work that began at some time. A policy without a quiet time has no pauses. */
    private void pauseAfterWork(Path directory, long began) {
        long nanos = Math.max(policy.quiet().toNanos(), SPACING * (System.nanoTime() - began));
        pause(directory, Duration.ofNanos(policy.quiet().isZero() ? 0 : Math.min(nanos, SHORT_PAUSE.toNanos())));
    }

    private void cleanIfDue(StoreCleaner cleaner) {
        long began = System.nanoTime();
        if (cleaner.isDue() && isDue(cleaner.store.directory, began)) {
            attempt(() -> cleaner.clean(throttle));
            pauseAfterWork(cleaner.store.directory, began);
        }
    }

    private BackgroundBuild control(Target target, Kind kind) {
        return new BackgroundBuild(policy, cleanerOf(target.store()).budget, throttle, target.index(), kind, boundary);
    }

    private void build(Target target, Map<String, String> environment) {
        if (pausedUntil.containsKey(target.index()) || isOutside(target.root) || !mayStore(target.root, environment)) {
            return;
        }
        boolean done = attempt(() -> {
            try {
                throttle.giveWay();
                new IndexBuilder(target.store(), environment).buildAutomatic(target.root, control(target, Kind.NEW));
                dropCoveredBy(cache.open(target.index(), environment), target.store());
            } catch (UnsuitableException e) {
                // A small tree costs little to look at again, and may be growing.
                pause(target.index(), e.tooSmall ? policy.quiet().multipliedBy(5) : LONG_PAUSE);
            }
        });
        if (!done) {
            pause(target.index(), SHORT_PAUSE);
        }
    }

    /** Drops the automatic indexes of subdirectories, which are of no more use once there is one of the whole. */
    private static void dropCoveredBy(OpenIndex whole, IndexStore store) throws IOException {
        for (Path index : store.automaticIndexes()) {
            Path root = IndexStore.automaticRoot(index);
            if (root != null
                    && !index.equals(whole.directory)
                    && root.startsWith(whole.catalog.root)
                    && whole.lists(root)) {
                store.evict(index);
            }
        }
    }

    private void refreshIfDue(@Nullable OpenIndex index) {
        if (index == null || index.monitor == null || isOutside(index.catalog.root)) {
            return;
        }
        var target = new Target(Objects.requireNonNull(index.directory.getParent()), index.catalog.root);
        OptionalLong time = index.monitor.refreshTime(policy.quiet(), SHORT_PAUSE);
        if (time.isPresent() && target.index().equals(index.directory) && isDue(index.directory, time.getAsLong())) {
            long began = System.nanoTime();
            if (refresh(target, index.monitor.environment, false)) {
                pauseAfterWork(index.directory, began);
            } else {
                pause(index.directory, SHORT_PAUSE);
                isDue(index.directory, began);
            }
        }
    }

    /** Returns whether it succeeded. An automatic index is removed if it cannot be refreshed, or may no longer exist. */
    private boolean refresh(Target target, Map<String, String> environment, boolean thorough) {
        IndexStore store = target.store();
        cleanerOf(store).noteUse(target.root, environment);
        return !isOutside(target.root)
                && attempt(() -> {
                    boolean automatic = IndexStore.isAutomatic(target.index());
                    if (!Files.isDirectory(target.root) || (automatic && !mayStore(target.root, environment))) {
                        store.evict(target.index());
                        cache.release(target.index());
                        return;
                    }
                    Kind kind = automatic ? Kind.REFRESH_OF_AUTOMATIC : Kind.REFRESH_OF_REQUESTED;
                    try {
                        new IndexBuilder(store, environment).refresh(target.root, thorough, control(target, kind));
                    } catch (DiskBudget.NoRoomException | UnsuitableException e) {
                        store.evict(target.index());
                        throw e;
                    }
                    cache.reopen(target.index());
                });
    }
}
