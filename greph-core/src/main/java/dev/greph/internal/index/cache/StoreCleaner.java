package dev.greph.internal.index.cache;

import dev.greph.internal.files.walk.DefaultFilter;
import dev.greph.internal.index.build.ProjectRoots;
import dev.greph.internal.index.format.IndexStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Keeps one store within its budget, and free of what has left the trees. It also holds the store's open caches of syntax trees. */
final class StoreCleaner {
    private static final int MAX_OPEN_CACHES = 8;

    final IndexStore store;
    final DiskBudget budget;

    private final Map<Path, TreeCache> caches = new LinkedHashMap<>(MAX_OPEN_CACHES, 1, true);

    // The rest belongs to the background thread.
    /** The directories that have been searched or refreshed since the last cleaning, with the variables that applied. */
    private final Map<Path, Map<String, String>> used = new HashMap<>();

    StoreCleaner(IndexStore store, AutoIndexPolicy policy) {
        this.store = store;
        budget = new DiskBudget(store, policy);
    }

    synchronized TreeCache treeCache(Path root) {
        TreeCache cache = caches.computeIfAbsent(root, key -> new TreeCache(store.treeCache(key)));
        if (caches.size() > MAX_OPEN_CACHES) {
            caches.remove(caches.keySet().iterator().next());
        }
        return cache;
    }

    void noteUse(Path real, Map<String, String> environment) {
        used.put(real, environment);
    }

    boolean isDue() {
        return !used.isEmpty();
    }

    /** Evicts what it must, and purges the cached trees of the projects that have been used. */
    void clean(Throttle throttle) throws IOException {
        Map<Path, Map<String, String>> taken = Map.copyOf(used);
        used.clear();
        budget.tidy();
        for (Path file : store.treeCaches()) {
            Path root = TreeCache.rootOf(file);
            for (Map.Entry<Path, Map<String, String>> use : taken.entrySet()) {
                if (root != null && (use.getKey().startsWith(root) || root.startsWith(use.getKey()))) {
                    purge(root, use.getValue(), throttle);
                    break;
                }
            }
        }
    }

    private void purge(Path root, Map<String, String> environment, Throttle throttle) throws IOException {
        var filter = new DefaultFilter(root, environment);
        boolean isHome = new ProjectRoots(environment).isHomeOrAbove(root);
        IndexStore.noteUse(store.treeCache(root));
        treeCache(root).purge(source -> {
            throttle.giveWay();
            return !isHome && filter.reaches(source, false);
        });
    }
}
