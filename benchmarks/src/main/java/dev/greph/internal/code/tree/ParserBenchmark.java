package dev.greph.internal.code.tree;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.internal.lang.java.parser.JavaParser;
import dev.greph.internal.lang.java.parser.Nodes;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** {@code bin/bench --parser}: the Java parser beside tree-sitter, on one thread and by that thread's CPU time. */
public final class ParserBenchmark {
    /** Enough for the JIT to finish with the parser, however small the tree. */
    private static final long WARM_UP_BYTES = 300_000_000;

    private final List<SourceText> sources = new ArrayList<>();
    private final JavaParser parser = new JavaParser();
    private long bytes;

    private ParserBenchmark(Path tree) throws IOException {
        try (Stream<Path> paths = Files.walk(tree)) {
            for (Path file :
                    paths.filter(path -> path.toString().endsWith(".java")).toList()) {
                if (Files.isRegularFile(file)) {
                    sources.add(new SourceText(file.toString(), Files.readAllBytes(file)));
                    bytes += Files.size(file);
                }
            }
        }
        if (bytes == 0) {
            throw new IOException(tree + " holds no Java source");
        }
    }

    /** Prints a table, and returns whether every tree that the Java parser gave is tree-sitter's. */
    public static boolean run(Path tree) throws IOException {
        var benchmark = new ParserBenchmark(tree);
        for (long done = 0; done < WARM_UP_BYTES; done += benchmark.bytes) {
            benchmark.timeOurs();
        }
        return benchmark.compare(benchmark.timeOurs());
    }

    private static long cpuNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    private long timeOurs() {
        long start = cpuNanos();
        for (SourceText source : sources) {
            parser.parse(source.bytes(), 0, source.bytes().length);
        }
        return cpuNanos() - start;
    }

    private boolean compare(long ourNanos) {
        Grammar java = Grammar.of(Language.JAVA);
        long theirNanos = 0;
        int accepted = 0;
        int different = 0;
        try (var treeSitter = new TreeSitterParser()) {
            for (SourceText source : sources) {
                byte[] text = source.bytes();
                long start = cpuNanos();
                FlatTree theirs = treeSitter.parse(java, source, text, 0, text.length);
                theirNanos += cpuNanos() - start;
                Nodes ours = parser.parse(text, 0, text.length);
                accepted += ours == null ? 0 : 1;
                if (ours != null && !new FlatTree(java, source, ours).isSameAs(theirs)) {
                    System.err.println("bench: the trees of " + source.name() + " differ");
                    different++;
                }
            }
        }
        System.out.println(
                "| Files | Accepted | Different | Ours, MB/s | tree-sitter, MB/s | Ratio |\n|---|---|---|---|---|---|");
        System.out.printf(
                Locale.ROOT,
                "| %d | %d | %d | %.0f | %.1f | %.3f |%n",
                sources.size(),
                accepted,
                different,
                1e3 * bytes / ourNanos,
                1e3 * bytes / theirNanos,
                (double) ourNanos / theirNanos);
        return different == 0;
    }
}
