/**
 * The values of a search for text: a {@link dev.greph.text.TextPattern}, the options that say which lines are reported,
 * and the sink that takes them.
 *
 * <p>Text is bytes, and positions are half-open byte ranges.
 */
@NullMarked
package dev.greph.text;

import org.jspecify.annotations.NullMarked;
