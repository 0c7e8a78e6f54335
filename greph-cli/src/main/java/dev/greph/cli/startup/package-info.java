/**
 * Starts the JVMs other than a plain command's, and gets them up to speed.
 *
 * <p>{@code ServerMain} is the resident server, {@code ControlMain} starts and stops it, and {@code WindowsMain} stands in
 * for the shell launcher on Windows. {@code Training} fills the JVM's start-up caches, and {@code WarmUp} gets a running
 * server's code compiled.
 */
@NullMarked
package dev.greph.cli.startup;

import org.jspecify.annotations.NullMarked;
