package dev.greph.cli.command.greph;

import dev.greph.cli.flag.UsageException;
import dev.greph.cli.invocation.Invocation;
import dev.greph.files.FileProblem;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.run.TextTerm;
import dev.greph.text.TextPattern;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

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
                            : Files.readAllBytes(invocation.resolve(name)));
            if (!OsStrings.isUtf8(text)) {
                throw new UsageException(name + ": a file of patterns must be in UTF-8");
            }
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (IOException e) {
            throw new UsageException(FileProblem.of(name, e).message());
        }
    }

    static TextTerm compile(GrephArgs args, List<String> patterns) {
        return TextTerm.of(TextPattern.anyOf(patterns)
                .withSyntax(args.syntax)
                .withCase(args.caseMode)
                .withWholeWord(args.wholeWord)
                .withWholeLine(args.wholeLine)
                .withMultiline(args.multiline));
    }
}
