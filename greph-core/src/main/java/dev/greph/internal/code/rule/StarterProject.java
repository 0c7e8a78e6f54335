package dev.greph.internal.code.rule;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The project that {@code greph --init} writes: one rule, and its test. */
public final class StarterProject {
    private static final List<String> FILES =
            List.of("sgconfig.yml", "rules/is-empty.yml", "rule-tests/is-empty-test.yml");

    private StarterProject() {}

    /** Writes the files, and returns their names. If one of them exists, it throws and writes none. */
    public static List<String> writeIn(Path directory) throws IOException {
        for (String name :
                Stream.concat(FILES.stream(), Stream.of("sgconfig.yaml")).toList()) {
            if (Files.exists(directory.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                throw new FileAlreadyExistsException(name);
            }
        }
        for (String name : FILES) {
            Path file = directory.resolve(name);
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            try (InputStream content =
                    Objects.requireNonNull(StarterProject.class.getResourceAsStream("starter/" + name))) {
                Files.copy(content, file);
            }
        }
        return FILES;
    }
}
