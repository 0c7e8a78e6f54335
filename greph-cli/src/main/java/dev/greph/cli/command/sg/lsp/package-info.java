/**
 * {@code sg lsp}: a project's rules as a language server, on LSP4J. One thread reads messages, and a second handles them in
 * their order and owns all the state. No other command loads these classes.
 */
@NullMarked
package dev.greph.cli.command.sg.lsp;

import org.jspecify.annotations.NullMarked;
