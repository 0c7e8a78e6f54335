/**
 * The language server behind {@code sg lsp} and {@code greph --lsp}. An {@code Analyzer} holds all that differs between them.
 * One thread handles the editor's messages in order, and a second one runs the rules that need the compiler.
 */
@NullMarked
package dev.greph.cli.serve.lsp;

import org.jspecify.annotations.NullMarked;
