/**
 * Tables of flags, from which a command's parser, help, manual page and completions all derive.
 *
 * <p>Knows no command. Tables are immutable and shared; each parse fills a state object of the caller's.
 */
@NullMarked
package dev.greph.cli.flag;

import org.jspecify.annotations.NullMarked;
