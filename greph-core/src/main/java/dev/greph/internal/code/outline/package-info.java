/**
 * Lists what a source declares, as {@code ast-grep outline} does.
 *
 * <p>The built-in extractors are written in Java, in each language's package, so that an outline needs no YAML. They
 * give what ast-grep is seen to give, its omissions included. Everything here may be shared between threads.
 */
@NullMarked
package dev.greph.internal.code.outline;

import org.jspecify.annotations.NullMarked;
