/**
 * The parallel walker, and the ignore rules, globs and file types that steer it. It is the only user of jgit.
 *
 * <p>Paths here are strings with {@code /} between their parts, escaped as by {@code OsStrings}. Globs match their bytes.
 */
@NullMarked
package dev.greph.internal.walk;

import org.jspecify.annotations.NullMarked;
