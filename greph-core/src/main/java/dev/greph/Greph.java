package dev.greph;

import dev.greph.code.CodeMatch;
import dev.greph.code.CodeQuery;
import dev.greph.code.CodeSearcher;
import dev.greph.code.RuleSet;
import dev.greph.code.SourceText;
import dev.greph.files.FileProblem;
import dev.greph.files.FileWalk;
import dev.greph.internal.rule.CodeCollector;
import dev.greph.internal.search.MatchCollector;
import dev.greph.internal.search.ResultStream;
import dev.greph.text.SearchOptions;
import dev.greph.text.TextMatch;
import dev.greph.text.TextQuery;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Searches whose results are immutable values. Files are searched in parallel, a little ahead of the stream's reader,
 * and come in the order of the walk. Close each stream: that ends the search and its threads.
 */
public final class Greph {
    private Greph() {}

    /** Returns the library's version. */
    public static String version() {
        return "0.1.0";
    }

    /**
     * Searches files and folders as ripgrep would. If a file cannot be read, the search goes on, and the stream throws
     * {@link java.io.UncheckedIOException} after its last match.
     */
    public static Stream<TextMatch> search(TextQuery query, Path... roots) {
        return ResultStream.failingLast(
                FileWalk.of(roots), out -> new MatchCollector(query, SearchOptions.defaults(), out));
    }

    /** Searches the files of a walk. The stream's reader calls {@code problems}, in its place among the matches. */
    public static Stream<TextMatch> search(
            TextQuery query, FileWalk files, SearchOptions options, Consumer<FileProblem> problems) {
        return ResultStream.of(files, out -> new MatchCollector(query, options, out), problems);
    }

    /** Searches files and folders for code, and treats a file that cannot be read as a search for text does. */
    public static Stream<CodeMatch> search(CodeQuery query, Path... roots) {
        return search(RuleSet.of(query), roots);
    }

    /** Runs rules over files and folders, and treats a file that cannot be read as a search for text does. */
    public static Stream<CodeMatch> search(RuleSet rules, Path... roots) {
        return ResultStream.failingLast(FileWalk.of(roots), out -> new CodeCollector(rules, out));
    }

    /** Runs rules over the files of a walk. The stream's reader calls {@code problems}. */
    public static Stream<CodeMatch> search(RuleSet rules, FileWalk files, Consumer<FileProblem> problems) {
        return ResultStream.of(files, out -> new CodeCollector(rules, out), problems);
    }

    /** Searches source code in memory. */
    public static List<CodeMatch> searchCode(CodeQuery query, String source) {
        try (var searcher = new CodeSearcher(RuleSet.of(query))) {
            return searcher.search(SourceText.of(source), query.language());
        }
    }

    /** Searches text in memory. */
    public static List<TextMatch> searchText(TextQuery query, String text) {
        return MatchCollector.inMemory(query, text.getBytes(StandardCharsets.UTF_8));
    }
}
