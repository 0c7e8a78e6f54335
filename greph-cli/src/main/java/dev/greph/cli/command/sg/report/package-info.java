/**
 * ast-grep's output formats. Each turns the matches of one file into text, on the thread that found them.
 */
@NullMarked
package dev.greph.cli.command.sg.report;

import org.jspecify.annotations.NullMarked;
