/**
 * The front door: {@link dev.greph.Greph} runs the common searches in one expression.
 *
 * <p>The packages below this one hold the rest of the API. Nothing under {@code dev.greph.internal} is part of it.
 */
@NullMarked
package dev.greph;

import org.jspecify.annotations.NullMarked;
