package dev.greph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles each example in {@code docs/library.md} with only the imports that it shows, and checks what it prints. The
 * examples use relative paths, and so need a JVM in another directory. One such JVM runs them all, and restores the
 * directory between them.
 */
@Tag("slow")
class LibraryGuideTest {
    private static final Path GUIDE = Path.of("../docs/library.md");
    private static final String JAVA_BLOCK = "```java\n((?:import [\\w.]+;\n)*)\n?(.*?)```";
    private static final Pattern EXAMPLE = Pattern.compile(JAVA_BLOCK + "\n\n```text\n(.*?)```", Pattern.DOTALL);
    private static final Pattern SAMPLE_FILE = Pattern.compile("`src/App.java`:\n\n((?: {4}.*\n)+)");
    private static final String END_OF_EXAMPLE = "\f";
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    private static final String EXAMPLE_CLASS = """
            %s
            class Example%d {
                static void run() throws Exception {
            %s    }
            }
            """;

    private static final String RUNNER = """
            import java.nio.file.Files;
            import java.nio.file.Path;
            import java.util.Comparator;
            import java.util.stream.Stream;

            class Runner {
                public static void main(String[] arguments) throws Exception {
                    for (int i = 0; i < Integer.parseInt(arguments[0]); i++) {
                        try (Stream<Path> files = Files.walk(Path.of("."))) {
                            files.skip(1).sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
                        }
                        Files.writeString(Files.createDirectory(Path.of("src")).resolve("App.java"), arguments[1]);
                        try {
                            Class.forName("Example" + i).getDeclaredMethod("run").invoke(null);
                        } catch (java.lang.reflect.InvocationTargetException e) {
                            e.getCause().printStackTrace(System.out);
                        }
                        System.out.print(arguments[2]);
                    }
                    System.out.flush();
                }
            }
            """;

    private record Example(String imports, String statements, String output) {}

    @TestFactory
    Stream<DynamicTest> examplesPrintWhatTheGuideSays(@TempDir Path root) throws IOException {
        String guide = Files.readString(GUIDE);
        List<Example> examples = examplesOf(guide);
        assertEquals(guide.split("```java", -1).length - 1, examples.size(), "each example needs its output");
        String sample =
                SAMPLE_FILE.matcher(guide).results().findFirst().orElseThrow().group(1);

        String printed = run(root, compile(root, examples), examples.size(), sample.replaceAll("(?m)^ {4}", ""));

        String[] outputs = printed.split(END_OF_EXAMPLE, -1);
        assertEquals(examples.size() + 1, outputs.length, printed);
        return IntStream.range(0, examples.size())
                .mapToObj(i -> DynamicTest.dynamicTest(
                        examples.get(i).statements().lines().findFirst().orElseThrow(),
                        () -> assertEquals(examples.get(i).output(), outputs[i])));
    }

    @Test
    void theReadmeShowsOnlyExamplesOfTheGuide() throws IOException {
        List<Example> examples = examplesOf(Files.readString(GUIDE));
        List<MatchResult> shown = Pattern.compile(JAVA_BLOCK, Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../README.md")))
                .results()
                .toList();
        assertFalse(shown.isEmpty());
        for (MatchResult block : shown) {
            Example original = examples.stream()
                    .filter(example -> example.statements().equals(block.group(2)))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("not in the guide: " + block.group()));
            assertTrue(block.group(1).isEmpty() || block.group(1).equals(original.imports()), block.group());
        }
    }

    private static List<Example> examplesOf(String guide) {
        return EXAMPLE.matcher(guide)
                .results()
                .map(found -> new Example(found.group(1), found.group(2), found.group(3)))
                .toList();
    }

    /** Gives each example a source file of its own, so that none can use the imports of another. */
    private static Path compile(Path root, List<Example> examples) throws IOException {
        Path classes = Files.createDirectory(root.resolve("classes"));
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-cp", CLASS_PATH, "-d", classes.toString()));
        arguments.add(Files.writeString(root.resolve("Runner.java"), RUNNER).toString());
        for (int i = 0; i < examples.size(); i++) {
            Example example = examples.get(i);
            String source = EXAMPLE_CLASS.formatted(example.imports(), i, example.statements());
            arguments.add(Files.writeString(root.resolve("Example" + i + ".java"), source)
                    .toString());
        }
        var messages = new ByteArrayOutputStream();
        int status =
                ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments.toArray(String[]::new));
        assertEquals(0, status, messages.toString(StandardCharsets.UTF_8));
        return classes;
    }

    private static String run(Path root, Path classes, int count, String sample) throws IOException {
        Process java = new ProcessBuilder(
                        System.getProperty("java.home") + "/bin/java",
                        "-XX:TieredStopAtLevel=1",
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        CLASS_PATH + File.pathSeparator + classes,
                        "Runner",
                        Integer.toString(count),
                        sample,
                        END_OF_EXAMPLE)
                .directory(Files.createDirectory(root.resolve("work")).toFile())
                .redirectErrorStream(true)
                .start();
        return new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
}
