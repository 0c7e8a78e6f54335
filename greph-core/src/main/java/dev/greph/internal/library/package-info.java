/**
 * Tells whether the libraries that {@code greph-text} leaves out are there.
 *
 * <p>Depends on nothing else in the library.
 */
@NullMarked
package dev.greph.internal.library;

import org.jspecify.annotations.NullMarked;
