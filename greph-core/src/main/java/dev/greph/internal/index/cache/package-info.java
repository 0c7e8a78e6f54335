/**
 * What a long-running process keeps between searches: open indexes with their watchers, the background thread that builds,
 * refreshes and evicts automatic indexes, and the files of cached syntax trees.
 */
@NullMarked
package dev.greph.internal.index.cache;

import org.jspecify.annotations.NullMarked;
