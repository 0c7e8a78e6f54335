/**
 * Which files to search: a {@link dev.greph.files.Scope}, with its ignore files, globs and file types.
 *
 * <p>Names are bytes. Where one appears as a string, it is escaped as by {@link dev.greph.internal.bytes.OsStrings}.
 */
@NullMarked
package dev.greph.files;

import org.jspecify.annotations.NullMarked;
