/** What Greph knows about Python beyond the grammar. */
@NullMarked
package dev.greph.internal.lang.python;

import org.jspecify.annotations.NullMarked;
