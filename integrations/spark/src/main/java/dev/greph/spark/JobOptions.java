package dev.greph.spark;

import dev.greph.Rules;
import dev.greph.Search;
import dev.greph.code.Language;
import dev.greph.files.Globs;
import dev.greph.files.Scope;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The job's command line. What is wrong with it is thrown as an {@link IllegalArgumentException}, before Spark starts. */
@Command(
        name = "greph-spark",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Searches many repositories or source archives on Apache Spark.")
final class JobOptions {
    @Option(
            names = {"-p", "--pattern"},
            paramLabel = "CODE",
            description = "Search for a code pattern.")
    @Nullable
    String pattern;

    @Option(names = "--lang", paramLabel = "LANGUAGE", description = "The language of the code pattern.")
    @Nullable
    String language;

    @Option(
            names = {"-e", "--regexp"},
            paramLabel = "REGEX",
            description = "Search for text.")
    @Nullable
    String regex;

    @Option(
            names = "--rules",
            paramLabel = "PATH",
            description = "Run the rules of a file, a directory or an sgconfig.yml.")
    @Nullable
    Path rules;

    @Option(
            names = {"-g", "--glob"},
            paramLabel = "GLOB",
            description = "Take only such files; with !, leave them out.")
    List<String> globs = new ArrayList<>();

    @Option(names = "--hidden", description = "Also search hidden files.")
    boolean hidden;

    @Option(names = "--no-ignore", description = "Obey no ignore file.")
    boolean noIgnore;

    @Option(names = "--archives", description = "Also open the archives that lie in a directory.")
    boolean archives;

    @Option(names = "--sources", paramLabel = "FILE", description = "Read more sources from a file, one to a line.")
    @Nullable
    Path sourceList;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Write Parquet to this new directory.")
    @Nullable
    String output;

    @Option(
            names = "--sql",
            paramLabel = "QUERY",
            description = "Run SQL on the table 'results', and print its rows as JSON lines.")
    @Nullable
    String sql;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Parameters(paramLabel = "SOURCE", description = "A directory, an archive or a file, or a glob for several.")
    List<String> operands = new ArrayList<>();

    Search search() throws IOException {
        refuse(
                Stream.of(pattern, regex, rules).filter(Objects::nonNull).count() != 1,
                "give one of -p, -e and --rules");
        refuse((pattern == null) != (language == null), "-p and --lang need each other");
        Scope scope = Scope.of()
                .withGlobs(Globs.of(globs, List.of()))
                .withHidden(hidden)
                .withArchives(archives);
        return whatToFind().under(noIgnore ? scope.withoutIgnoreFiles() : scope);
    }

    private Search whatToFind() throws IOException {
        if (rules != null) {
            Rules read = Rules.read(rules);
            refuse(read.list().isEmpty(), rules + ": it holds no rule");
            return Search.rules(read);
        } else if (pattern != null && language != null) {
            return Search.code(pattern)
                    .language(Language.named(language)
                            .orElseThrow(() -> new IllegalArgumentException("unknown language: " + language)));
        }
        return Search.text(Objects.requireNonNull(regex));
    }

    /** Returns the lines of {@code --sources}, which are names and never globs. */
    List<String> listedSources() throws IOException {
        refuse(operands.isEmpty() && sourceList == null, "no source was given");
        if (sourceList == null) {
            return List.of();
        }
        try {
            return Files.readString(sourceList)
                    .replaceFirst("^\uFEFF", "")
                    .lines()
                    .filter(line -> !line.isBlank())
                    .toList();
        } catch (CharacterCodingException e) {
            throw new IllegalArgumentException(sourceList + ": it is not in UTF-8", e);
        }
    }

    static void refuse(boolean wrong, String message) {
        if (wrong) {
            throw new IllegalArgumentException(message);
        }
    }
}
