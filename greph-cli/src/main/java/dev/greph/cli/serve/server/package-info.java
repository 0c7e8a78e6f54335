/**
 * The resident server, which runs the launchers' invocations in a warm JVM. {@code bin/launcher/client.bash} is its client.
 *
 * <p>They talk through FIFOs in a folder that only the user can enter. A client takes a slot by creating the slot's
 * request file, and writes its process id to the slot's {@code call} FIFO. The server answers on {@code reply}, a line at
 * a time:
 *
 * <ul>
 *   <li>{@code run}, to which a client that is still waiting says {@code go};
 *   <li>{@code fallback}, if the client must start a JVM of its own;
 *   <li>{@code print LENGTH}, followed by so many bytes of output;
 *   <li>{@code input FIFO} and {@code output FIFO}, which ask for a {@code cat} on that FIFO;
 *   <li>{@code resume FIFO}, which asks for another, and gets {@code ready} once the earlier {@code cat} has ended;
 *   <li>{@code error TEXT}, {@code alive}, and last {@code exit STATUS}.
 * </ul>
 *
 * <p>The client's last word is {@code bye}.
 */
@NullMarked
package dev.greph.cli.serve.server;

import org.jspecify.annotations.NullMarked;
