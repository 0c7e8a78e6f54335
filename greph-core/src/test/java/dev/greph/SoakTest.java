package dev.greph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.greph.files.Scope;
import dev.greph.internal.files.walk.WalkRequest;
import dev.greph.internal.run.Pipeline;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.Results;
import dev.greph.internal.run.TextTerm;
import dev.greph.internal.text.lines.ReadOptions;
import dev.greph.text.SearchOptions;
import dev.greph.text.TextPattern;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A host that searches all day must end with the threads and files that it began with. {@code bin/bench --leaks} shows its memory. */
@Tag("slow")
class SoakTest {
    private static final int THREADS = 16;
    private static final int SEARCHES = 1_000;
    private static final Path PROCESS = Path.of("/proc/self");
    private static final Query TEXT = Query.of(TextTerm.of(TextPattern.regex("\\w+\\(\\d\\)")));
    private static final Search CODE = Search.code("$F($A)");

    @TempDir
    Path root;

    private long search(int number) {
        var text = new Request.Builder(TEXT);
        text.files = WalkRequest.of(Scope.of(root));
        text.options = new ReadOptions(
                SearchOptions.defaults(),
                ReadOptions.PastLimit.CONTEXT,
                number % 3 == 0 ? ReadOptions.Mapping.ALWAYS : ReadOptions.Mapping.NEVER,
                false,
                false);
        Request request = text.build();
        try (Stream<?> matches = number % 4 == 0
                ? CODE.under(root).stream()
                : Results.lines(request, visitors -> Pipeline.run(request, visitors)).stream(null, warning -> {})) {
            // Every other search is abandoned after its first match.
            return number % 2 == 0 ? matches.count() / 200 : matches.limit(1).count();
        }
    }

    private void searchOften(int count) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(THREADS);
        List<Future<Long>> results = IntStream.range(0, count)
                .mapToObj(number -> pool.submit(() -> search(number)))
                .toList();
        for (Future<Long> result : results) {
            assertEquals(1, result.get());
        }
        pool.shutdown();
        assertTrue(pool.awaitTermination(1, TimeUnit.MINUTES));
    }

    @Test
    void leaksNothing() throws Exception {
        assumeTrue(Files.isDirectory(PROCESS));
        // Java goes to our own parser, and Ruby to the native one.
        Files.writeString(root.resolve("A.java"), "class A { void f() {\n" + "call(1);\n".repeat(100) + "}}\n");
        Files.writeString(root.resolve("a.rb"), "call(1);\n".repeat(100));
        searchOften(SEARCHES / 4);
        int descriptors = PROCESS.resolve("fd").toFile().list().length;

        searchOften(SEARCHES);

        assertEquals(
                List.of(),
                Thread.getAllStackTraces().keySet().stream()
                        .map(Thread::getName)
                        .filter(name -> name.startsWith("greph"))
                        .toList());
        assertTrue(PROCESS.resolve("fd").toFile().list().length <= descriptors);
        assertFalse(Files.readString(PROCESS.resolve("maps")).contains(root.toString()));
    }
}
