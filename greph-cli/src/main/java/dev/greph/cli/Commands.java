package dev.greph.cli;

import dev.greph.cli.command.grep.Grep;
import dev.greph.cli.command.greph.GrephCommand;
import dev.greph.cli.command.index.IndexCommand;
import dev.greph.cli.command.rg.Rg;
import dev.greph.cli.command.sg.Sg;
import dev.greph.cli.invocation.ClosedPipeException;
import dev.greph.cli.invocation.Command;
import dev.greph.cli.invocation.HandoverException;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.serve.server.HeapQuota;
import dev.greph.internal.bytes.OsStrings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.concurrent.CancellationException;

/** Runs a command by its name, and turns whatever escapes from it into a message and a status. */
public final class Commands {
    private static final int TROUBLE = 2;
    private static final int KILLED_BY_SIGINT = 130;
    private static final int KILLED_BY_SIGPIPE = 141;

    private Commands() {}

    private static Command named(String name) {
        return switch (name) {
            case "greph" -> new GrephCommand();
            case "greph-index" -> new IndexCommand(GrephCommand.requiringIndex());
            case "rg" -> new Rg();
            case "grep" -> new Grep();
            case "sg", "ast-grep" -> new Sg();
            default -> throw new IllegalArgumentException("there is no command named " + name);
        };
    }

    /** Returns the exit status, or throws {@link HandoverException}. */
    public static int run(String name, Invocation invocation) {
        try {
            return named(name).run(invocation);
        } catch (IOException e) {
            return failedToWrite(name, invocation, e);
        } catch (UncheckedIOException e) {
            return failedToWrite(name, invocation, Objects.requireNonNull(e.getCause()));
        } catch (HandoverException forTheHost) {
            throw forTheHost;
        } catch (CancellationException e) {
            return KILLED_BY_SIGINT;
        } catch (OutOfMemoryError e) {
            return fail(name, invocation, HeapQuota.OUT_OF_MEMORY);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            StackTraceElement[] trace = e.getStackTrace();
            return fail(name, invocation, "internal error: " + e + (trace.length > 0 ? " at " + trace[0] : ""));
        }
    }

    private static int failedToWrite(String name, Invocation invocation, IOException failure) {
        if (failure instanceof ClosedPipeException) {
            return name.equals("rg") ? 0 : KILLED_BY_SIGPIPE;
        }
        return fail(name, invocation, "write error: " + failure.getMessage());
    }

    private static int fail(String name, Invocation invocation, String message) {
        try {
            invocation.err().stream().write(OsStrings.encode(name + ": " + message + "\n"));
        } catch (IOException nowhereLeftToSayIt) {
            return TROUBLE;
        }
        return TROUBLE;
    }
}
