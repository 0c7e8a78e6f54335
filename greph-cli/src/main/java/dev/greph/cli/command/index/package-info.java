/** The {@code greph-index} command. */
@NullMarked
package dev.greph.cli.command.index;

import org.jspecify.annotations.NullMarked;
