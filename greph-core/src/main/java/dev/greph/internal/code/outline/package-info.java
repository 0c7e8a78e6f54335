/**
 * Lists what a source declares, as {@code ast-grep outline} does.
 *
 * <p>The built-in extractors are Java, one class for a family of languages, so that an outline needs no YAML. They give
 * what ast-grep is seen to give, its omissions included. Depends on {@code rule}, {@code pattern} and {@code syntax}.
 * Everything here may be shared between threads once it is built.
 */
@NullMarked
package dev.greph.internal.code.outline;

import org.jspecify.annotations.NullMarked;
