package dev.greph.cli.command.index;

import dev.greph.cli.invocation.StandardOutput;
import dev.greph.index.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.TimeUnit;

/** Shows a build's progress on a terminal. It appears only after a delay, so that a quick build prints nothing. */
final class ProgressBar implements Progress, AutoCloseable {
    private static final int WIDTH = 30;
    private static final long REDRAW_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final String CLEAR_LINE = "\r\033[K";

    private final StandardOutput out;
    private long lastDrawn = System.nanoTime();
    private boolean shown;

    ProgressBar(StandardOutput out) {
        this.out = out;
    }

    @Override
    public void report(long done, long total) {
        if (!out.isTerminal() || total == 0 || System.nanoTime() - lastDrawn < REDRAW_NANOS) {
            return;
        }
        int filled = (int) (WIDTH * done / total);
        try {
            out.print(CLEAR_LINE + "[" + "#".repeat(filled) + ".".repeat(WIDTH - filled) + "] " + done + " of " + total
                    + " files");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        shown = true;
        lastDrawn = System.nanoTime();
    }

    @Override
    public void close() throws IOException {
        if (shown) {
            out.print(CLEAR_LINE);
        }
    }
}
