/**
 * Output that several commands share: buffers, ordered delivery, and the line, summary and JSON formats.
 *
 * <p>Knows no command and no flag. A printer belongs to one thread.
 */
@NullMarked
package dev.greph.cli.print;

import org.jspecify.annotations.NullMarked;
