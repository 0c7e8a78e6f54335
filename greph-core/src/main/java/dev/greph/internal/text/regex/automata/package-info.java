/**
 * Runs trees in linear time: lazy DFAs for speed, and an NFA simulation for captures and as their fallback.
 *
 * <p>The automata read characters, not bytes, so a Unicode class is one instruction and a Unicode word boundary needs no
 * slower engine. Only a pattern that can match part of a character is spelled out in bytes. A {@code Program} is
 * immutable and shared; an engine holds caches and belongs to one thread.
 */
@NullMarked
package dev.greph.internal.text.regex.automata;

import org.jspecify.annotations.NullMarked;
