/** Compares two texts line by line, for the diff of a rewrite and for the lines that git has changed. */
@NullMarked
package dev.greph.internal.diff;

import org.jspecify.annotations.NullMarked;
