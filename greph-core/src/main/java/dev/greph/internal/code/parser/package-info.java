/**
 * What the parsers of our own share. Each of them reads one language by recursive descent, into exactly the tree that
 * tree-sitter gives, and many times faster. None recovers from errors: it throws a {@code Doubt} at code that is wrong,
 * that the grammar does not know, or that the grammar might read in two ways, and the caller then asks tree-sitter.
 *
 * <p>A parser extends {@code TokenParser} if its lexer can run ahead, and {@code TreeBuilder} if it must lex on demand.
 * Its {@code Vocabulary} names its kinds and fields, and the build's {@code SymbolTable} has the grammar's numbers for
 * them. A parser belongs to one thread, and keeps its buffers from one source to the next.
 */
@NullMarked
package dev.greph.internal.code.parser;

import org.jspecify.annotations.NullMarked;
