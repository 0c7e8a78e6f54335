package dev.greph.code;

import dev.greph.files.WalkEntry;
import dev.greph.internal.io.QuickFile;
import dev.greph.internal.rule.RuleScanner;
import dev.greph.internal.rule.Suppressions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Searches one source after another. A source that lacks the literals of every query is never parsed. A searcher holds
 * a native parser, so each thread should have one of its own, and close it.
 *
 * <p>A search may throw {@link ParseLimitException}, and throws {@link java.util.concurrent.CancellationException} if
 * the thread is interrupted.
 */
public final class CodeSearcher implements AutoCloseable {
    private final RuleScanner scanner;

    /** Creates a searcher for the calling thread. */
    public CodeSearcher(RuleSet rules) {
        this(rules, Path.of("").toAbsolutePath());
    }

    /** Creates a searcher for sources whose names are relative to a folder, which matters to {@code files} globs. */
    public CodeSearcher(RuleSet rules, Path workingDirectory) {
        List<RuleScanner.Entry> entries = new ArrayList<>();
        for (CodeQuery query : rules.queries) {
            entries.add(new RuleScanner.Entry(query, query.rule));
        }
        var policy = new Suppressions.Policy(
                rules.obeysSuppressions, rules.unusedSuppressions, rules.blanketSuppressions, CodeQuery::new);
        scanner = new RuleScanner(entries, rules.settings, policy, workingDirectory);
    }

    /** Returns the matches in a source and in the code embedded in it, outer ones before those nested in them. */
    public List<CodeMatch> search(SourceText source, Language language) {
        return scanner.scan(source, language, null);
    }

    /** Searches the source of a file that a walk found. If an index has brought the file's tree, nothing is parsed. */
    public List<CodeMatch> search(SourceText source, Language language, WalkEntry file) {
        return scanner.scan(source, language, file instanceof QuickFile quick ? quick.known() : null);
    }

    @Override
    public void close() {
        scanner.close();
    }
}
