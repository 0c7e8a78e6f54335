/** What Greph knows about Java beyond the grammar. */
@NullMarked
package dev.greph.internal.lang.java;

import org.jspecify.annotations.NullMarked;
