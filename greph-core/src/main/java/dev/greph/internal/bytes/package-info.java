/**
 * Scans byte arrays for bytes, literals and sequences of byte classes.
 *
 * <p>Each scan has a portable form and a Vector API twin, chosen once for the JVM. Everything here is immutable and
 * thread-safe, and ranges are half-open.
 */
@NullMarked
package dev.greph.internal.bytes;

import org.jspecify.annotations.NullMarked;
