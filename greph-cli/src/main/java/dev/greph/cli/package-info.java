/**
 * The process's side of the commands: {@code Main} builds an invocation from it, and {@code Commands} runs one.
 */
@NullMarked
package dev.greph.cli;

import org.jspecify.annotations.NullMarked;
