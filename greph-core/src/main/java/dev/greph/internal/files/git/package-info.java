/**
 * Compares a work tree with a commit, through JGit. It only reads, starts no program, and uses no variable or setting of
 * the user's, so one process can serve many clients.
 *
 * <p>A path here starts from the top of the work tree, has {@code /} between its parts, and is escaped as by {@code
 * OsStrings}.
 */
@NullMarked
package dev.greph.internal.files.git;

import org.jspecify.annotations.NullMarked;
