package dev.greph.cli.greph;

import dev.greph.Search;
import dev.greph.cli.flag.UsageException;
import dev.greph.cli.invocation.Invocation;
import dev.greph.files.FileProblem;
import dev.greph.files.OsStrings;
import dev.greph.text.Conventions;
import dev.greph.text.LineTerminator;
import dev.greph.text.PatternException;
import dev.greph.text.Syntax;
import dev.greph.text.TextPattern;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Gathers and compiles text patterns. */
final class TextPatterns {
    private TextPatterns() {}

    static List<String> gather(GrephArgs args, Invocation invocation) {
        List<String> patterns = new ArrayList<>();
        for (String pattern : args.patterns) {
            patterns.addAll(args.multiline ? List.of(pattern) : List.of(pattern.split("\n", -1)));
        }
        for (String name : args.patternFiles) {
            // A blank line would match everything, which nobody who leaves one in a list means.
            read(name, invocation).lines().filter(line -> !line.isEmpty()).forEach(patterns::add);
        }
        return patterns;
    }

    private static String read(String name, Invocation invocation) {
        try {
            String text = OsStrings.decode(
                    name.equals("-")
                            ? invocation.in().stream().readAllBytes()
                            : Files.readAllBytes(invocation.workingDirectory().resolve(OsStrings.toPath(name))));
            if (!OsStrings.isUtf8(text)) {
                throw new UsageException(name + ": a file of patterns must be in UTF-8");
            }
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (IOException e) {
            throw new UsageException(FileProblem.of(OsStrings.encode(name), e).message());
        }
    }

    /** Lets CR LF end a line unless a pattern asks for the CR, and backtracks only if a pattern needs that. */
    static Search compile(GrephArgs args, List<String> patterns, Function<TextPattern, Search> use) {
        boolean asksForReturn = false;
        for (String pattern : patterns) {
            asksForReturn |= !args.multiline && (pattern.contains("\r") || pattern.contains("\\r"));
        }
        TextPattern query = TextPattern.anyOf(patterns)
                .withSyntax(args.syntax)
                .withConventions(args.syntax == Syntax.PERL ? Conventions.GREP : Conventions.RIPGREP)
                .withCase(args.caseMode)
                .withWholeWord(args.wholeWord)
                .withWholeLine(args.wholeLine)
                .withMultiline(args.multiline)
                .withLineTerminator(asksForReturn ? LineTerminator.LF : LineTerminator.CRLF);
        try {
            return use.apply(query);
        } catch (PatternException e) {
            boolean needsPerl =
                    e.reason().startsWith("look-around") || e.reason().startsWith("backreferences");
            if (needsPerl) {
                return use.apply(query.withSyntax(Syntax.PERL).withConventions(Conventions.GREP));
            } else if (e.reason().startsWith("the literal \"\\n\"")) {
                throw new UsageException("the pattern asks for a line end, which needs --multiline");
            }
            throw e;
        }
    }
}
