/**
 * ast-grep's YAML rules: reading them, the matchers that they compose, and running a set of them over a source.
 *
 * <p>A compiled rule is not changed once it has been read. A scanner belongs to one thread.
 */
@NullMarked
package dev.greph.internal.code.rule;

import org.jspecify.annotations.NullMarked;
