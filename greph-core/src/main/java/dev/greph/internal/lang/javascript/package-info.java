/** What Greph knows about JavaScript, TypeScript and TSX beyond the grammar. */
@NullMarked
package dev.greph.internal.lang.javascript;

import org.jspecify.annotations.NullMarked;
