/**
 * Turns a matcher's hits into numbered lines with context.
 *
 * <p>Depends on {@code match}, {@code io} and {@code bytes}; knows nothing of flags or output formats. A search belongs
 * to one thread, and bytes lent to a sink are valid only during that call.
 */
@NullMarked
package dev.greph.internal.text.lines;

import org.jspecify.annotations.NullMarked;
