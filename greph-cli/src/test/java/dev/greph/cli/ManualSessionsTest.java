package dev.greph.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.StandardInput;
import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.invocation.StreamKind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the commands in a page's {@code console} blocks on a copy of the sample, and compares their output with the page's. */
class ManualSessionsTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(console|yaml)\n(.*?)^```$");
    private static final Pattern WORD = Pattern.compile("'([^']*)'|(\\S+)");
    private static final Path REPOSITORY = Path.of("..");

    @TempDir
    Path copy;

    @ParameterizedTest
    @CsvSource({"README.md, .", "docs/tutorial.md, docs/sample"})
    void theCommandsPrintWhatThePageShows(String page, String directory) throws IOException {
        try (Stream<Path> files = Files.walk(REPOSITORY.resolve("docs/sample"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                write(copy.resolve(REPOSITORY.relativize(file)), Files.readString(file));
            }
        }
        Path start = copy.resolve(directory).normalize();
        int commands = 0;
        for (MatchResult block : BLOCK.matcher(Files.readString(REPOSITORY.resolve(page)))
                .results()
                .toList()) {
            String text = block.group(2);
            if (block.group(1).equals("yaml")) {
                // A YAML block starts with a comment that names its file.
                write(start.resolve(text.lines().findFirst().orElseThrow().substring("# ".length())), text);
                continue;
            }
            for (String step : text.substring("$ ".length()).split("(?m)^\\$ ", -1)) {
                String command = step.lines().findFirst().orElseThrow();
                assertEquals(step.substring(command.length() + 1), run(command, start), command);
                commands++;
            }
        }
        assertTrue(commands > 0);
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    private static String run(String command, Path directory) {
        List<String> arguments = WORD.matcher(command)
                .results()
                .map(word -> word.group(1) != null ? word.group(1) : word.group(2))
                .skip(1)
                .toList();
        var bytes = new ByteArrayOutputStream();
        var in = new StandardInput(InputStream.nullInputStream(), StreamKind.NULL_DEVICE);
        StandardOutput out = StandardOutput.pipe(bytes);
        Commands.run("greph", new Invocation(arguments, directory, Map.of("GREPH_NO_INDEX", "1"), in, out, out));
        return bytes.toString(StandardCharsets.UTF_8).replaceAll("(?m) +$", "");
    }
}
