/** Explains a code pattern, by running it on one source. */
@NullMarked
package dev.greph.internal.run.explain;

import org.jspecify.annotations.NullMarked;
