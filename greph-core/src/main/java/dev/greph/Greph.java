package dev.greph;

import dev.greph.code.CodeMatch;
import dev.greph.code.CodeQuery;
import dev.greph.code.CodeSearcher;
import dev.greph.code.RuleSet;
import dev.greph.code.SourceText;
import dev.greph.files.FileProblem;
import dev.greph.files.FileWalk;
import dev.greph.text.SearchOptions;
import dev.greph.text.TextMatch;
import dev.greph.text.TextQuery;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The library's version, and the entry points that {@link Search} has replaced. */
@SuppressWarnings("InlineMeSuggester") // The annotation that it asks for would be a dependency of every user.
public final class Greph {
    private Greph() {}

    /** Returns the library's version. */
    public static String version() {
        return "0.1.0";
    }

    /**
     * Searches files and folders as ripgrep would. If a file cannot be read, the search goes on, and the stream throws
     * {@link java.io.UncheckedIOException} after its last match.
     *
     * @deprecated Use {@link Search#lines()}.
     */
    @Deprecated
    public static Stream<TextMatch> search(TextQuery query, Path... roots) {
        return ForwardSupport.searchFor(query).under(roots).lines();
    }

    /**
     * Searches the files of a walk. The stream's reader calls {@code problems}, in its place among the matches.
     *
     * @deprecated Use {@link Search#lines(Consumer)}.
     */
    @Deprecated
    public static Stream<TextMatch> search(
            TextQuery query, FileWalk files, SearchOptions options, Consumer<FileProblem> problems) {
        return ForwardSupport.searchFor(query)
                .options(options)
                .walkedBy(files::run)
                .lines(problems);
    }

    /**
     * Searches files and folders for code, and treats a file that cannot be read as a search for text does.
     *
     * @deprecated Use {@link Search#code(String)}.
     */
    @Deprecated
    public static Stream<CodeMatch> search(CodeQuery query, Path... roots) {
        return search(RuleSet.of(query), roots);
    }

    /**
     * Runs rules over files and folders, and treats a file that cannot be read as a search for text does.
     *
     * @deprecated Use {@link Search#rules}.
     */
    @Deprecated
    public static Stream<CodeMatch> search(RuleSet rules, Path... roots) {
        return matches(rules, FileWalk.of(roots), null);
    }

    /**
     * Runs rules over the files of a walk. The stream's reader calls {@code problems}.
     *
     * @deprecated Use {@link Search#rules}.
     */
    @Deprecated
    public static Stream<CodeMatch> search(RuleSet rules, FileWalk files, Consumer<FileProblem> problems) {
        return matches(rules, files, problems);
    }

    /**
     * Searches source code in memory.
     *
     * @deprecated Use {@link Search#over(String)}.
     */
    @Deprecated
    public static List<CodeMatch> searchCode(CodeQuery query, String source) {
        try (var searcher = new CodeSearcher(RuleSet.of(query))) {
            return searcher.search(SourceText.of(source), query.language());
        }
    }

    /**
     * Searches text in memory.
     *
     * @deprecated Use {@link Search#over(String)}.
     */
    @Deprecated
    public static List<TextMatch> searchText(TextQuery query, String text) {
        return Results.lines(ForwardSupport.searchFor(query).over(text.getBytes(StandardCharsets.UTF_8)))
                .list();
    }

    /**
     * These searches never minded a NUL in code, nor a root in an unknown language.
     *
     * @deprecated It goes with its callers.
     */
    @Deprecated
    private static Stream<CodeMatch> matches(RuleSet rules, FileWalk files, @Nullable Consumer<FileProblem> problems) {
        Search search = Search.rules(rules.rules())
                .options(SearchOptions.defaults().withBinary(SearchOptions.Binary.TEXT))
                .walkedBy(files::run);
        return Results.matches(search).reporting(problem -> !problem.isAboutLanguage()).stream(problems)
                .map(rules::present);
    }
}
