/**
 * The values of a rewrite, which goes in two steps: {@link dev.greph.Rewrite#plan()} changes nothing and has a diff, and
 * {@link dev.greph.rewrite.FileChange#apply()} writes a file.
 */
@NullMarked
package dev.greph.rewrite;

import org.jspecify.annotations.NullMarked;
