/**
 * The {@code sg} command, a drop-in for ast-grep: {@code run}, {@code scan}, {@code test}, {@code new} and completions.
 */
@NullMarked
package dev.greph.cli.command.sg;

import org.jspecify.annotations.NullMarked;
