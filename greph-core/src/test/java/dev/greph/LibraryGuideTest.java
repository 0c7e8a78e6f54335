package dev.greph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Checks what each example in {@code docs/library.md} prints. They use relative paths, and so need a JVM in another folder.
 * One such JVM runs them all, and restores the folder between them.
 */
class LibraryGuideTest {
    private static final Path GUIDE = Path.of("../docs/library.md");
    private static final Pattern EXAMPLE = Pattern.compile("```java\n(.*?)```\n\n```text\n(.*?)```", Pattern.DOTALL);
    private static final Pattern SAMPLE_FILE = Pattern.compile("`src/App.java`:\n\n((?: {4}.*\n)+)");
    private static final String END_OF_EXAMPLE = "\f";

    private static final String PROGRAM = """
            import dev.greph.*;
            import dev.greph.code.*;
            import dev.greph.files.*;
            import dev.greph.index.*;
            import dev.greph.rewrite.*;
            import dev.greph.text.*;
            import java.io.*;
            import java.nio.charset.*;
            import java.nio.file.*;
            import java.nio.file.FileSystem;
            import java.time.*;
            import java.util.*;
            import java.util.concurrent.*;
            import java.util.stream.*;

            class Examples {
                public static void main(String[] arguments) throws Exception {
                    for (int i = 0; i < Integer.parseInt(arguments[0]); i++) {
                        try (Stream<Path> files = Files.walk(Path.of("."))) {
                            files.skip(1).sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
                        }
                        Files.writeString(Files.createDirectory(Path.of("src")).resolve("App.java"), arguments[1]);
                        try {
                            Examples.class.getDeclaredMethod("example" + i).invoke(null);
                        } catch (java.lang.reflect.InvocationTargetException e) {
                            e.getCause().printStackTrace(System.out);
                        }
                        System.out.print(arguments[2]);
                    }
                    System.out.flush();
                }
            %s}
            """;

    @TestFactory
    Stream<DynamicTest> examplesPrintWhatTheGuideSays(@TempDir Path root) throws IOException {
        String guide = Files.readString(GUIDE);
        List<MatchResult> examples = EXAMPLE.matcher(guide).results().toList();
        assertEquals(guide.split("```java", -1).length - 1, examples.size(), "each example needs its output");
        String sample =
                SAMPLE_FILE.matcher(guide).results().findFirst().orElseThrow().group(1);

        String printed = run(root, examples, sample.replaceAll("(?m)^ {4}", ""));

        String[] outputs = printed.split(END_OF_EXAMPLE, -1);
        assertEquals(examples.size() + 1, outputs.length, printed);
        return IntStream.range(0, examples.size())
                .mapToObj(i -> DynamicTest.dynamicTest(
                        examples.get(i).group(1).lines().findFirst().orElseThrow(),
                        () -> assertEquals(examples.get(i).group(2), outputs[i])));
    }

    @Test
    void theReadmeShowsOnlyExamplesOfTheGuide() throws IOException {
        String guide = Files.readString(GUIDE);
        List<MatchResult> shown = Pattern.compile("```java\n.*?```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../README.md")))
                .results()
                .toList();
        assertFalse(shown.isEmpty());
        shown.forEach(example -> assertTrue(guide.contains(example.group()), example.group()));
    }

    private static String run(Path root, List<MatchResult> examples, String sample) throws IOException {
        String methods = IntStream.range(0, examples.size())
                .mapToObj(i -> "static void example" + i + "() throws Exception {\n"
                        + examples.get(i).group(1) + "}\n")
                .collect(Collectors.joining());
        Path source = Files.writeString(root.resolve("Examples.java"), PROGRAM.formatted(methods));
        Process java = new ProcessBuilder(
                        System.getProperty("java.home") + "/bin/java",
                        "-XX:TieredStopAtLevel=1",
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString(),
                        Integer.toString(examples.size()),
                        sample,
                        END_OF_EXAMPLE)
                .directory(Files.createDirectory(root.resolve("work")).toFile())
                .redirectErrorStream(true)
                .start();
        return new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
}
