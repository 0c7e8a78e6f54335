/**
 * Parses Go by recursive descent, into exactly the tree that tree-sitter-go gives. Where that library departs from the Go
 * specification the library is followed, with a comment that says so.
 *
 * <p>{@code Lexer} makes the tokens. The productions are one chain of classes, each of which builds on the one before:
 * {@code Lookahead}, {@code Types}, {@code Expressions}, {@code Statements}, {@code Fragments} and {@code GoParser}. A production returns the
 * node that it made.
 */
@NullMarked
package dev.greph.internal.lang.go.parser;

import org.jspecify.annotations.NullMarked;
