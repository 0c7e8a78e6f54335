package dev.greph.internal.index.cache;

import dev.greph.internal.index.build.BuildControl;
import dev.greph.internal.index.build.CatalogScanner;
import dev.greph.internal.index.format.CatalogFormat;
import dev.greph.internal.index.format.IndexStore;
import dev.greph.internal.index.watch.TreeWatcher;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Tracks whether an open index is out of date, and owns its watcher. It lasts across refreshes, and any thread may use it. */
final class IndexMonitor implements TreeWatcher.Owner {
    private final Path root;
    private final IndexStore store;
    private final Runnable onOutdated;
    private volatile @Nullable TreeWatcher watcher;

    /** The variables of the latest search, which locate git's global ignore file. */
    volatile Map<String, String> environment;

    private boolean outdated;
    private long outdatedSince;
    private long lastEdit;

    IndexMonitor(Path root, IndexStore store, Map<String, String> environment, Runnable onOutdated) {
        this.root = root;
        this.store = store;
        this.environment = environment;
        this.onOutdated = onOutdated;
    }

    @Nullable
    TreeWatcher watcher() {
        return watcher;
    }

    /** Starts on a catalog that has just been read. */
    void follow(OpenIndex index) {
        synchronized (this) {
            outdated = false;
        }
        TreeWatcher running = watcher;
        if (running == null) {
            watcher = TreeWatcher.start(index.catalog, index.paths, this);
        } else {
            running.switchTo(index.catalog, index.paths);
        }
        if (index.catalog.version < CatalogFormat.VERSION) {
            noteOutdated();
        }
    }

    @Override
    public CatalogScanner newScanner() throws IOException {
        return new CatalogScanner(root, store, environment, BuildControl.FOREGROUND);
    }

    @Override
    public synchronized void onEdit() {
        noteOutdated();
        lastEdit = System.nanoTime();
    }

    synchronized void noteOutdated() {
        if (!outdated) {
            outdated = true;
            outdatedSince = System.nanoTime();
            lastEdit = outdatedSince;
            onOutdated.run();
        }
    }

    /** Returns when to refresh, if there is a need: once the edits have paused, or have gone on for long. */
    synchronized OptionalLong refreshTime(Duration quiet, Duration maxDelay) {
        return outdated
                ? OptionalLong.of(
                        outdatedSince + Math.min(lastEdit - outdatedSince + quiet.toNanos(), maxDelay.toNanos()))
                : OptionalLong.empty();
    }

    void close() {
        TreeWatcher running = watcher;
        if (running != null) {
            running.close();
        }
    }
}
