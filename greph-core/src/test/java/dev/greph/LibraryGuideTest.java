package dev.greph;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs each example in {@code docs/library.md}, in a JVM of its own, and checks what it prints. */
class LibraryGuideTest {
    private static final Pattern EXAMPLE = Pattern.compile("```java\n(.*?)```\n\n```text\n(.*?)```", Pattern.DOTALL);
    private static final List<String> PACKAGES = List.of(
            "dev.greph",
            "dev.greph.code",
            "dev.greph.files",
            "dev.greph.index",
            "dev.greph.rewrite",
            "dev.greph.text",
            "java.nio.file",
            "java.util");

    @TestFactory
    Stream<DynamicTest> examplesPrintWhatTheGuideSays(@TempDir Path root) throws IOException {
        String guide = Files.readString(Path.of("../docs/library.md"));
        assertEquals(
                guide.split("```java", -1).length - 1,
                EXAMPLE.matcher(guide).results().count());
        return EXAMPLE.matcher(guide)
                .results()
                .map(example -> DynamicTest.dynamicTest(
                        example.group(1).lines().findFirst().orElseThrow(),
                        () -> assertEquals(
                                example.group(2), run(Files.createTempDirectory(root, "example"), example.group(1)))));
    }

    private static String run(Path folder, String body) throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("src")).resolve("App.java"), """
                class App {
                    boolean idle() { return jobs.size() == 0; } // needle
                }
                """);
        String imports = PACKAGES.stream().map(name -> "import " + name + ".*;").collect(Collectors.joining());
        Files.writeString(
                folder.resolve("Example.java"),
                imports + "class Example { public static void main(String[] a) throws Exception {\n" + body + "}}");
        // An example that names no language must work without the parser's jars.
        boolean parses = body.contains("Language.") || body.contains("language:");
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> parses || !entry.contains("tree-sitter"))
                .collect(Collectors.joining(File.pathSeparator));
        Process java = new ProcessBuilder(
                        System.getProperty("java.home") + "/bin/java",
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        classPath,
                        "Example.java")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        return new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
}
