package dev.greph.consumers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/** Runs the projects in {@code src/it/consumers}, which Maven has built against the installed artifacts. */
class ConsumerIT {
    private static final Path BUILT = Path.of("target/it/consumers");
    private static final Path PROGRAM = BUILT.resolve("program/target/program-1.jar");
    private static final Path THIS_JDK = Path.of(System.getProperty("java.home"));
    private static final byte[] NEEDLE = "needle\n".getBytes(StandardCharsets.US_ASCII);

    private static final String TEXT_FEATURES = """
            text: 1
            look-behind: 1
            encoding: true
            diff: true
            changed: 1
            """;
    private static final String EVERYTHING = TEXT_FEATURES + """
            python: [print(needle)]
            ruby: [b + 1]
            any language: [b + 1]
            broken python: [f(1)]
            broken java: [f(1)]
            rules: [print(needle)]
            compression: 4
            archives: 2
            """;
    private static final String WITHOUT_RUBY = TEXT_FEATURES + "python: [print(needle)]\n" + "ruby: "
            + lacksGrammar("Ruby", "ruby") + "any language: " + lacksGrammar("Ruby", "ruby");
    private static final String BEYOND_PYTHON = "broken java: " + lacksGrammar("Java", "java")
            + "rules: " + lacksFormat("reading YAML")
            + "compression: " + lacksFormat("decompressing")
            + "archives: " + lacksFormat("reading an archive");

    @TempDir
    static Path directory;

    private static String lacksGrammar(String language, String classifier) {
        return "parsing " + language + " needs a library that is missing: add the dependency"
                + " dev.greph:greph-grammars with the classifier " + classifier + "\n";
    }

    private static String lacksFormat(String feature) {
        return feature + " needs a library that is missing: add the dependency dev.greph:greph-formats\n";
    }

    @BeforeAll
    static void writeFiles() throws IOException {
        // A rule with several stars is one that JGit matches.
        Files.writeString(directory.resolve(".ignore"), "s*k*.txt\n");
        Files.write(directory.resolve("skipped.txt"), NEEDLE);
        Files.writeString(directory.resolve("a.py"), "print(thread)\n");
        git("init", "-q");
        git("add", "a.py");
        git("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-q", "-m", "first");
        git("gc", "-q");
        Files.writeString(directory.resolve("a.py"), "print(needle)\n");
        Files.writeString(directory.resolve("a.rb"), "a = b + 1\n");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(directory.resolve("a.gz")))) {
            out.write(NEEDLE);
        }
        try (OutputStream out =
                new XZOutputStream(Files.newOutputStream(directory.resolve("a.xz")), new LZMA2Options(0))) {
            out.write(NEEDLE);
        }
        // One Zstandard frame with one block, which is stored as it is.
        Files.write(
                directory.resolve("a.zst"),
                HexFormat.of().parseHex("28b52ffd0000390000" + HexFormat.of().formatHex(NEEDLE)));
        try (var out = new ZipOutputStream(Files.newOutputStream(directory.resolve("a.zip")))) {
            out.putNextEntry(new ZipEntry("a.txt"));
            out.write(NEEDLE);
        }
    }

    private static void git(String... arguments) throws IOException {
        var builder = new ProcessBuilder("git").directory(directory.toFile());
        builder.command().addAll(List.of(arguments));
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        builder.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
        assertEquals(0, builder.start().onExit().join().exitValue());
    }

    static Set<Path> jdks() throws IOException {
        Set<Path> homes = new TreeSet<>(Set.of(THIS_JDK.toRealPath()));
        for (File home : Objects.requireNonNullElse(new File("/usr/lib/jvm").listFiles(), new File[0])) {
            Path release = home.toPath().resolve("release");
            if (Files.exists(release) && Files.readString(release).matches("(?s).*JAVA_VERSION=\"(17|25)\\b.*")) {
                homes.add(home.toPath().toRealPath());
            }
        }
        return homes;
    }

    private static List<String> jarsOf(String project) throws IOException {
        return List.of(
                Files.readString(BUILT.resolve(project + "/target/classpath")).split(File.pathSeparator));
    }

    private static String pathOf(String project) throws IOException {
        return PROGRAM + File.pathSeparator + String.join(File.pathSeparator, jarsOf(project));
    }

    private static String onClassPath(Path jdk, String path) throws IOException {
        return run(jdk, "--enable-native-access=ALL-UNNAMED", "-cp", path, "example.Consumer");
    }

    private static String onModulePath(Path jdk, String path) throws IOException {
        String parser = path.contains("greph-tree-sitter") ? ",dev.greph.treesitter" : "";
        return run(jdk, "--enable-native-access=dev.greph" + parser, "-p", path, "-m", "example/example.Consumer");
    }

    private static String run(Path jdk, String... arguments) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(jdk + "/bin/java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
        if (Files.readString(jdk.resolve("release")).matches("(?s).*JAVA_VERSION=\"(2[4-9]|[3-9]\\d).*")) {
            // The Zstandard decoder would otherwise make the JVM warn.
            command.add("--sun-misc-unsafe-memory-access=allow");
        }
        command.addAll(List.of(arguments));
        command.add(directory.toString());
        Process java = new ProcessBuilder(command).redirectErrorStream(true).start();
        return new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    @Test
    void worksOnTheClassPath() throws IOException {
        assertEquals(EVERYTHING, onClassPath(THIS_JDK, pathOf("program")));
    }

    @ParameterizedTest
    @MethodSource("jdks")
    void worksWithEveryJarOnTheModulePath(Path jdk) throws IOException {
        assertEquals(EVERYTHING, onModulePath(jdk, pathOf("program")));
    }

    @ParameterizedTest
    @MethodSource("jdks")
    void worksInAShadedJar(Path jdk) throws IOException {
        assertEquals(EVERYTHING, onClassPath(jdk, BUILT + "/shaded/target/shaded-1.jar"));
    }

    @Test
    void textAloneNamesWhatOtherFeaturesNeed() throws IOException {
        String expected = WITHOUT_RUBY + "broken python: " + lacksGrammar("Python", "python") + BEYOND_PYTHON;
        assertEquals(expected, onClassPath(THIS_JDK, pathOf("text")));
        assertEquals(expected, onModulePath(THIS_JDK, pathOf("text")));
    }

    @Test
    void oneGrammarServesItsLanguageOnly() throws IOException {
        assertEquals(
                WITHOUT_RUBY + "broken python: [f(1)]\n" + BEYOND_PYTHON,
                onModulePath(THIS_JDK, pathOf("one-grammar")));
    }

    @ParameterizedTest
    @CsvSource({"text, 4, 5", "one-grammar, 6, 6"})
    void theSmallArtifactsStaySmall(String project, int maxJars, int maxMegabytes) throws IOException {
        List<String> jars = jarsOf(project);
        long bytes = jars.stream().mapToLong(jar -> new File(jar).length()).sum();
        assertTrue(jars.size() <= maxJars, jars.toString());
        assertTrue(bytes <= maxMegabytes * 1_000_000L, bytes + " bytes");
    }

    @Test
    void comesWithSourcesAndJavadoc() throws IOException {
        String jar = jarsOf("program").stream()
                .filter(entry -> entry.contains("greph-core"))
                .findFirst()
                .orElseThrow();
        Stream.of("sources", "javadoc")
                .forEach(kind ->
                        assertTrue(Files.exists(Path.of(jar.replaceFirst("\\.jar$", "-" + kind + ".jar"))), kind));
    }
}
