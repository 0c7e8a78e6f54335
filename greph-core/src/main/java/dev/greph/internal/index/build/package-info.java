/**
 * Builds and refreshes an index. {@code IndexBuilder} scans the tree into a new catalog, compares that with the old one, purges
 * what has gone from the old segments, reads what is new into further segments, and commits the catalog.
 */
@NullMarked
package dev.greph.internal.index.build;

import org.jspecify.annotations.NullMarked;
