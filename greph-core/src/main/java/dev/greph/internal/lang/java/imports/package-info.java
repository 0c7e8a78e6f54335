/**
 * Resolves the names in Java files, and keeps their imports in step with a rewrite. {@code JavaNames} reads what one file says.
 * {@code NameResolver} adds what other files decide, from outlines of their classes, so that no compiler need start.
 * {@code ImportEdits} shortens the names that a template brings, and adds and removes imports.
 *
 * <p>Depends on {@code code.tree} and {@code project}. Only {@code ProjectClasses} is shared between threads.
 */
@NullMarked
package dev.greph.internal.lang.java.imports;

import org.jspecify.annotations.NullMarked;
