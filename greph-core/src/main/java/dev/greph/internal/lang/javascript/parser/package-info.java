/**
 * A recursive-descent parser for JavaScript with JSX, TypeScript and TSX, whose trees equal those of tree-sitter's
 * grammars. Where a grammar departs from the language, as in what {@code a + b!} applies to, the parser follows the
 * grammar or declines the source.
 *
 * <p>The parser is one object, whose class is built up in layers: {@code JsLexer}, {@code JsTerminals}, {@code JsSemicolons},
 * {@code JsLiterals}, {@code JsSignatures}, {@code JsTypes}, {@code JsMembers}, {@code Jsx}, {@code JsPrimaries}, {@code
 * JsSuffixes}, {@code JsGenerics}, {@code JsExpressions}, {@code JsDeclarations}, {@code JsStatements} and {@code JavaScriptParser}. A production returns its node.
 */
@NullMarked
package dev.greph.internal.lang.javascript.parser;

import org.jspecify.annotations.NullMarked;
