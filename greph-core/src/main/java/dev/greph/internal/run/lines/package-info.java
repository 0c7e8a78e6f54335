/** Shows matches that have been found already as lines, with the context rules of a search for plain text. */
@NullMarked
package dev.greph.internal.run.lines;

import org.jspecify.annotations.NullMarked;
