/**
 * Tables of flags, from which a command's parser, help, manual page and completions all derive. The package depends on no
 * command. Tables are immutable and shared, and each parse fills a state object that the caller provides.
 */
@NullMarked
package dev.greph.cli.flag;

import org.jspecify.annotations.NullMarked;
