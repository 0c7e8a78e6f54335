package dev.greph.cli.review;

import dev.greph.cli.flag.UsageException;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.StreamKind;
import dev.greph.code.SourceText;
import dev.greph.rewrite.Edit;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.AttributedString;
import org.jline.utils.NonBlockingReader;
import org.jspecify.annotations.Nullable;

/** Asks about one change after another, on the terminal's alternate screen. Closing it restores the terminal. */
public final class Review implements AutoCloseable {
    private static final String ENTER_SCREEN = "\033[?1049h";
    private static final String LEAVE_SCREEN = "\033[?1049l";
    private static final String CLEAR = "\033[H\033[2J";
    private static final int CONTROL_C = 3;
    private static final int CONTROL_D = 4;
    private static final long POLL_MILLIS = 100;
    private static final Size USUAL_SIZE = Size.of(80, 24);

    private final Terminal terminal;
    private final Thread onKill = new Thread(this::restore);
    private @Nullable Attributes original;
    private volatile boolean resized;
    private volatile boolean quit;
    private boolean acceptsAll;

    Review(Terminal terminal) {
        this.terminal = terminal;
        terminal.handle(Terminal.Signal.WINCH, signal -> resized = true);
        terminal.handle(Terminal.Signal.INT, signal -> quit = true);
        Runtime.getRuntime().addShutdownHook(onKill);
    }

    /** Takes over the process's terminal, or throws {@link UsageException} if the command is not on one. */
    public static Review open(Invocation invocation) throws IOException {
        if (invocation.in().kind() != StreamKind.TERMINAL || !invocation.out().isTerminal()) {
            throw new UsageException("--interactive needs a terminal for its input and its output");
        }
        return new Review(TerminalBuilder.builder()
                .system(true)
                .provider("exec")
                .encoding(StandardCharsets.UTF_8)
                .dumb(false)
                .build());
    }

    /** Whether the user has ended the review. What was accepted before that still counts. */
    public boolean hasQuit() {
        return quit;
    }

    /** Asks about each edit in a source, under its name and a caption, and returns those that are accepted. */
    public List<Edit> choose(SourceText source, List<Edit> edits, Function<Edit, String> caption) throws IOException {
        return choose(source, edits, caption, false);
    }

    /** Asks about edits that depend on each other. It returns none, and asks no further, once one is declined. */
    public List<Edit> chooseAllOrNone(SourceText source, List<Edit> edits) throws IOException {
        List<Edit> accepted = choose(source, edits, edit -> "all or none, since imports change", true);
        return accepted.size() == edits.size() ? accepted : List.of();
    }

    private List<Edit> choose(SourceText source, List<Edit> edits, Function<Edit, String> caption, boolean endsAtNo)
            throws IOException {
        List<Edit> accepted = new ArrayList<>();
        for (int i = 0; i < edits.size() && !quit; i++) {
            Edit edit = edits.get(i);
            String title = source.name() + " (" + (i + 1) + " of " + edits.size() + ") " + caption.apply(edit);
            if (acceptsAll
                    || ask(title.stripTrailing(), source.bytes(), Edit.applyAll(source.bytes(), List.of(edit)))) {
                accepted.add(edit);
            } else if (endsAtNo) {
                break;
            }
        }
        return accepted;
    }

    /** Asks about one change. Enter skips it, as in ast-grep. */
    public boolean ask(String title, byte[] before, byte[] after) throws IOException {
        var screen = new ReviewScreen(title, before, after);
        resized = true;
        while (!quit && !acceptsAll) {
            if (resized) {
                resized = false;
                draw(screen);
            }
            int key = terminal.reader().read(POLL_MILLIS);
            if (key == 'y' || key == 'n' || key == '\r' || key == '\n') {
                return key == 'y';
            }
            acceptsAll = key == 'a';
            quit |= key == 'q' || key == CONTROL_C || key == CONTROL_D || key == NonBlockingReader.EOF;
        }
        return acceptsAll && !quit;
    }

    private synchronized void draw(ReviewScreen screen) {
        if (original == null) {
            original = terminal.enterRawMode();
            terminal.writer().print(ENTER_SCREEN);
        }
        Size size = terminal.getSize().getColumns() > 0 ? terminal.getSize() : USUAL_SIZE;
        List<AttributedString> rows = screen.rows(size.getColumns(), size.getRows());
        terminal.writer()
                .print(CLEAR + rows.stream().map(AttributedString::toAnsi).collect(Collectors.joining("\r\n")));
        terminal.flush();
    }

    private synchronized void restore() {
        if (original != null) {
            terminal.writer().print(LEAVE_SCREEN);
            terminal.flush();
            terminal.setAttributes(original);
            original = null;
        }
    }

    @Override
    public void close() throws IOException {
        restore();
        Runtime.getRuntime().removeShutdownHook(onKill);
        terminal.close();
    }
}
