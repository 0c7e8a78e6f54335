package dev.greph.internal.code.tree;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** {@code bin/bench --parser}: each parser of our own beside tree-sitter, on one thread and by that thread's CPU time. */
public final class ParserBenchmark {
    private static final Set<Language> LANGUAGES =
            Set.of(Language.JAVA, Language.JAVASCRIPT, Language.TYPESCRIPT, Language.TSX, Language.PYTHON, Language.GO);

    /** Enough for the JIT to finish with a parser, however small the tree. */
    private static final long WARM_UP_NANOS = 3_000_000_000L;

    private final Grammar grammar;
    private final List<SourceText> sources;
    private final TreeParser parser;

    private ParserBenchmark(Language language, List<SourceText> sources, TreeParser parser) {
        this.grammar = Grammar.of(language);
        this.sources = sources;
        this.parser = parser;
    }

    /** Prints a row for each language in a directory, and returns whether every tree that we gave is tree-sitter's. */
    public static boolean run(Path tree) throws IOException {
        Map<Language, List<SourceText>> sources = read(tree);
        System.out.println("| Language | Files | Accepted | Different | Ours, MB/s | tree-sitter, MB/s | Ratio |");
        System.out.println("|---|---|---|---|---|---|---|");
        boolean same = true;
        try (var parser = new TreeParser()) {
            for (var entry : sources.entrySet()) {
                same &= new ParserBenchmark(entry.getKey(), entry.getValue(), parser).compare();
            }
        }
        return same;
    }

    private static Map<Language, List<SourceText>> read(Path tree) throws IOException {
        Map<Language, List<SourceText>> sources = new EnumMap<>(Language.class);
        try (Stream<Path> paths = Files.walk(tree)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                Language language = Language.ofFile(file.toString()).orElse(null);
                if (language != null && LANGUAGES.contains(language)) {
                    sources.computeIfAbsent(language, key -> new ArrayList<>())
                            .add(new SourceText(file.toString(), Files.readAllBytes(file)));
                }
            }
        }
        if (sources.isEmpty()) {
            throw new IOException(tree + " holds no source in a language that has a parser of our own");
        }
        return sources;
    }

    private static long cpuNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    private long timeOurs() {
        long start = cpuNanos();
        for (SourceText source : sources) {
            parser.parseWithoutFallback(grammar, source);
        }
        return cpuNanos() - start;
    }

    private boolean compare() {
        long warmedUp = cpuNanos() + WARM_UP_NANOS;
        while (cpuNanos() < warmedUp) {
            timeOurs();
        }
        long ourNanos = timeOurs();
        long theirNanos = 0;
        long bytes = 0;
        int accepted = 0;
        int different = 0;
        // This unpacks tree-sitter's runtime, which must happen before its parser is first used.
        grammar.binding();
        try (var treeSitter = new TreeSitterParser()) {
            for (SourceText source : sources) {
                byte[] text = source.bytes();
                bytes += text.length;
                long start = cpuNanos();
                FlatTree theirs = treeSitter.parse(grammar, source, 0, text.length);
                theirNanos += cpuNanos() - start;
                FlatTree ours = parser.parseWithoutFallback(grammar, source);
                accepted += ours == null ? 0 : 1;
                if (ours != null && !ours.isSameAs(theirs)) {
                    System.err.println("bench: the trees of " + source.name() + " differ");
                    different++;
                }
            }
        }
        System.out.printf(
                Locale.ROOT,
                "| %s | %d | %d | %d | %.0f | %.1f | %.3f |%n",
                grammar.language,
                sources.size(),
                accepted,
                different,
                1e3 * bytes / ourNanos,
                1e3 * bytes / theirNanos,
                (double) ourNanos / theirNanos);
        return different == 0;
    }
}
