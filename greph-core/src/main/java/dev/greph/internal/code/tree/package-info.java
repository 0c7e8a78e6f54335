/**
 * Parses source into flat trees, through {@code TreeParser}. It is the only user of tree-sitter.
 *
 * <p>Calls into the binding cost more than parsing does, so each tree is copied once into {@code int} arrays and closed.
 * Grammars and trees are immutable; a parser belongs to one thread.
 */
@NullMarked
package dev.greph.internal.code.tree;

import org.jspecify.annotations.NullMarked;
