/**
 * Globs, and lists of them in the syntax of ignore files. It is the only package that matches with jgit.
 *
 * <p>A path here is a string with {@code /} between its parts, escaped as by {@code OsStrings}. Globs match its bytes.
 */
@NullMarked
package dev.greph.internal.files.glob;

import org.jspecify.annotations.NullMarked;
