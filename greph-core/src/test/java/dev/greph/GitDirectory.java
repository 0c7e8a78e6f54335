package dev.greph;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A directory in which a test runs the real git, so that what is read is what users have. */
public record GitDirectory(Path path) {
    public static GitDirectory init(Path path) throws IOException {
        var directory = new GitDirectory(Files.createDirectories(path));
        directory.git("init -q -b main");
        return directory;
    }

    /** Runs git with arguments that are separated by spaces, and returns its output. */
    public String git(String arguments) {
        List<String> command =
                new ArrayList<>(List.of("git", "-c", "user.name=test", "-c", "user.email=test@example.com"));
        command.addAll(List.of(arguments.split(" ")));
        var builder = new ProcessBuilder(command).directory(path.toFile()).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        builder.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
        builder.environment().put("GIT_CONFIG_NOSYSTEM", "1");
        try {
            Process process = builder.start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertEquals(0, process.onExit().join().exitValue(), output);
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public GitDirectory write(String name, String text) throws IOException {
        Files.createDirectories(path.resolve(name).getParent());
        Files.writeString(path.resolve(name), text);
        return this;
    }

    public void commit() {
        git("add -A");
        git("commit -q -m change");
    }
}
