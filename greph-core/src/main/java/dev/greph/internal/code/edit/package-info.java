/**
 * Turns matches into edits that can be trusted, and texts into diffs.
 */
@NullMarked
package dev.greph.internal.code.edit;

import org.jspecify.annotations.NullMarked;
