package dev.greph.cli.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.greph.cli.Commands;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.StandardInput;
import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.invocation.StreamKind;
import dev.greph.code.SourceText;
import dev.greph.rewrite.Edit;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.LineDisciplineTerminal;
import org.jline.utils.ScreenTerminal;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs {@code scenarios/terminal} on an emulated terminal. */
class TerminalScenariosTest {
    private static final Path SCENARIOS = Path.of("../scenarios/terminal").toAbsolutePath();

    /** A command to run in {@code setup}; without one, a review of the change from {@code before} to {@code after} there. */
    record Scenario(String description, List<String> command, List<List<Step>> runs) {}

    /** A size, which after a run's first step is a resize, and the screen that must then be shown. */
    record Step(
            @JsonProperty(required = true) int columns,
            @JsonProperty(required = true) int rows,
            String screen) {}

    @TestFactory
    Stream<DynamicTest> showTheExpectedScreens() {
        return Stream.of(SCENARIOS.toFile().list())
                .sorted()
                .map(name -> DynamicTest.dynamicTest(name, () -> {
                    Path directory = SCENARIOS.resolve(name);
                    Scenario scenario = new ObjectMapper()
                            .readValue(directory.resolve("scenario.json").toFile(), Scenario.class);
                    for (List<Step> steps : scenario.runs) {
                        var screen = new ScreenTerminal(steps.get(0).columns, steps.get(0).rows);
                        if (scenario.command == null) {
                            review(directory, steps, screen);
                        } else {
                            run(directory, scenario.command, screen);
                            assertEquals(
                                    "",
                                    Screen.load(directory, steps.get(0).screen).mismatch(Screen.of(screen)));
                        }
                    }
                }));
    }

    @Test
    void aMismatchNamesItsCell() {
        var expected = new Screen(List.of("a", "日b"), List.of());

        assertEquals(
                "row 2, column 3: expected text 'b', actual 'c'",
                expected.mismatch(new Screen(List.of("a", "日c"), List.of())));
        assertEquals(
                "row 1, column 1: expected style '', actual 'r'",
                expected.mismatch(new Screen(expected.text(), List.of("r"))));
    }

    @Test
    void editsThatDependOnEachOtherAreAcceptedTogether() throws IOException {
        List<Edit> edits = List.of(new Edit(0, 1, "x"), new Edit(2, 3, "y"));
        var terminal = new LineDisciplineTerminal("test", "xterm", new ByteArrayOutputStream(), StandardCharsets.UTF_8);
        terminal.enterRawMode();
        terminal.processInputBytes("ynnyy".getBytes(StandardCharsets.UTF_8));

        try (var review = new Review(terminal)) {
            assertEquals(List.of(), review.chooseAllOrNone(SourceText.of("a\nb\n"), edits));
            assertEquals(List.of(), review.chooseAllOrNone(SourceText.of("a\nb\n"), edits));
            assertEquals(edits, review.chooseAllOrNone(SourceText.of("a\nb\n"), edits));
        }
    }

    private static void run(Path directory, List<String> command, ScreenTerminal screen) {
        var bytes = new ByteArrayOutputStream();
        var out = new StandardOutput(bytes, StreamKind.TERMINAL, null);
        var in = new StandardInput(InputStream.nullInputStream(), StreamKind.TERMINAL);
        Commands.run(
                command.get(0),
                new Invocation(
                        command.subList(1, command.size()),
                        directory.resolve("setup"),
                        Map.of("TERM", "xterm"),
                        in,
                        out,
                        out));
        screen.write(bytes.toString(StandardCharsets.UTF_8).replace("\n", "\r\n"));
    }

    private static void review(Path directory, List<Step> steps, ScreenTerminal screen) throws Exception {
        screen.write("$ prompt");
        var display = new ByteArrayOutputStream() {
            @Override
            public synchronized void flush() {
                screen.write(toString(StandardCharsets.UTF_8));
                reset();
            }
        };
        List<String> modesAtClose = new ArrayList<>();
        var terminal = new LineDisciplineTerminal("test", "xterm", display, StandardCharsets.UTF_8) {
            @Override
            protected void doClose() throws IOException {
                modesAtClose.add(getAttributes().toString());
                super.doClose();
            }
        };
        terminal.setSize(new Size(steps.get(0).columns, steps.get(0).rows));
        String modes = terminal.getAttributes().toString();
        byte[] before = Files.readAllBytes(directory.resolve("setup/before"));
        byte[] after = Files.readAllBytes(directory.resolve("setup/after"));
        try (var review = new Review(terminal)) {
            var answer = new FutureTask<>(() -> review.ask("a.txt", before, after));
            new Thread(answer).start();
            try {
                for (Step step : steps) {
                    screen.setSize(step.columns, step.rows);
                    terminal.setSize(new Size(step.columns, step.rows));
                    terminal.raise(Terminal.Signal.WINCH);
                    assertEquals("", mismatchOnceSettled(Screen.load(directory, step.screen), screen));
                }
            } finally {
                terminal.processInputByte('y');
            }
            assertTrue(answer.get());
        }
        assertEquals(List.of("$ prompt"), Screen.of(screen).text());
        assertEquals(List.of(modes), modesAtClose);
    }

    private static String mismatchOnceSettled(Screen expected, ScreenTerminal screen) throws InterruptedException {
        for (int tries = 0; tries < 500 && !expected.mismatch(Screen.of(screen)).isEmpty(); tries++) {
            Thread.sleep(20);
        }
        return expected.mismatch(Screen.of(screen));
    }
}
