/**
 * Building, storing and consulting indexes; {@code docs/index.md} gives their format.
 *
 * <p>An index never yields a result. It only tells a walk that some files, if unchanged, have no match, and hands a
 * search the trees that it would otherwise parse.
 */
@NullMarked
package dev.greph.internal.index;

import org.jspecify.annotations.NullMarked;
