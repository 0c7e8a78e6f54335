/** What Greph knows about Scala beyond the grammar. */
@NullMarked
package dev.greph.internal.lang.scala;

import org.jspecify.annotations.NullMarked;
