/**
 * The library's entry points. Start at {@link dev.greph.Search}, which says what to find, where, and how much. Its results
 * are {@link dev.greph.Match}es, which lead to their {@link dev.greph.Document} and its {@link dev.greph.Node}s.
 *
 * <p>The packages below this one hold the values that a search is made of. Nothing under {@code dev.greph.internal} is
 * part of the API, and neither are the fields that the serializable classes write.
 *
 * @serial exclude
 */
@NullMarked
package dev.greph;

import org.jspecify.annotations.NullMarked;
