package dev.greph.benchmarks;

import dev.greph.Search;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Shows whether many searches through tree-sitter leak its parsers or trees, which lie outside the heap. It needs Linux. */
final class LeakBenchmark {
    private static final int ROUNDS = 5;
    private static final int SEARCHES = 2_500;
    private static final int PAGE_BYTES = 4096;

    private LeakBenchmark() {}

    static void run() throws IOException {
        Path file = Files.writeString(Files.createTempFile("greph-bench", ".rb"), "call(1)\n".repeat(100));
        try {
            Search search = Search.code("$F($A)").under(file);
            for (int round = 1; round <= ROUNDS; round++) {
                long matches = IntStream.range(0, SEARCHES)
                        .parallel()
                        .mapToLong(each -> search.count())
                        .sum();
                long pages = Long.parseLong(
                        Files.readString(Path.of("/proc/self/statm")).split(" ", -1)[1]);
                long heap =
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getCommitted();
                System.out.println(round * SEARCHES + " searches, " + matches + " more matches: "
                        + ((pages * PAGE_BYTES) >> 20) + " MB resident, with a heap of " + (heap >> 20) + " MB");
            }
        } finally {
            Files.delete(file);
        }
    }
}
