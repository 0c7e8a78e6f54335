/** What Greph knows about C and C++ beyond the grammar. */
@NullMarked
package dev.greph.internal.lang.c;

import org.jspecify.annotations.NullMarked;
