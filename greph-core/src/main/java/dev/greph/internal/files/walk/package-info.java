/**
 * The parallel walker, which finds the ignore files of each directory and applies them.
 *
 * <p>A path here is a string with {@code /} between its parts, escaped as by {@code OsStrings}.
 */
@NullMarked
package dev.greph.internal.files.walk;

import org.jspecify.annotations.NullMarked;
