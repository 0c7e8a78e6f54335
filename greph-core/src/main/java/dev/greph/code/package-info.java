/**
 * The values of a search for code: languages, patterns, sources and places in them.
 *
 * <p>Offsets are half-open ranges of UTF-8 bytes. The lines and columns of a {@link dev.greph.code.Span} count from 0.
 */
@NullMarked
package dev.greph.code;

import org.jspecify.annotations.NullMarked;
