/**
 * Parses Python 3 by recursive descent, into exactly the tree that tree-sitter-python gives. Where that library departs
 * from the language reference the library is followed, with a comment that says so.
 *
 * <p>The tokens come from {@code PyLexer}, which builds on {@code PyStringLexer} and {@code PyLineLexer}. The productions are one
 * chain of classes, each of which builds on the one before: {@code PyAtoms}, {@code PyExpressions}, {@code PySignatures}, {@code
 * PySimpleStatements}, {@code PyPatterns} and {@code PythonParser}. A production returns the node that it made.
 */
@NullMarked
package dev.greph.internal.lang.python.parser;

import org.jspecify.annotations.NullMarked;
