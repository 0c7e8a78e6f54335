/**
 * The one diff of the project. It serves the diffs of rewrites, the diff view of {@code sg}, and the lines that have changed
 * since a commit. {@code Myers} finds what differs, {@code Slider} chooses among equally short answers, and {@code Hunk}
 * adds context. A comparison throws {@link java.util.concurrent.CancellationException} if its thread is interrupted.
 */
@NullMarked
package dev.greph.internal.diff;

import org.jspecify.annotations.NullMarked;
