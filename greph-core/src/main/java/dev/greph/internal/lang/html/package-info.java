/** What Greph knows about HTML beyond the grammar. */
@NullMarked
package dev.greph.internal.lang.html;

import org.jspecify.annotations.NullMarked;
