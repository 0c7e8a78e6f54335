/**
 * Reading, mapping, decoding and replacing files.
 *
 * <p>Depends on nothing else in the library. A reader belongs to one thread.
 */
@NullMarked
package dev.greph.internal.files.io;

import org.jspecify.annotations.NullMarked;
