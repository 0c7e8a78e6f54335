/**
 * A code pattern as a matcher over flat trees, and the templates that its captures fill in.
 *
 * <p>Patterns and templates are immutable. The {@code Bindings} of an attempt belong to one thread.
 */
@NullMarked
package dev.greph.internal.code.pattern;

import org.jspecify.annotations.NullMarked;
