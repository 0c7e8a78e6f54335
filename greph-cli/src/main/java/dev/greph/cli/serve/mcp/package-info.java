/**
 * {@code greph --mcp}: searches and rewrites as the tools of a Model Context Protocol server.
 *
 * <p>{@code Connection} reads and writes the messages, {@code Protocols} hands them to the SDK's servers, and each
 * {@code Tool} turns its arguments into a search within the {@code ServedRoots}. Calls run on several threads at once. A
 * plain search loads none of this.
 */
@NullMarked
package dev.greph.cli.serve.mcp;

import org.jspecify.annotations.NullMarked;
