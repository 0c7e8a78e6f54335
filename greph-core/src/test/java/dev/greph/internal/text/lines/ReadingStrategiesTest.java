package dev.greph.internal.text.lines;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.greph.internal.text.lines.ReadOptions.Mapping;
import dev.greph.internal.text.match.CompiledQuery;
import dev.greph.text.LineSink;
import dev.greph.text.Lines;
import dev.greph.text.SearchOptions;
import dev.greph.text.TextPattern;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** However a file is read (whole, through a window, mapped, or in slices on several threads), the events are the same. */
class ReadingStrategiesTest {
    private static final List<Sizes> SIZES = List.of(
            new Sizes(1, 0, Long.MAX_VALUE, 1),
            new Sizes(7, 0, Long.MAX_VALUE, 1),
            new Sizes(16, 0, 1, 5),
            new Sizes(64, 0, 1, 100));

    @Test
    void agreeWithReadingTheWhole(@TempDir Path directory) throws IOException {
        var random = new Random(3);
        Path file = directory.resolve("f");
        for (int round = 0; round < 400; round++) {
            var text = new StringBuilder();
            for (int left = random.nextInt(120); left > 0; left--) {
                text.append(List.of("a", "b", "ab", "\n", "\n", "é", "\r\n").get(random.nextInt(7)));
            }
            byte[] bytes = text.toString().getBytes(StandardCharsets.UTF_8);
            Files.write(file, bytes);
            TextPattern query = TextPattern.regex(
                    List.of("ab", "^$", "b$", "é\\w", "aaa|bbb").get(random.nextInt(5)));
            boolean context = random.nextBoolean();
            SearchOptions lines = SearchOptions.defaults()
                    .withInverted(random.nextBoolean())
                    .withContext(context ? random.nextInt(3) : 0, context ? random.nextInt(3) : 0)
                    .withLimit(random.nextBoolean() ? Long.MAX_VALUE : random.nextInt(4))
                    .withThreads(3);
            Mapping mapping = random.nextBoolean() ? Mapping.ALWAYS : Mapping.NEVER;
            var options = new ReadOptions(lines, ReadOptions.PastLimit.CONTEXT, mapping, false, false);
            var unskipping = new ReadOptions(lines, ReadOptions.PastLimit.CONTEXT, mapping, false, true);
            var expected = new Events();
            long selected = new LineSearcher(new CompiledQuery(query), unskipping)
                    .bytes(bytes, bytes.length, expected)
                    .selected();

            for (Sizes sizes : SIZES) {
                var actual = new Events();
                var search = new LineSearcher(new CompiledQuery(query), options, sizes);
                search.file(file, Files.size(file), actual);
                assertEquals(expected.lines, actual.lines, "round " + round + " with " + sizes);
                assertEquals(
                        selected,
                        search.file(file, Files.size(file), LineSink.COUNT_ONLY).selected());
            }
            var skipping = new Events();
            new LineSearcher(new CompiledQuery(query), options).bytes(bytes, bytes.length, skipping);
            assertEquals(expected.lines, skipping.lines);
        }
    }

    private static final class Events implements LineSink {
        final List<String> lines = new ArrayList<>();

        @Override
        public boolean selected(Lines line) {
            return add(":", line);
        }

        @Override
        public boolean context(Lines line) {
            return add("-", line);
        }

        private boolean add(String kind, Lines line) {
            String text = new String(line.bytes(), line.start(), line.end() - line.start(), StandardCharsets.UTF_8);
            return lines.add(line.followsGap() + kind + line.number() + kind + line.offset() + kind + text);
        }
    }
}
