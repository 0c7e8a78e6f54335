/**
 * Text search: compile a {@link dev.greph.text.TextQuery} once, and run it with a {@link dev.greph.text.TextSearcher}.
 *
 * <p>Text is bytes, and positions are half-open byte ranges.
 */
@NullMarked
package dev.greph.text;

import org.jspecify.annotations.NullMarked;
