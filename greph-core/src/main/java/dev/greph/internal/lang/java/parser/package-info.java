/**
 * Parses Java by recursive descent, into exactly the tree that tree-sitter-java gives, and many times faster.
 *
 * <p>There is no error recovery. The parser gives up on code that is wrong, that tree-sitter-java does not know, or that
 * it might read in two ways, and the caller then asks tree-sitter. Where that library departs from the Java Language
 * Specification the library is followed, with a comment that says so.
 *
 * <p>{@code JavaLexer} makes the tokens. The productions are one chain of
 * classes, each of which builds on the one before: {@code JavaLookahead}, {@code JavaTypes}, {@code JavaPrimaries}, {@code
 * JavaExpressions}, {@code JavaStatements}, {@code JavaDeclarations} and {@code JavaParser}. A production returns the node that it
 * made. A parser belongs to one thread.
 */
@NullMarked
package dev.greph.internal.lang.java.parser;

import org.jspecify.annotations.NullMarked;
