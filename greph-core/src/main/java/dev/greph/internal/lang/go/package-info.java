/** What Greph knows about Go beyond the grammar. */
@NullMarked
package dev.greph.internal.lang.go;

import org.jspecify.annotations.NullMarked;
