package dev.greph.cli.command.grep;

import dev.greph.cli.flag.UsageException;
import dev.greph.cli.invocation.Invocation;
import dev.greph.files.FileProblem;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.run.TextTerm;
import dev.greph.internal.text.match.Conventions;
import dev.greph.internal.text.match.LineTerminator;
import dev.greph.internal.text.match.PatternSpec;
import dev.greph.text.CaseMode;
import dev.greph.text.PatternException;
import dev.greph.text.Syntax;
import dev.greph.text.TextPattern;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A run's distinct patterns. */
final class GrepPatterns {
    private final GrepArgs args;

    /** Each pattern, and the file and line that it came from, if any. */
    private final Map<String, PatternOrigin> origins = new LinkedHashMap<>();

    private record PatternOrigin(GrepArgs.PatternSource source, int line) {}

    GrepPatterns(GrepArgs args, Invocation invocation) {
        this.args = args;
        for (GrepArgs.PatternSource source : args.patterns) {
            List<String> lines = source.isFile()
                    ? linesOf(source.text(), invocation)
                    : List.of(source.text().split("\n", -1));
            for (int i = 0; i < lines.size(); i++) {
                origins.putIfAbsent(lines.get(i), new PatternOrigin(source, i + 1));
            }
        }
    }

    /** Reads a file that a flag names. */
    static List<String> linesOf(String name, Invocation invocation) {
        try {
            byte[] content = name.equals("-")
                    ? invocation.in().stream().readAllBytes()
                    : Files.readAllBytes(invocation.resolve(name));
            List<String> lines = List.of(OsStrings.decode(content).split("\n", -1));
            return lines.get(lines.size() - 1).isEmpty() ? lines.subList(0, lines.size() - 1) : lines;
        } catch (IOException e) {
            throw new UsageException(FileProblem.of(name, e).message());
        }
    }

    /** Whether the patterns and flags cannot select any line, so that no file needs to be read. */
    boolean selectNothing() {
        boolean matchAll = origins.size() == 1 && origins.containsKey("") && !args.wholeLine && !args.wholeWord;
        return args.maxCount == 0 || (args.inverted ? matchAll : origins.isEmpty());
    }

    TextTerm compile(boolean utf8) {
        if (args.syntax == Syntax.PERL && origins.size() > 1) {
            throw new UsageException("the -P option only supports a single pattern");
        }
        try {
            return compile(List.copyOf(origins.keySet()), utf8);
        } catch (PatternException e) {
            List<String> faults = e.start() < 0 ? List.of() : faultOfEachPattern(utf8);
            throw new UsageException(faults.isEmpty() ? e.reason() : String.join("\ngrep: ", faults));
        }
    }

    /**
     * Compiles each pattern alone. GNU grep reports every malformed pattern, and compiling them together stops at the
     * first.
     */
    private List<String> faultOfEachPattern(boolean utf8) {
        List<String> faults = new ArrayList<>();
        origins.forEach((pattern, origin) -> {
            try {
                compile(List.of(pattern), utf8);
            } catch (PatternException e) {
                if (e.start() >= 0) {
                    faults.add((origin.source.isFile() ? origin.source.text() + ":" + origin.line + ": " : "")
                            + e.reason());
                }
            }
        });
        return faults;
    }

    private TextTerm compile(List<String> patterns, boolean utf8) {
        TextPattern pattern = TextPattern.anyOf(patterns)
                .withSyntax(args.syntax == null ? Syntax.BASIC : args.syntax)
                .withCase(args.ignoresCase ? CaseMode.INSENSITIVE : CaseMode.SENSITIVE)
                .withWholeWord(args.wholeWord)
                .withWholeLine(args.wholeLine)
                .withUnicode(utf8)
                .withSizeLimit(1L << 30);
        return new TextTerm(new PatternSpec(
                pattern, Conventions.GREP, args.nullData ? LineTerminator.NUL : LineTerminator.LF, false));
    }
}
