package dev.greph;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the program in {@code src/released}, as it was compiled against the first release, on today's classes. */
class ReleasedProgramTest {
    private static final Path RELEASED = Path.of("src/test/resources/released");

    @Test
    void linksAndPrintsWhatItDidThen(@TempDir Path folder) throws Exception {
        List<String> then = Files.readAllLines(RELEASED.resolve("output.txt"));
        URL[] jar = {RELEASED.resolve("program.jar").toUri().toURL()};

        try (var loader = new URLClassLoader(jar, getClass().getClassLoader())) {
            Object output = loader.loadClass("released.Program")
                    .getMethod("run", Path.class)
                    .invoke(null, folder);

            List<String> now = output.toString().lines().toList();
            assertEquals(then.size(), now.size());
            assertAll(IntStream.range(0, then.size()).mapToObj(i -> () -> assertEquals(then.get(i), now.get(i))));
        }
    }
}
