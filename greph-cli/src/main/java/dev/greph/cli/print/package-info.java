/**
 * Output that several commands share: buffers, ordered delivery, and the line, summary and JSON formats. It depends on no
 * command or flag. Each printer is used by one thread.
 */
@NullMarked
package dev.greph.cli.print;

import org.jspecify.annotations.NullMarked;
