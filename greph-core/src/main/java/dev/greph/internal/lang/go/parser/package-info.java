/**
 * Parses Go by recursive descent, into exactly the tree that tree-sitter-go gives. Where that library departs from the Go
 * specification the library is followed, with a comment that says so.
 *
 * <p>{@code GoLexer} makes the tokens. The productions are one chain of classes, each of which builds on the one before:
 * {@code GoLookahead}, {@code GoTypes}, {@code GoExpressions}, {@code GoStatements}, {@code GoFragments} and {@code GoParser}. A production returns the
 * node that it made.
 */
@NullMarked
package dev.greph.internal.lang.go.parser;

import org.jspecify.annotations.NullMarked;
