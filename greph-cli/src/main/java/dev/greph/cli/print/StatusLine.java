package dev.greph.cli.print;

import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.StandardOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.function.Supplier;

/** Says on a terminal what a command is doing while it prints nothing else. The line is erased before any other output. */
public final class StatusLine implements AutoCloseable {
    private static final String ERASE = "\r\033[K";
    private static final long REDRAW_MILLIS = 200;

    private final StandardOutput terminal;
    private final Supplier<String> text;
    private final Duration delay;
    private final long started = System.nanoTime();
    private long lastOutput = started;
    private boolean shown;
    private boolean isInsideLine;
    private boolean closed;

    /** Makes a line that appears once the command has been silent for some time. */
    public StatusLine(StandardOutput terminal, Supplier<String> text, Duration delay) {
        this.terminal = terminal;
        this.text = text;
        this.delay = delay;
    }

    /** Starts to draw, and returns the invocation through which the command must print from now on. */
    public Invocation start(Invocation plain) {
        var painter = new Thread(this::keepDrawing, "greph-status");
        painter.setDaemon(true);
        painter.start();
        return new Invocation(
                plain.arguments(),
                plain.workingDirectory(),
                plain.environment(),
                plain.in(),
                erasing(plain.out()),
                erasing(plain.err()),
                plain.host());
    }

    private synchronized void keepDrawing() {
        try {
            while (!closed) {
                draw();
                wait(REDRAW_MILLIS);
            }
        } catch (IOException | InterruptedException e) {
            // The command will hit the same failure at its next write, and report it then.
            closed = true;
        }
    }

    synchronized void draw() throws IOException {
        long now = System.nanoTime();
        if (!closed && !isInsideLine && now - lastOutput >= delay.toNanos()) {
            terminal.print(
                    ERASE + text.get() + " (" + Duration.ofNanos(now - started).toSeconds() + " s)");
            shown = true;
        }
    }

    StandardOutput erasing(StandardOutput output) {
        if (!output.isTerminal()) {
            return output;
        }
        var stream = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                synchronized (StatusLine.this) {
                    erase();
                    output.stream().write(bytes, offset, length);
                    isInsideLine = length == 0 ? isInsideLine : bytes[offset + length - 1] != '\n';
                    lastOutput = System.nanoTime();
                }
            }

            @Override
            public void flush() throws IOException {
                output.stream().flush();
            }
        };
        return new StandardOutput(stream, output.kind(), output.file());
    }

    private void erase() throws IOException {
        if (shown) {
            terminal.print(ERASE);
            shown = false;
        }
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        notifyAll();
        erase();
    }
}
