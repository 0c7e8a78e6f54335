package dev.greph.cli.command.greph;

import dev.greph.Search;
import dev.greph.cli.invocation.Invocation;
import dev.greph.code.SourceLanguage;
import dev.greph.files.Scope;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.run.Query;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Guesses why a code pattern has found nothing, for a user at a terminal. */
final class PatternHints {
    /**
     * What a shell leaves of a pattern in double quotes. {@code $A} becomes nothing, and {@code $$$A} becomes a process id. So
     * the pattern starts with an operator, or has a gap beside a comma, a dot or an operator, or a long number as an argument.
     */
    private static final Pattern EATEN = Pattern.compile(
            "^\\s*[.=(]|[(\\[,]\\s*[,.]|,\\s*\\)|[-+*=<>,]\\s*[;)]?$|\\S  +\\S|[({,]\\s*\\d{3,7}\\$?\\s*[)},]|\\(\\)");

    private static final Pattern TAG = Pattern.compile("^\\s*<[A-Za-z$?]");

    private PatternHints() {}

    /** Returns a hint if the pattern has no metavariable, and gaps where there may have been some. */
    static @Nullable String aboutDollars(String pattern) {
        return !pattern.matches("(?s).*\\$[$A-Z_].*") && EATEN.matcher(pattern).find()
                ? "the pattern has no metavariable; if you wrote $NAME, put it in single quotes, or the shell removes it"
                : null;
    }

    /** Returns the likeliest reason, or null. First comes that no file could have matched, as when the pattern is XML. */
    static @Nullable String of(String pattern, Query query, Invocation invocation, List<String> operands) {
        boolean isTag = TAG.matcher(pattern).find();
        boolean hasCandidate = false;
        Scope scope = invocation
                .scope()
                .withRoots(operands.stream().map(OsStrings::toPath).toList());
        try (Stream<Path> files =
                Search.files().under(scope).onProblem(problem -> {}).paths()) {
            for (Iterator<Path> each = files.iterator(); each.hasNext() && (isTag || !hasCandidate); ) {
                String name = OsStrings.of(each.next());
                if (isTag && name.endsWith(".xml")) {
                    return "Greph has no grammar for XML, so -p skips those files; search them as text, without -p";
                }
                SourceLanguage language = query.languageOf(name, operands.contains(name));
                hasCandidate |= language != null
                        && query.rules() != null
                        && !query.rules().forFilesOf(language).rules().isEmpty();
            }
        }
        return hasCandidate || operands.contains("-")
                ? aboutDollars(pattern)
                : "no file here is in "
                        + (query.language() != null ? query.language() : "a language that can be parsed")
                        + ", so -p had nothing to search; without -p, any file is searched as text";
    }
}
