/**
 * The one tree that every regex dialect is parsed into, and the character sets in it.
 *
 * <p>Everything here is immutable.
 */
@NullMarked
package dev.greph.internal.text.regex.tree;

import org.jspecify.annotations.NullMarked;
