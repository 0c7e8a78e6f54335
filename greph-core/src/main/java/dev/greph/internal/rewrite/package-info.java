/**
 * Turns matches into edits that can be trusted, and texts into diffs.
 */
@NullMarked
package dev.greph.internal.rewrite;

import org.jspecify.annotations.NullMarked;
