package dev.greph.internal.code.rule;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.io.AtomicFiles;
import dev.greph.internal.files.io.UserDirectories;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** The real paths of trusted {@code sgconfig.yml} files. The list is ast-grep's own, so either tool's answer serves both. */
public final class TrustedProjects {
    private final Path file;

    public TrustedProjects(Map<String, String> environment) {
        file = UserDirectories.of(environment, "XDG_CONFIG_HOME", ".config").resolve("ast-grep/trusted-configs.json");
    }

    /** A quick check, without parsing, for the usual case that no project is trusted. It is always safe to return false. */
    public boolean isSurelyEmpty() {
        return file.toFile().length() <= "[]\n".length();
    }

    /** A list that cannot be read trusts nothing. */
    public boolean contains(Path config) {
        try {
            return read().contains(OsStrings.of(config));
        } catch (IOException e) {
            return false;
        }
    }

    public void set(Path config, boolean trusted) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        try (var lock = FileChannel.open(
                file.resolveSibling("trusted-configs.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            Set<String> paths = new TreeSet<>(read());
            if (trusted ? paths.add(OsStrings.of(config)) : paths.remove(OsStrings.of(config))) {
                AtomicFiles.write(
                        file,
                        new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsBytes(paths));
            }
        }
    }

    private List<String> read() throws IOException {
        List<String> paths = new ArrayList<>();
        if (!isSurelyEmpty()) {
            new ObjectMapper().readTree(Files.readAllBytes(file)).forEach(path -> paths.add(path.asText()));
        }
        return paths;
    }

    @Override
    public String toString() {
        return OsStrings.of(file);
    }
}
