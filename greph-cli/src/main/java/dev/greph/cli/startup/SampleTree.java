package dev.greph.cli.startup;

import dev.greph.cli.Commands;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.PipeAwareStream;
import dev.greph.cli.invocation.StandardInput;
import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.invocation.StreamKind;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;

/**
 * A directory of made-up text and source code, in which {@link Training} and {@link WarmUp} run their searches.
 *
 * @param home the searches' home directory, which gets their indexes
 */
record SampleTree(Path root, Path home) {
    /** The languages that have a parser of ours, and Ruby, which stands for those that tree-sitter parses. */
    static final List<String> EXTENSIONS = List.of("java", "js", "ts", "py", "go", "rb");

    private static final int FILES_PER_DIRECTORY = 16;
    private static final String[] WORDS = ("static int return if else struct void const for value index buffer size "
                    + "count result NULL MAX_SIZE 0x1f2e3d4c 42 = == != + -> ( ) { } ; , * & the of /* */ list_add Name")
            .split(" ");

    /** Words that occur in few files, like the words that people search for. */
    private static final String[] RARE_WORDS = {"RARE_TOKEN", "spin_lock", "Deadline", "naïve", "λόγος", "ABC12345"};

    /** Writes {@code small.txt}, and a directory {@code small} with one such file. */
    void writeSmall() throws IOException {
        String text = "The index has a size(), and a count of MAX_1.x that we minimize.\nNothing is here.\n".repeat(8);
        Files.writeString(Files.createDirectories(root.resolve("small")).resolve("a.txt"), text);
        Files.writeString(root.resolve("small.txt"), text);
    }

    /** Writes {@code d0} to {@code d7} with subdirectories, and {@code large.txt}, which has all their text again. */
    void writeText(int directories, int maxLines) throws IOException {
        Files.createDirectories(root.resolve(".git/info"));
        Files.writeString(root.resolve(".gitignore"), "*.o\n/large.txt\nbuild/\n*.sw[op]\nd*/*.t*p\n**/cache/**\n");
        var random = new Random(1);
        for (int number = 0; number < directories; number++) {
            Path parent =
                    Files.createDirectories(root.resolve(number < 8 ? "d" + number : "d" + number % 8 + "/e" + number));
            var all = new StringBuilder();
            for (int file = 0; file < FILES_PER_DIRECTORY; file++) {
                String text = text(random, 1 + random.nextInt(file == 0 ? 7 * maxLines : maxLines));
                Files.writeString(parent.resolve("f" + file + (file % 8 == 7 ? ".tmp" : ".c")), text);
                all.append(text);
            }
            Files.writeString(root.resolve("large.txt"), all, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            Files.write(parent.resolve("data.bin"), new byte[100]);
        }
    }

    private static String text(Random random, int lines) {
        var text = new StringBuilder();
        for (int line = 0; line < lines; line++) {
            text.append("\t".repeat(random.nextInt(3)));
            for (int word = random.nextInt(14); word > 0; word--) {
                String[] words = random.nextInt(3000) == 0 ? RARE_WORDS : WORDS;
                text.append(words[random.nextInt(words.length)]).append(word > 1 ? " " : "");
            }
            text.append('\n');
        }
        return text.toString();
    }

    /** Writes {@code rules.yml}, and for each extension the files {@code code/EXTENSION/a0.EXTENSION} and so on. */
    void writeCode(int files, int copiesPerFile) throws IOException {
        for (String extension : EXTENSIONS) {
            Path parent = Files.createDirectories(root.resolve("code/" + extension));
            String code = sample(extension).repeat(copiesPerFile);
            // Ruby gets few files, since tree-sitter is slow and its native code gains nothing from training.
            for (int file = 0; file < (extension.equals("rb") ? Math.min(files, 4) : files); file++) {
                // No two files are equal, so that none can be answered from another's stored tree.
                Files.writeString(parent.resolve("a" + file + "." + extension), code + "\n".repeat(file));
            }
        }
        Files.writeString(root.resolve("rules.yml"), sample("yml"));
    }

    private static String sample(String extension) throws IOException {
        try (InputStream in = Objects.requireNonNull(SampleTree.class.getResourceAsStream(extension + ".sample"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    /** Runs a command, whose words are separated by spaces, and discards its output. Returns the exit status. */
    int run(String command, boolean usesIndexes) {
        return run(command, usesIndexes, StandardOutput.pipe(new PipeAwareStream(OutputStream.nullOutputStream())));
    }

    int run(String command, boolean usesIndexes, StandardOutput output) {
        List<String> words = List.of(command.split(" "));
        var input = new StandardInput(InputStream.nullInputStream(), StreamKind.NULL_DEVICE);
        Map<String, String> environment =
                Map.of("LC_ALL", "C.UTF-8", "HOME", home.toString(), "GREPH_NO_INDEX", usesIndexes ? "" : "1");
        return Commands.run(
                words.get(0), new Invocation(words.subList(1, words.size()), root, environment, input, output, output));
    }
}
