package dev.greph.internal.index.cache;

import java.time.Duration;

/**
 * The limits of automatic indexes. {@code docs/internals/index.md} states the default ones.
 *
 * @param quiet how long a tree must have been left alone before its index is refreshed
 * @param budget how many bytes the automatic indexes and cached trees of one store may take together
 * @param minFreeBytes a disk with less room than this, or than a twentieth of its size up to ten times this, is nearly full
 * @param minFiles a tree with fewer files gains nothing from an index, unless it has {@code minBytes}
 * @param minBytes see {@code minFiles}
 * @param maxFiles the catalog of a tree with more files would take too much of an idle server's memory
 */
record AutoIndexPolicy(Duration quiet, long budget, long minFreeBytes, int minFiles, long minBytes, int maxFiles) {
    static final AutoIndexPolicy DEFAULT =
            new AutoIndexPolicy(Duration.ofSeconds(2), 1_000_000_000, 1_000_000_000, 200, 2 << 20, 400_000);
}
