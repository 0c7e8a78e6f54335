package dev.greph.harness;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * What one run did. Bytes are kept as Latin-1 strings, one char each.
 *
 * @param complained whether it wrote on standard error
 * @param written the files that it changed or made
 */
record Outcome(int status, String output, boolean complained, Map<String, String> written) {
    /** What a recording holds beside the output. */
    record Notes(List<String> command, String version, int status, boolean complained) {}

    static String text(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }

    void save(Path file, List<String> command, String version) throws IOException {
        write(file, output);
        Repository.writeJson(Path.of(file + ".status.json"), new Notes(command, version, status, complained));
        for (Map.Entry<String, String> changed : written.entrySet()) {
            write(Path.of(file + ".files", changed.getKey()), changed.getValue());
        }
    }

    private static void write(Path file, String content) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        Files.writeString(file, content, StandardCharsets.ISO_8859_1);
    }

    static Notes notes(Path file) throws IOException {
        return Repository.JSON.readValue(new File(file + ".status.json"), Notes.class);
    }

    static Outcome load(Path file) throws IOException {
        Notes notes = notes(file);
        return new Outcome(
                notes.status,
                text(Files.readAllBytes(file)),
                notes.complained,
                Workspace.snapshot(Path.of(file + ".files")));
    }
}
