/**
 * Indexes, which change how fast a search answers and never what it answers. Start at {@link dev.greph.index.Indexes}.
 */
@NullMarked
package dev.greph.index;

import org.jspecify.annotations.NullMarked;
