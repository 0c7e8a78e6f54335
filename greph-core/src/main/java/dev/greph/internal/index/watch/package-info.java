/**
 * Proves, with Linux's inotify and leases, that files are still as an index recorded them, so that a search need not check each.
 */
@NullMarked
package dev.greph.internal.index.watch;

import org.jspecify.annotations.NullMarked;
