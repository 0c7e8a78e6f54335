/**
 * Rewriting in two steps: a {@link dev.greph.rewrite.Rewriter} plans changes, which is pure and has a diff, and
 * {@link dev.greph.rewrite.FileChange#apply()} makes them.
 */
@NullMarked
package dev.greph.rewrite;

import org.jspecify.annotations.NullMarked;
