/** What Greph knows about PHP beyond the grammar. */
@NullMarked
package dev.greph.internal.lang.php;

import org.jspecify.annotations.NullMarked;
