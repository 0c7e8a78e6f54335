/**
 * The resident server, which runs the launchers' commands in a warm JVM. {@code bin/launcher/client.bash} is its client.
 *
 * <p>They talk through FIFOs in a directory that only the user can enter. A client takes a slot by creating the slot's
 * request file, and writes its process id to the slot's {@code call} FIFO. The server answers on the {@code reply} FIFO,
 * one line at a time:
 *
 * <ul>
 *   <li>{@code run}, which a client that is still waiting answers with {@code go};
 *   <li>{@code fallback}, if the client must start a JVM of its own;
 *   <li>{@code print LENGTH}, followed by that many bytes for standard output;
 *   <li>{@code 1 TEXT} and {@code 2 TEXT}, with bytes for that descriptor, escaped for {@code printf %b};
 *   <li>{@code input FIFO} and {@code output FIFO}, which ask the client to run {@code cat} on that FIFO;
 *   <li>{@code resume FIFO}, which asks for another {@code cat}, and is answered with {@code ready} once the earlier one
 *       has ended;
 *   <li>{@code alive}, a heartbeat;
 *   <li>{@code exit STATUS}, which comes last.
 * </ul>
 *
 * <p>The client's last line is {@code bye}.
 */
@NullMarked
package dev.greph.cli.serve.server;

import org.jspecify.annotations.NullMarked;
