package dev.greph.cli.invocation;

import java.io.IOException;

/** A program such as {@code rg}. Interrupting the thread that runs it cancels it. */
@FunctionalInterface
public interface Command {
    /**
     * Runs to completion, flushes what it wrote, and returns the exit status.
     *
     * @throws IOException if standard output or standard error cannot be written
     */
    int run(Invocation invocation) throws IOException;
}
