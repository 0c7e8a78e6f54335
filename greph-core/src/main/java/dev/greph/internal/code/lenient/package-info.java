/**
 * Code patterns in Greph's own dialect. A pattern is parsed in each context where it could stand, which gives its
 * readings. A reading is a tree of shapes, which is lined up with the code past the parts that the pattern leaves out.
 *
 * <p>Depends on {@code tree}, {@code pattern} and {@code names}. A compiled pattern is immutable and shared.
 */
@NullMarked
package dev.greph.internal.code.lenient;

import org.jspecify.annotations.NullMarked;
