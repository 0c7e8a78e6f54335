package dev.greph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the project in {@code src/it/consumer}, which Maven has built against the installed artifact, on each JDK. */
class ConsumerIT {
    private static final Path BUILT = Path.of("target/it/consumer/target");

    static Set<Path> jdks() throws IOException {
        Set<Path> homes =
                new TreeSet<>(Set.of(Path.of(System.getProperty("java.home")).toRealPath()));
        for (File home : Objects.requireNonNullElse(new File("/usr/lib/jvm").listFiles(), new File[0])) {
            Path release = home.toPath().resolve("release");
            if (Files.exists(release) && Files.readString(release).matches("(?s).*JAVA_VERSION=\"(17|25)\\b.*")) {
                homes.add(home.toPath().toRealPath());
            }
        }
        return homes;
    }

    private static String classPath() throws IOException {
        return Files.readString(BUILT.resolve("classpath"));
    }

    @ParameterizedTest
    @MethodSource("jdks")
    void searchesAndRewrites(Path jdk, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("A.java"), "class A {\n    boolean idle = jobs.size() == 0;\n}\n");
        Process java = new ProcessBuilder(
                        jdk + "/bin/java",
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        BUILT.resolve("classes") + File.pathSeparator + classPath(),
                        "example.Consumer",
                        folder.toString())
                .redirectErrorStream(true)
                .start();
        List<String> lines = java.inputReader()
                .lines()
                .filter(line -> !line.startsWith("SLF4J"))
                .toList();
        assertEquals(List.of("text on line 2", "code with jobs", "problems: []"), lines);
        assertEquals("class A {\n    boolean idle = jobs.isEmpty();\n}\n", Files.readString(file));
    }

    @Test
    void comesWithSourcesJavadocAndAModuleName() throws IOException {
        String jar = Stream.of(classPath().split(File.pathSeparator))
                .filter(entry -> entry.contains("greph-core"))
                .findFirst()
                .orElseThrow();
        assertTrue(ModuleFinder.of(Path.of(jar)).find("dev.greph").isPresent());
        for (String classifier : List.of("sources", "javadoc")) {
            assertTrue(Files.exists(Path.of(jar.replaceFirst("\\.jar$", "-" + classifier + ".jar"))), classifier);
        }
    }
}
