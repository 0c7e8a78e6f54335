package released;

import dev.greph.files.FileWalk;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/**
 * A program that uses the whole API of release 0.1.0. It was compiled against that release, and its jar and output are kept
 * in {@code src/test/resources/released}. No build compiles it again; {@code docs/testing.md} says how to record it.
 */
public final class Program {
    final Path root;
    private final StringBuilder transcript = new StringBuilder();

    private Program(Path root) {
        this.root = root;
    }

    public static void main(String[] arguments) throws Exception {
        System.out.write(run(Path.of(arguments[0])).getBytes(StandardCharsets.UTF_8));
        System.out.flush();
    }

    /** Works in an empty folder, and returns a line for each call. */
    public static String run(Path folder) throws Exception {
        var program = new Program(folder.toRealPath());
        new TextCalls(program).run();
        new FileCalls(program).run();
        new CodeCalls(program).run();
        new RewriteCalls(program).run();
        new IndexCalls(program).run();
        return program.transcript.toString();
    }

    /** Records a call's result, or what it throws. */
    void show(String label, Callable<?> call) {
        String result;
        try {
            result = String.valueOf(call.call());
        } catch (Exception e) {
            result = "throws " + e;
        }
        String line = label + ": "
                + result.replace(root.toString(), "ROOT")
                        .replace(root.toString().substring(1), "ROOT");
        line.chars()
                .forEach(c -> transcript.append(c < ' ' || c > '~' ? "\\u%04x".formatted(c) : Character.toString(c)));
        transcript.append('\n');
    }

    /** Records the kind of what a call throws, where the wording of the message is no promise. */
    void showFailure(String label, Callable<?> call) {
        show(label, () -> {
            try {
                return "returns " + call.call();
            } catch (Exception e) {
                return "throws " + e.getClass().getName();
            }
        });
    }

    Path write(String name, String text) throws IOException {
        return write(name, bytes(text));
    }

    Path write(String name, byte[] content) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        return Files.write(root.resolve(name), content);
    }

    /** Starts a walk of a folder that does not depend on the user's own settings. */
    FileWalk.Builder walk(String folder) {
        return FileWalk.builder().workingDirectory(root.resolve(folder)).environment(Map.of("HOME", root + "/home"));
    }

    static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    static String latin(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }

    static List<Object> all(Object... values) {
        return Arrays.asList(values);
    }

    static <T> List<T> drain(Stream<T> stream) {
        try (stream) {
            return stream.toList();
        }
    }
}
