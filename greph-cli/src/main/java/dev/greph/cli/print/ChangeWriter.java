package dev.greph.cli.print;

import static dev.greph.internal.check.TextReport.counted;

import dev.greph.cli.invocation.StandardOutput;
import dev.greph.files.FileProblem;
import dev.greph.files.Scope;
import dev.greph.rewrite.FileChange;
import dev.greph.rewrite.RewritePlan;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;

/** Applies a rewrite's changes. If a signal or a failure cuts the rewrite short, it lists the files that were changed. */
public final class ChangeWriter implements AutoCloseable {
    private final StandardOutput err;
    private final List<String> changed = new ArrayList<>();
    private final Thread onSignal = new Thread(this::reportIfUnfinished, "greph-cut-short");
    private boolean isOver;

    public ChangeWriter(StandardOutput err) {
        this.err = err;
    }

    public void apply(FileChange change) throws IOException {
        apply(change, Scope.of());
    }

    /** Applies a change within a scope's boundary. It holds the monitor, so that the list is exact whenever a signal comes. */
    public synchronized void apply(FileChange change, Scope scope) throws IOException {
        watchForSignals();
        try {
            change.applyWithin(scope);
        } catch (IOException e) {
            // The failure may come from a shutdown deleting the temporary file,
            // and is then not a problem with the user's file.
            watchForSignals();
            throw e;
        }
        changed.add(change.source().name());
    }

    /**
     * Applies an all-or-nothing plan, and returns the writes that failed. The first failure aborted the plan. Any
     * others are files that could not be rolled back, which is the case for all of them once a signal has arrived.
     */
    public synchronized List<FileProblem> applyWhole(RewritePlan plan, Scope scope) throws IOException {
        watchForSignals();
        List<FileProblem> problems = plan.applyWithin(scope);
        List<FileProblem> failures = problems.subList(plan.problems().size(), problems.size());
        if (failures.isEmpty()) {
            plan.changes().forEach(change -> changed.add(change.source().name()));
        } else {
            failures.stream().skip(1).forEach(failure -> changed.add(failure.path()));
            watchForSignals();
        }
        return failures;
    }

    /** Registers the hook. If a signal has come already, it waits for the JVM to halt. */
    private synchronized void watchForSignals() throws InterruptedIOException {
        try {
            Runtime.getRuntime().removeShutdownHook(onSignal);
            Runtime.getRuntime().addShutdownHook(onSignal);
        } catch (IllegalStateException shuttingDown) {
            reportIfUnfinished();
            try {
                while (isOver) {
                    wait();
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("the program is ending, so it was left alone");
            }
        }
    }

    /** Notes that the rewrite has reached its end, so that there is nothing to list. */
    public synchronized void finish() {
        isOver = true;
    }

    private synchronized void reportIfUnfinished() {
        if (!isOver && !changed.isEmpty()) {
            var message = new StringBuilder(
                    "greph: the rewrite was cut short after changing " + counted(changed.size(), "file") + ":\n");
            changed.forEach(name ->
                    message.append("  ").append(ControlEscapes.shown(name)).append('\n'));
            try {
                err.print(message.toString());
            } catch (IOException closed) {
                // The error stream itself has failed, so there is nowhere to report this.
            }
        }
        isOver = true;
    }

    @Override
    public void close() {
        reportIfUnfinished();
        try {
            Runtime.getRuntime().removeShutdownHook(onSignal);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running, and finds nothing left to report.
        }
    }
}
