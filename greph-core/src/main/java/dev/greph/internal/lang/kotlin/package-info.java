/** What Greph knows about Kotlin beyond the grammar. */
@NullMarked
package dev.greph.internal.lang.kotlin;

import org.jspecify.annotations.NullMarked;
