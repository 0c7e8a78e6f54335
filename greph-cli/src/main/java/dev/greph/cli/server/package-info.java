/**
 * The resident server, which runs the launchers' invocations in a warm JVM. {@code bin/launcher/client.bash} is its client.
 *
 * <p>They talk through FIFOs in a folder that only the user can enter. A client takes a slot by creating the slot's
 * request file, and writes its process id to the slot's {@code call} FIFO. The server answers on {@code reply}, a line at
 * a time: {@code run}, {@code fallback}, {@code input} and {@code output} (which ask for a {@code cat} on the FIFO of that
 * name), {@code error TEXT}, {@code alive}, and last {@code exit STATUS}. A client answers {@code run} with {@code go},
 * and {@code output again} with {@code ready} once its earlier {@code cat} has ended.
 */
@NullMarked
package dev.greph.cli.server;

import org.jspecify.annotations.NullMarked;
