/** What Greph knows about Rust beyond the grammar. */
@NullMarked
package dev.greph.internal.lang.rust;

import org.jspecify.annotations.NullMarked;
