/**
 * Compares a work tree with a commit. JGit reads the objects and refs. Nothing is written, no program is started, and git's
 * variables come from the caller, so one process can serve many clients. Long work throws {@link
 * java.util.concurrent.CancellationException} if its thread is interrupted.
 *
 * <p>A path that is a string starts from the top of the work tree, has {@code /} between its parts, and is escaped as by
 * {@code OsStrings}.
 */
@NullMarked
package dev.greph.internal.files.git;

import org.jspecify.annotations.NullMarked;
