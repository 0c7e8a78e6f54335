/**
 * What a command is given and what it returns.
 *
 * <p>A command touches the process only through its {@link dev.greph.cli.invocation.Invocation}, so many can run in
 * one JVM at once: in tests, and in the resident server.
 */
@NullMarked
package dev.greph.cli.invocation;

import org.jspecify.annotations.NullMarked;
