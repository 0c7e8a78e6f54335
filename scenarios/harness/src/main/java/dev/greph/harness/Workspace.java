package dev.greph.harness;

import dev.greph.cli.Commands;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.StandardInput;
import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.invocation.StreamKind;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** A temporary copy of a scenario's fixtures, with an empty home directory beside it. */
public final class Workspace implements AutoCloseable {
    /**
     * Fixtures write a leading dot as this prefix, because git cannot store a {@code .git} and would obey a {@code
     * .gitignore}.
     */
    private static final String SPELLED_DOT = "dot.";

    private final Scenario scenario;
    private final Path temporary;
    private final Path root;
    private final Map<String, String> original;

    Workspace(Scenario scenario, Path setup) throws IOException {
        this.scenario = scenario;
        temporary = Files.createTempDirectory("greph-scenario").toRealPath();
        root = Files.createDirectory(temporary.resolve("work"));
        Files.createDirectory(temporary.resolve("home"));
        if (Files.isDirectory(setup)) {
            for (Path fixture : tree(setup).stream().skip(1).toList()) {
                Files.copy(
                        fixture,
                        root.resolve(realName(setup.relativize(fixture).toString())),
                        LinkOption.NOFOLLOW_LINKS,
                        StandardCopyOption.COPY_ATTRIBUTES);
            }
        }
        original = snapshot(root);
    }

    static String realName(String fixture) {
        return ("/" + fixture).replace("/" + SPELLED_DOT, "/.").substring(1);
    }

    /** Lists a directory and everything below it, name by name. */
    private static List<Path> tree(Path directory) throws IOException {
        try (Stream<Path> paths = Files.walk(directory)) {
            return paths.sorted(Comparator.comparing(path -> path.toString().replace('/', '\0')))
                    .toList();
        }
    }

    /** Returns the content of each regular file in a directory, which need not exist. */
    static Map<String, String> snapshot(Path directory) throws IOException {
        Map<String, String> files = new LinkedHashMap<>();
        for (Path path : Files.isDirectory(directory) ? tree(directory) : List.<Path>of()) {
            if (Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
                files.put(directory.relativize(path).toString(), Outcome.text(Files.readAllBytes(path)));
            }
        }
        return files;
    }

    public static void delete(Path directory) throws IOException {
        List<Path> paths = Files.exists(directory) ? tree(directory) : List.of();
        for (int i = paths.size() - 1; i >= 0; i--) {
            Files.delete(paths.get(i));
        }
    }

    private Path workingDirectory() {
        return root.resolve(Objects.requireNonNullElse(scenario.cwd(), ""));
    }

    private Map<String, String> environment() {
        var environment = new HashMap<>(Map.of(
                "HOME",
                temporary.resolve("home").toString(),
                "LC_ALL",
                "C.UTF-8",
                "TERM",
                "xterm",
                "PATH",
                "/usr/bin:/bin"));
        Objects.requireNonNullElse(scenario.env(), Map.<String, String>of())
                .forEach((name, value) -> environment.put(name, value.replace("$WORK", root.toString())));
        return environment;
    }

    private byte[] input() {
        return Objects.requireNonNullElse(scenario.stdin(), "").getBytes(StandardCharsets.UTF_8);
    }

    /** Runs one of our commands in this JVM. */
    Outcome runInProcess(List<String> words) throws IOException {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var in = new StandardInput(
                new ByteArrayInputStream(input()), scenario.stdin() == null ? StreamKind.NULL_DEVICE : StreamKind.PIPE);
        var invocation = new Invocation(
                words.subList(1, words.size()),
                workingDirectory(),
                environment(),
                in,
                StandardOutput.pipe(out),
                StandardOutput.pipe(err));
        int status =
                words.get(0).equals("library") ? LibraryProbe.run(invocation) : Commands.run(words.get(0), invocation);
        return outcome(status, out.toByteArray(), err.size() > 0);
    }

    /** Runs a program, with the arguments that follow the first word. */
    Outcome runProcess(Path program, List<String> words) throws IOException {
        Path errors = temporary.resolve("errors");
        var builder = new ProcessBuilder(
                        ScenarioCheck.joined(List.of(program.toString()), words.subList(1, words.size())))
                .directory(workingDirectory().toFile())
                .redirectError(errors.toFile());
        builder.environment().keySet().retainAll(List.of("JAVA_HOME", "GREPH_JAVA_HOME"));
        builder.environment().put("GREPH_NO_SERVER", "1");
        builder.environment().putAll(environment());
        if (scenario.stdin() == null) {
            builder.redirectInput(new File("/dev/null"));
        }
        Process process = builder.start();
        try (OutputStream in = process.getOutputStream()) {
            if (scenario.stdin() != null) {
                in.write(input());
            }
        }
        byte[] output = process.getInputStream().readAllBytes();
        return outcome(process.onExit().join().exitValue(), output, Files.size(errors) > 0);
    }

    private Outcome outcome(int status, byte[] output, boolean complained) throws IOException {
        Map<String, String> written = snapshot(root);
        written.entrySet().removeAll(original.entrySet());
        return new Outcome(status, Outcome.text(output).replace(root.toString(), "$WORK"), complained, written);
    }

    @Override
    public void close() throws IOException {
        delete(temporary);
    }
}
