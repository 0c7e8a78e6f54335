/** Results as plain maps and lists, in the shapes that {@code greph --json} and the MCP server both give to programs. */
@NullMarked
package dev.greph.cli.data;

import org.jspecify.annotations.NullMarked;
