package dev.greph.cli.invocation;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.greph.cli.Commands;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputFileTest {
    @TempDir
    Path root;

    private Path file;
    private Path descriptor;

    @BeforeEach
    void makeFile() throws IOException {
        file = Files.writeString(Files.createDirectory(root.resolve("tree")).resolve("n"), "1\n");
        descriptor = Files.createSymbolicLink(root.resolve("descriptor"), file);
    }

    /** Runs a command as if under {@code <n >>n}, and returns what it prints and its status. */
    private String run(String commandLine) throws IOException {
        List<String> words = List.of(commandLine.split(" "));
        var printed = new ByteArrayOutputStream();
        try (var input = new FileInputStream(file.toFile())) {
            int status = Commands.run(
                    words.get(0),
                    new Invocation(
                            words.subList(1, words.size()),
                            file.getParent(),
                            Map.of(),
                            new StandardInput(input, StreamKind.FILE, descriptor),
                            new StandardOutput(printed, StreamKind.FILE, descriptor),
                            StandardOutput.pipe(printed)));
            return printed.toString(StandardCharsets.UTF_8).strip() + "[" + status + "]";
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            grep 1 | grep: (standard input): input file is also the output[2]
            grep 1 - | grep: (standard input): input file is also the output[2]
            grep --label=x -m2 1 | grep: x: input file is also the output[2]
            grep 1 n | grep: n: input file is also the output[2]
            grep -s 1 | [2]
            grep -m1 1 | 1[0]
            grep -c 1 | 1[0]
            grep -l 1 | (standard input)[0]
            grep -q 1 | [0]
            greph 1 | greph: standard input is also the output[2]
            greph -c 1 | 1[0]
            """)
    void refusesOnlyWhatCouldFeedOnItself(String commandLine, String expected) throws IOException {
        assertEquals(expected, run(commandLine));
    }

    @Test
    void knowsTheFileUnderAHardLink() throws IOException {
        Files.createLink(file.resolveSibling("other"), file);

        assertEquals("grep: other: input file is also the output[2]", run("grep -r --exclude=n 1"));
        assertEquals("[1]", run("rg 1 ."));
    }

    @Test
    void knowsTheFileBehindAFollowedLink() throws IOException {
        Files.createSymbolicLink(file.resolveSibling("other"), file);

        assertEquals("grep: other: input file is also the output[2]", run("grep -R --exclude=n 1"));
        assertEquals("[1]", run("rg -L 1 ."));
    }
}
