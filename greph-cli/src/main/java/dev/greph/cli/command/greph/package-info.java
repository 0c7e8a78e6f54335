/**
 * The {@code greph} command: grep's flags, ripgrep's defaults, and what neither of them does.
 */
@NullMarked
package dev.greph.cli.command.greph;

import org.jspecify.annotations.NullMarked;
