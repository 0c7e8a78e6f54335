/** What Greph knows about Ruby beyond the grammar. */
@NullMarked
package dev.greph.internal.lang.ruby;

import org.jspecify.annotations.NullMarked;
