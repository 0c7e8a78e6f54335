/** The {@code greph-index} command. */
@NullMarked
package dev.greph.cli.index;

import org.jspecify.annotations.NullMarked;
