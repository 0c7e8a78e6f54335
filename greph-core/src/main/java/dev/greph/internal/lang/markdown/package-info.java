/** What Greph knows about Markdown beyond the grammar. */
@NullMarked
package dev.greph.internal.lang.markdown;

import org.jspecify.annotations.NullMarked;
