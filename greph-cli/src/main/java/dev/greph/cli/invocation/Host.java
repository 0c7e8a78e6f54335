package dev.greph.cli.invocation;

/**
 * The kind of JVM that runs a command, from the most restricted to the least. The launcher does not read a command's flags.
 * It tries the hosts in this order, and a command that needs a later one throws {@link HandoverException}.
 */
public enum Host {
    /** The resident server, which is another process than the caller's and serves many callers. */
    SERVER,
    /** A JVM of the caller's own, tuned to finish one search quickly. */
    ONE_SHOT,
    /** A JVM of the caller's own, with the full compiler and a heap that can shrink. */
    LONG_LIVED
}
