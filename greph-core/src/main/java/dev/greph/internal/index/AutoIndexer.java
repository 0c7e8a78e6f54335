package dev.greph.internal.index;

import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.files.io.FolderReader;
import dev.greph.internal.files.io.WorkerGroup;
import dev.greph.internal.index.BackgroundBuild.Kind;
import dev.greph.internal.index.BackgroundBuild.UnsuitableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Builds indexes for the trees that are searched often, and keeps the open ones checked, current and sound. Searches only
 * leave notes for it; one thread does the work. Nobody has asked for that work, so a failure only puts it off.
 */
final class AutoIndexer {
    private static final Duration TICK = Duration.ofMillis(500);

    /** An index or a log that no search has used for so long is closed. */
    private static final Duration KEEP_OPEN = Duration.ofMinutes(30);

    private static final Duration SHORT_PAUSE = Duration.ofMinutes(1);
    private static final Duration LONG_PAUSE = Duration.ofMinutes(15);

    /** After a refresh, the next waits this many times as long as it took, up to {@link #SHORT_PAUSE}. */
    private static final int REFRESH_SPACING = 10;

    private static final int MAX_NOTES = 1024;
    private static final int MAX_OPEN_LOGS = 8;

    private final OpenIndexes cache;
    private final Policy policy;
    private final Courtesy courtesy;
    private final Thread thread = new Thread(this::run, "greph-auto-index");

    // What searches and the thread share.
    private final Queue<Searched> searches = new ArrayBlockingQueue<>(MAX_NOTES);
    private final Set<Tree> damaged = ConcurrentHashMap.newKeySet();
    private final Map<Path, Budget> budgets = new ConcurrentHashMap<>();
    private final Map<Tree, TreeLog> logs = new LinkedHashMap<>(MAX_OPEN_LOGS, 1, true);
    private final Set<Tree> usedLogs = ConcurrentHashMap.newKeySet();

    // The rest is the thread's own.
    private @Nullable Boundary boundary;
    private final Demand demand = new Demand();
    private final Map<Tree, Long> pausedUntil = new HashMap<>();
    private final Map<Tree, Long> outdatedSince = new HashMap<>();
    private final Set<Tree> refreshedWithoutEvent = new HashSet<>();
    private final Map<Path, Long> tidiedAt = new HashMap<>();

    private record Searched(Store store, Path folder, long search) {}

    /** A root, and the folder of the store that has or will have its index. */
    private record Tree(Path storeFolder, Path root) {
        Store store() {
            return new Store(storeFolder);
        }

        Path index() {
            return storeFolder.resolve(Store.nameFor(root));
        }
    }

    @FunctionalInterface
    private interface Job {
        void run() throws IOException;
    }

    AutoIndexer(OpenIndexes cache, Policy policy, BooleanSupplier busy) {
        this.cache = cache;
        this.policy = policy;
        courtesy = new Courtesy(busy);
    }

    /** Reads no file outside a boundary, if there is one. It must be called before {@link #start}. */
    void keepWithin(@Nullable Boundary limit) {
        boundary = limit;
    }

    void start() {
        thread.setDaemon(true);
        thread.start();
    }

    void stop() {
        thread.interrupt();
        WorkerGroup.awaitEnd(List.of(thread));
    }

    /** Notes that the search with some number starts from a folder. */
    void noteSearch(Store store, Path real, long search) {
        searches.offer(new Searched(store, real, search));
    }

    void noteDamage(Store store, Path root) {
        damaged.add(new Tree(store.folder, root));
    }

    Budget budgetOf(Store store) {
        return budgets.computeIfAbsent(store.folder, folder -> new Budget(store, policy));
    }

    /** Returns the log of a project's syntax trees, or null if it may have none. */
    @Nullable
    TreeLog treeLog(Store store, Path root) {
        var tree = new Tree(store.folder, root);
        synchronized (logs) {
            TreeLog log = logs.get(tree);
            if (log == null && showsEveryChange(root)) {
                log = new TreeLog(store.treeLog(root));
                logs.put(tree, log);
                if (logs.size() > MAX_OPEN_LOGS) {
                    logs.remove(logs.keySet().iterator().next());
                }
            }
            usedLogs.add(tree);
            return log;
        }
    }

    /** One project's trees must leave room for its own index, and for other projects. */
    boolean hasRoomIn(TreeLog log) {
        return log.size() < policy.budget() / 2;
    }

    /** What nobody has asked for must never cost a match, not even after a write that no server has watched. */
    private static boolean showsEveryChange(Path root) {
        try {
            String type = Files.getFileStore(root).type();
            return Kernel.isLocal(type) && !Kernel.hidesMappedWrites(type);
        } catch (IOException e) {
            return false;
        }
    }

    private void run() {
        while (!Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(TICK.toNanos());
            attempt(this::work);
        }
    }

    /** Returns whether a job succeeded. Not even a lack of memory may end the thread, which keeps checks from lapsing. */
    private static boolean attempt(Job job) {
        try {
            job.run();
            return true;
        } catch (IOException | RuntimeException | OutOfMemoryError | InternalError e) {
            return false;
        }
    }

    /** Does all that is due. */
    void work() throws IOException {
        List<Tree> wanted = new ArrayList<>();
        for (Searched searched = searches.poll(); searched != null; searched = searches.poll()) {
            Searched note = searched;
            attempt(() -> count(note, wanted));
        }
        for (Tree tree : List.copyOf(usedLogs)) {
            usedLogs.remove(tree);
            attempt(() -> tendLog(tree));
        }
        for (Tree tree : List.copyOf(damaged)) {
            if (!isPaused(tree)) {
                damaged.remove(tree);
                pause(tree, refresh(tree, Set.of(), true) ? policy.quiet() : LONG_PAUSE);
            }
        }
        for (Tree tree : wanted) {
            build(tree);
        }
        for (OpenIndex index : cache.retainUsedWithin(KEEP_OPEN)) {
            attempt(() -> tend(cache.reopen(index.folder)));
        }
        for (Map.Entry<Path, Budget> each : budgets.entrySet()) {
            attempt(() -> tidy(each.getKey(), each.getValue()));
        }
        pausedUntil.values().removeIf(end -> System.nanoTime() - end > 0);
    }

    private void count(Searched searched, List<Tree> wanted) throws IOException {
        Store store = searched.store;
        Path covering = store.rootAtOrAbove(searched.folder);
        // An index that reaches beyond the boundary cannot be kept current from here, so the folder needs its own.
        covering = covering != null && isOutside(covering) ? null : covering;
        if (covering != null) {
            Path index = store.indexOf(covering);
            Store.noteUse(index.resolve(Store.AUTOMATIC));
            budgetOf(store);
            try {
                if (cache.open(index).lists(searched.folder)) {
                    return;
                }
            } catch (DamageException e) {
                noteDamage(store, covering);
                return;
            }
        }
        // A folder that the index above it leaves out, as it does an ignored one, is a project of its own.
        Path project = covering == null ? Projects.around(searched.folder) : searched.folder;
        if (boundary != null && isOutside(project)) {
            project = Objects.requireNonNullElse(boundary.folderAround(searched.folder), searched.folder);
        }
        Path root = demand.note(store, project, searched.folder, searched.search);
        if (root != null && !wanted.contains(new Tree(store.folder, root))) {
            wanted.add(new Tree(store.folder, root));
        }
    }

    private boolean isOutside(Path real) {
        return boundary != null && boundary.folderAround(real) == null;
    }

    private void tendLog(Tree tree) throws IOException {
        TreeLog log;
        synchronized (logs) {
            log = logs.get(tree);
        }
        if (log != null) {
            Store.noteUse(log.file);
            log.compact(budgetOf(tree.store()));
        }
    }

    private void tidy(Path store, Budget budget) throws IOException {
        Long last = tidiedAt.get(store);
        long since = last == null ? Long.MAX_VALUE : System.nanoTime() - last;
        if (since > (budget.wasRefused() ? policy.quiet() : SHORT_PAUSE).toNanos()) {
            tidiedAt.put(store, System.nanoTime());
            budget.tidy();
            if (!Files.exists(store)) {
                budgets.remove(store);
                tidiedAt.remove(store);
            }
        }
    }

    private boolean isPaused(Tree tree) {
        Long end = pausedUntil.get(tree);
        return end != null && System.nanoTime() - end < 0;
    }

    private void pause(Tree tree, Duration time) {
        pausedUntil.put(tree, System.nanoTime() + time.toNanos());
    }

    private BackgroundBuild control(Tree tree, Kind kind) {
        return new BackgroundBuild(policy, budgetOf(tree.store()), courtesy, tree.index(), kind, boundary);
    }

    private void build(Tree tree) {
        if (isPaused(tree)
                || isOutside(tree.root)
                || Projects.isHomeOrAbove(tree.root)
                || !showsEveryChange(tree.root)) {
            return;
        }
        boolean done = attempt(() -> {
            try {
                courtesy.giveWay();
                new Upkeep(tree.store(), System.getenv()).buildAutomatic(tree.root, control(tree, Kind.NEW));
                dropCoveredBy(cache.open(tree.index()), tree.store());
            } catch (UnsuitableException e) {
                // A small tree costs little to look at again, and may be growing.
                pause(tree, e.tooSmall ? policy.quiet().multipliedBy(5) : LONG_PAUSE);
            }
        });
        if (!done) {
            pause(tree, SHORT_PAUSE);
        }
    }

    /** An automatic index of a subfolder is of no more use once there is one of the whole. */
    private static void dropCoveredBy(OpenIndex whole, Store store) throws IOException {
        for (Path index : store.automaticIndexes()) {
            Path root = Store.automaticRoot(index);
            if (root != null
                    && !index.equals(whole.folder)
                    && root.startsWith(whole.catalog.root)
                    && whole.lists(root)) {
                store.evict(index);
            }
        }
    }

    /** Checks the folders that a search would otherwise have to, and refreshes the index once its tree is left alone. */
    private void tend(OpenIndex index) throws IOException {
        Watcher watcher = index.watcher;
        if (watcher == null || isOutside(index.catalog.root)) {
            return;
        }
        BitSet due = watcher.dueForCheck();
        if (due.get(0) && watcher.hidesMappedWrites) {
            watcher.suspect(Kernel.stampsOfMappedFiles(index.catalog.root));
        }
        try (FolderReader reader = due.isEmpty() ? null : FolderReader.acquire()) {
            for (int folder = due.nextSetBit(0); folder >= 0; folder = due.nextSetBit(folder + 1)) {
                courtesy.giveWay();
                Freshness.check(index, folder, reader);
            }
        }
        var tree = new Tree(Objects.requireNonNull(index.folder.getParent()), index.catalog.root);
        if (!index.outdated || !tree.index().equals(index.folder)) {
            outdatedSince.remove(tree);
            return;
        }
        long began = System.nanoTime();
        boolean settled = watcher.nanosSinceLastEvent() >= policy.quiet().toNanos()
                || began - outdatedSince.computeIfAbsent(tree, key -> began) > SHORT_PAUSE.toNanos();
        // A file that cannot be read, or that stays mapped, counts as changed after every refresh.
        boolean futile = !watcher.hadEvents() && refreshedWithoutEvent.contains(tree);
        if (settled && !futile && !isPaused(tree)) {
            outdatedSince.remove(tree);
            if (watcher.hadEvents()) {
                refreshedWithoutEvent.remove(tree);
            } else {
                refreshedWithoutEvent.add(tree);
            }
            boolean done = refresh(tree, watcher.suspectStamps(), false);
            long spacing = Math.min(SHORT_PAUSE.toNanos(), REFRESH_SPACING * (System.nanoTime() - began));
            pause(tree, done ? Duration.ofNanos(spacing) : SHORT_PAUSE);
        }
    }

    /** Returns whether it succeeded. An automatic index that has outgrown its limits is removed. */
    private boolean refresh(Tree tree, Set<Long> suspects, boolean thorough) {
        Store store = tree.store();
        return !isOutside(tree.root)
                && attempt(() -> {
                    if (!Files.isDirectory(tree.root)) {
                        store.evict(tree.index());
                    } else if (Files.exists(tree.index().resolve(Store.CATALOG))) {
                        Kind kind =
                                Store.isAutomatic(tree.index()) ? Kind.REFRESH_OF_AUTOMATIC : Kind.REFRESH_OF_REQUESTED;
                        try {
                            new Upkeep(store, System.getenv())
                                    .refresh(tree.root, suspects, thorough, control(tree, kind));
                        } catch (Budget.NoRoomException | UnsuitableException e) {
                            store.evict(tree.index());
                            throw e;
                        }
                        cache.reopen(tree.index());
                    }
                });
    }
}
