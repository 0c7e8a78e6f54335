/**
 * The {@code grep} command, a drop-in for GNU grep.
 *
 * <p>Flags fill a {@code GrepArgs}; a {@code GrepVisitor} on each thread of the walk searches, and prints through a
 * {@code GrepPrinter}. Files are searched in parallel and printed in the order that GNU grep would reach them.
 */
@NullMarked
package dev.greph.cli.command.grep;

import org.jspecify.annotations.NullMarked;
