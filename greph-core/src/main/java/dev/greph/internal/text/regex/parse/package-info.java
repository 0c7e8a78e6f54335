/**
 * Parsers for three regex dialects: Rust's, POSIX's with GNU's additions, and PCRE2's.
 *
 * <p>Errors are worded as the dialect's own tool words them, since editors and scripts read those messages.
 */
@NullMarked
package dev.greph.internal.text.regex.parse;

import org.jspecify.annotations.NullMarked;
