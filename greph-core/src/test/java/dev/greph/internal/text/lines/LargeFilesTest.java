package dev.greph.internal.text.lines;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.files.Scope;
import dev.greph.internal.files.io.DirectoryReader;
import dev.greph.internal.files.walk.Walker;
import dev.greph.internal.text.match.CompiledQuery;
import dev.greph.text.LineSink;
import dev.greph.text.SearchOptions;
import dev.greph.text.TextPattern;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shortcuts for files larger than one read, and for huge lines, against a search of the same bytes in memory. */
class LargeFilesTest {
    private static final CompiledQuery NEEDLE = new CompiledQuery(TextPattern.regex("ne+dle"));

    private static LineSink into(List<String> lines) {
        return line -> lines.add(line.number() + ":" + line.offset() + ":" + (line.end() - line.start()));
    }

    private static List<String> inMemory(byte[] content) throws IOException {
        List<String> lines = new ArrayList<>();
        new LineSearcher(NEEDLE, ReadOptions.of(SearchOptions.defaults())).bytes(content, content.length, into(lines));
        return lines;
    }

    /** Where the JVM cannot make system calls of its own, this tests the usual reading instead. */
    @Test
    void skimmingMissesNoMatchNearTheEdgeOfARead(@TempDir Path directory) throws IOException {
        DirectoryReader.link();
        var random = new Random(5);
        int read = 96 << 10;
        Map<String, List<String>> expected = new ConcurrentHashMap<>();
        for (int file = 0; file < 80; file++) {
            String line = "x".repeat(file % 8 == 0 ? 70_000 : random.nextInt(60)) + "\n";
            int size = (1 + random.nextInt(3)) * read + random.nextInt(3) * random.nextInt(40);
            var text = new StringBuilder(line.repeat(size / line.length() + 1).substring(0, size));
            int at = Math.min(size - 6, (1 + random.nextInt(3)) * read - random.nextInt(random.nextBoolean() ? 8 : 90));
            text.replace(at, at + 6, file % 5 == 0 ? "noodle" : "needle");
            byte[] content = text.toString().getBytes(StandardCharsets.UTF_8);
            Files.write(directory.resolve("f" + file), content);
            expected.put("f" + file, inMemory(content));
        }
        Map<String, List<String>> actual = new ConcurrentHashMap<>();

        Walker.run(Scope.of(directory), null, () -> {
            var search = new LineSearcher(NEEDLE, ReadOptions.of(SearchOptions.defaults()));
            return entry -> {
                List<String> lines = new ArrayList<>();
                assertEquals(entry.size(), search.entry(entry, into(lines)).bytesSearched());
                actual.put(entry.name(), lines);
                return true;
            };
        });

        assertEquals(expected, actual);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aHugeLineIsHeldInLittleMoreThanItsLength(int threads, @TempDir Path directory) throws IOException {
        int huge = 17 << 20;
        String text = "needle\nhay\n".repeat(300_000) + "x".repeat(huge) + "needle\nneedle";
        byte[] content = text.getBytes(StandardCharsets.UTF_8);
        List<String> lines = new ArrayList<>();
        LineSink sink = line -> {
            assertTrue(line.bytes().length < huge + (1 << 20));
            return into(lines).selected(line);
        };

        new LineSearcher(NEEDLE, ReadOptions.of(SearchOptions.defaults().withThreads(threads)))
                .file(Files.write(directory.resolve("f"), content), content.length, sink);

        assertEquals(inMemory(content), lines);
    }
}
